package timebox.audit.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadPatch;
import timebox.audit.proof.Cause.UnsavedField.Reason;
import timebox.inspect.FieldDiff;
import timebox.inspect.FieldName;
import timebox.inspect.FieldOwner;

/** Works out why each field that a {@link FieldProof} has named did not get its value back. */
final class FieldCauses {
    /** A pickup's holder has to save that it holds it, so the pickup's own field is never blamed. */
    private static final FieldName PICKUP_GRIP = new FieldName(FieldName.Kind.FIELD, "Pickup.grip");

    private FieldCauses() {}

    /**
     * @param fix a patch with which the load goes right
     * @param hasOtherFault whether the load has a fault that is already known, and that may explain these fields
     */
    static List<Cause> of(FailedLoad load, LoadPatch fix, boolean hasOtherFault) {
        List<FieldName> fields = load.fieldsAddedBy(fix);
        if (fields.isEmpty()) {
            return hasOtherFault ? List.of() : List.of(JournalCauses.changedWorld(load));
        }
        Set<FieldName> setByLoad = fieldsSetByLoad(load);
        List<Cause> causes = new ArrayList<>();
        for (FieldDiff diff :
                fields.stream().flatMap(field -> load.diff(field).stream()).toList()) {
            boolean wasSet = setByLoad.contains(diff.field());
            boolean explained = hasOtherFault && (wasSet || diff.content() == FieldDiff.Content.PICKUP);
            if (!explained && !diff.field().equals(PICKUP_GRIP)) {
                causes.add(causeOf(load, diff, wasSet));
            }
        }
        return causes.isEmpty() && !hasOtherFault ? List.of(new Cause.UnshownField(fields.get(0))) : causes;
    }

    /** Returns the fields that the load's start steps and restore steps changed. */
    private static Set<FieldName> fieldsSetByLoad(FailedLoad load) {
        return LoadAttempt.heapBeforeSteps(load.runner, load.point)
                .flatMap(before -> load.attempt
                        .heapAfterLoad()
                        .map(after -> before.summary().differences(after.summary())))
                .orElse(Set.of());
    }

    private static Cause causeOf(FailedLoad load, FieldDiff diff, boolean setByLoad) {
        if (diff.staticField() != null) {
            return new Cause.StaticField(diff, diff.staticField());
        }
        Cause unsaved = new Cause.UnsavedField(diff, reason(load, diff, setByLoad));
        FieldOwner owner = diff.owner();
        return owner.isState() && !owner.isSaved() && diff.content() != FieldDiff.Content.GENERATOR
                ? new Cause.NoSaveId(owner.machine(), unsaved)
                : unsaved;
    }

    private static Reason reason(FailedLoad load, FieldDiff diff, boolean setByLoad) {
        FieldOwner owner = diff.owner();
        if (setByLoad) {
            return Reason.SET_WRONG;
        }
        String currentState = load.point.state().savedStates().get(owner.machine());
        if (owner.isState() && diff.through() == null && !owner.state().equals(currentState)) {
            return Reason.STATE_NOT_CURRENT;
        }
        return load.showsAtOnce(Aspect.DATA) && owner.isSaved() ? Reason.NOT_READ_BACK : Reason.NOT_SAVED;
    }
}
