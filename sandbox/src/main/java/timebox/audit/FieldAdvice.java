package timebox.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import timebox.inspect.Contrast;
import timebox.inspect.Heap;
import timebox.inspect.Keeper;

/** Puts proven fields into words. */
final class FieldAdvice {
    /** Who holds a pickup is the holder's to save, so this is never the field to blame. */
    private static final String GRIP = "Pickup.grip";

    private FieldAdvice() {}

    /** @param followsAnother whether the load has a plainer fault, which may be all that is behind these fields */
    static List<Finding> findings(Case fault, Treatment cure, boolean followsAnother) {
        List<String> fields = cure.fields().stream()
                .filter(field -> !fault.trial.treatment.fields().contains(field))
                .toList();
        if (fields.isEmpty()) {
            return followsAnother ? List.of() : List.of(Causes.changedWorld(fault));
        }
        Optional<Heap> fresh = Trial.heapBeforeSteps(fault.bench, fault.point);
        List<Contrast> contrasts =
                fields.stream().flatMap(field -> fault.contrast(field).stream()).toList();
        List<Finding> findings = new ArrayList<>();
        for (Contrast contrast : contrasts) {
            boolean setByLoad = fresh.flatMap(heap -> fault.trial
                            .heapAfterLoad()
                            .map(after ->
                                    heap.summary().differences(after.summary()).contains(contrast.field())))
                    .orElse(false);
            boolean secondary = followsAnother && (setByLoad || contrast.sort() == Contrast.Sort.PICKUP);
            if (!secondary && !contrast.field().equals(GRIP)) {
                findings.add(finding(fault, contrast, setByLoad));
            }
        }
        if (findings.isEmpty() && !followsAnother) {
            String field = fields.get(0);
            findings.add(fault.finding(
                    Finding.Kind.UNSAVED_FIELD,
                    field,
                    fault.symptom(),
                    field + " is not as in the original after the load.",
                    "Save it in serializeState()."));
        }
        return findings;
    }

    /** Returns "Guard.Walk.progress is 0.0 after the load, 0.25 in the original." */
    static String describe(Contrast contrast) {
        Contrast.Pair values = contrast.values();
        return (contrast.field().contains(" captured ") ? "the " : "")
                + contrast.path()
                + (contrast.through().isEmpty() ? "" : ", reached through " + contrast.through() + ",")
                + (values == null
                        ? " is not in the same state after the load as in the original."
                        : " is " + Wording.LOAD.values(values.first(), values.second()) + ".");
    }

    private static Finding finding(Case fault, Contrast contrast, boolean setByLoad) {
        Keeper keeper = contrast.keeper();
        String cause = describe(contrast);
        Symptom symptom = fault.symptom();
        Symptom shown = keeper.saveId().isEmpty()
                ? symptom
                : new Symptom(symptom.text(), symptom.body(), List.of("participants", keeper.saveId()));
        if (contrast.staticField() != null) {
            String subject = contrast.staticField().equals(contrast.field()) ? "It" : contrast.staticField();
            return fault.finding(
                    Finding.Kind.STATIC_FIELD,
                    contrast.field(),
                    shown,
                    cause,
                    subject + " is static, so it survives a load in the same process, but not a restart. "
                            + (contrast.sort() == Contrast.Sort.GENERATOR
                                    ? "Draw from stage.random(), which is saved."
                                    : "Keep it in a state or a participant, and save it in serializeState()."));
        }
        if (!keeper.machine().isEmpty() && keeper.saveId().isEmpty() && contrast.sort() != Contrast.Sort.GENERATOR) {
            return fault.finding(
                    Finding.Kind.NO_SAVE_ID, contrast.field(), shown, cause, Causes.giveSaveId(keeper.machine()));
        }
        return fault.finding(
                Finding.Kind.UNSAVED_FIELD, contrast.field(), shown, cause, advice(fault, contrast, setByLoad));
    }

    private static String advice(Case fault, Contrast contrast, boolean setByLoad) {
        Keeper keeper = contrast.keeper();
        String restore = keeper.machine().isEmpty() ? "restoreState" : "onRestoreState";
        String where = keeper.saveId().isEmpty()
                ? "in a SaveParticipant, and register that with stage.saves()"
                : "in serializeState()";
        return switch (contrast.sort()) {
            case GENERATOR -> "Draw from stage.random(), which is saved, and keep no generator of your own.";
            case BODY -> "Save its id " + where + ". In the load, find it again by that id.";
            case PICKUP -> "Save its id " + where + ". In the load, ask for it with requestPickup.";
            case CODE -> "Code cannot be saved. Save what it stands for, such as an enum, " + where + ".";
            case DATA -> {
                if (setByLoad) {
                    yield "The load sets it, but not to that value. Save it exactly, with no rounding, and restore"
                            + " just what was saved.";
                }
                if (!keeper.machine().isEmpty()
                        && contrast.through().isEmpty()
                        && !keeper.state()
                                .equals(fault.point.sight().states(true).get(keeper.machine()))) {
                    yield "Only the current state's data is saved, and " + keeper.state()
                            + " was not current. Reset it in onEnterState(), or keep it in a SaveParticipant.";
                }
                yield fault.showsAtOnce(Sight.Aspect.DATA) && !keeper.saveId().isEmpty()
                        ? "Save it in serializeState(), and read it back in " + restore + "."
                        : "Save it " + where + ".";
            }
        };
    }
}
