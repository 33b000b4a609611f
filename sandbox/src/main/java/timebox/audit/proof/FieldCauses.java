package timebox.audit.proof;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import timebox.audit.compare.CodeFacts;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadPatch;
import timebox.audit.compare.Prelude;
import timebox.audit.proof.Cause.UnsavedField.Reason;
import timebox.inspect.FieldDiff;
import timebox.inspect.FieldName;
import timebox.inspect.FieldOwner;
import timebox.inspect.Heap;
import timebox.inspect.HeapFacts;
import timebox.inspect.trace.Block;
import timebox.inspect.trace.SourceLine;
import timebox.json.JsonDiff;

/**
 * Works out why one field did not get its value back. It starts from a load that goes wrong for want of that field
 * alone, and asks three things: whether the save code reads it, whether the saved data depends on its value, and which
 * lines write it in the load.
 */
final class FieldCauses {
    /** A time from the clock, in milliseconds or nanoseconds, is at least this large. */
    private static final double SMALLEST_TIME = 1e9;

    private final FailedLoad load;
    private final LoadPatch fix;
    private final FieldName field;
    private final CodeFacts code;
    private final Heap original;
    private final Heap loaded;
    private final Optional<Heap> built;
    private final FieldTrace trace;
    private final SourceLine savingRead;

    /** @param fix a patch that has the field, and with which the load goes right */
    FieldCauses(FailedLoad load, LoadPatch fix, FieldName field, CodeFacts code) {
        this.load = load;
        this.fix = fix;
        this.field = field;
        this.code = code;
        original = load.point.heap();
        loaded = load.attempt.heapAfterLoad().orElse(original);
        built = LoadAttempt.heapBeforeSteps(load.runner, load.point);
        trace = FieldTrace.ofLoad(load.runner, load.attempt.recipe(), field);
        savingRead = FieldTrace.ofLoad(load.runner, load.attempt.recipe().with(fix), field)
                .savingRead();
    }

    /** Returns whether the load's start steps and restore steps changed the field. */
    boolean isSetByLoad() {
        return built.filter(
                        before -> before.summary().differences(loaded.summary()).contains(field))
                .isPresent();
    }

    /** Returns whether the load gives the field a value of its own on purpose, such as the message "Loaded". */
    boolean isSetOnPurpose() {
        return isSetByLoad() && !isReadBySave() && lastWrite().isKnown();
    }

    Fault fault() {
        FieldDiff diff = load.diff(field).orElse(null);
        if (load.attempt.recipe().prelude().keepsStatics()) {
            return fault(new Cause.Leftover(diff), lastWrite());
        }
        Optional<FieldName> sharer = HeapFacts.sharedOnlyIn(original, loaded, field);
        if (sharer.isPresent() && (isSetByLoad() || loadReplaces(sharer.get()))) {
            return fault(new Cause.SharedObject(field, sharer.get()), lastWrite());
        }
        if (diff == null) {
            return fault(new Cause.UnshownField(field), SourceLine.UNKNOWN);
        }
        Optional<HeapFacts.LostClass> lost = HeapFacts.lostClass(original, loaded, field);
        if (lost.isPresent() && isSetByLoad() && isReadBySave()) {
            return fault(
                    new Cause.ClassLost(field, lost.get().actual(), lost.get().declared()), lastWrite());
        }
        List<Block.Call> clockCalls = code.clockCallsBeside(field);
        if (!clockCalls.isEmpty() && holdsATime(diff)) {
            return fault(
                    new Cause.ClockInField(field, clockCalls), clockCalls.get(0).line());
        }
        if (isReadBySave() && lastWrite().isKnown()) {
            Optional<Cause> dead = DeadReferenceProof.inField(load, field);
            if (dead.isPresent()) {
                return fault(dead.get(), lastWrite());
            }
        }
        Fault fault = diff.content() != FieldDiff.Content.GENERATOR && isInSave() ? ofSaved(diff) : ofUnsaved(diff);
        FieldOwner owner = diff.owner();
        return owner.isState()
                        && !owner.isSaved()
                        && diff.staticField() == null
                        && !isReadBySave()
                        && diff.content() != FieldDiff.Content.GENERATOR
                ? fault(new Cause.NoSaveId(owner.machine(), fault.cause()), fault.line())
                : fault;
    }

    private Fault ofSaved(FieldDiff diff) {
        SourceLine write = lastWrite().isKnown() ? lastWrite() : writeFromSaveInConstructor();
        boolean isWritten = write.isKnown() || (field.kind() != FieldName.Kind.FIELD && isSetByLoad());
        SourceLine line = isWritten ? write : code.writeNear(trace.restoreBlocks(), field);
        List<String> extra = new ArrayList<>(HeapFacts.entries(loaded, field));
        HeapFacts.entries(original, field).forEach(extra::remove);
        List<String> fromBuild = new ArrayList<>(
                built.map(heap -> HeapFacts.entries(heap, field)).orElse(List.of()));
        if ((isWritten || line.isKnown()) && !extra.isEmpty() && extra.stream().allMatch(fromBuild::remove)) {
            return fault(new Cause.UnsavedField(diff, Reason.LEFT_FROM_BUILD, extra, List.of()), line);
        }
        if (!isWritten) {
            return fault(diff, line.isKnown() ? Reason.WRITE_SKIPPED : Reason.NOT_READ_BACK, line);
        }
        if (areNumbers(diff, code.roundsAt(write) ? Rounding::isAny : Rounding::isFine)) {
            return fault(diff, Reason.ROUNDED, write);
        }
        return fault(diff, isReordered() ? Reason.REORDERED : Reason.SET_WRONG, write);
    }

    private Fault ofUnsaved(FieldDiff diff) {
        if (isReadBySave()
                && (isSetByLoad() || !trace.restoreWrites().isEmpty())
                && areNumbers(diff, Rounding::isAny)) {
            return fault(diff, Reason.ROUNDED, savingRead);
        }
        if (savingRead.isKnown()) {
            return fault(diff, Reason.PARTLY_SAVED, savingRead);
        }
        if (diff.owner().isState() && diff.through() == null && !isActive(diff.owner())) {
            return fault(diff, Reason.STATE_NOT_CURRENT, SourceLine.UNKNOWN);
        }
        if (!lastWrite().isKnown() || !isSetByLoad()) {
            return fault(diff, isStillAsBuilt(diff) ? Reason.STILL_AS_BUILT : Reason.NOT_SAVED, SourceLine.UNKNOWN);
        }
        return fault(diff, isWorkedOutAnew() ? Reason.WORKED_OUT_ANEW : Reason.RESET_BY_LOAD, lastWrite());
    }

    /** {@code Json.write} reads by reflection, which is not traced, so a key of the field's name counts too. */
    private boolean isReadBySave() {
        String key = "\"" + field.simpleName() + "\":";
        return savingRead.isKnown()
                || load.point.state().data().values().stream()
                        .anyMatch(data -> data.replace(" ", "").contains(key));
    }

    /** Returns whether the scene would save other data with the field's wrong value than with its right one. */
    private boolean isInSave() {
        if (!isReadBySave() && field.kind() == FieldName.Kind.FIELD) {
            return false;
        }
        Map<String, String> wrong = load.attempt.dataAfterLoad().orElse(null);
        Map<String, String> right =
                load.retry(fix, load.point.tick()).dataAfterLoad().orElse(null);
        return (wrong == null || right == null)
                ? savingRead.isKnown()
                : JsonDiff.firstDifference(right, wrong, load.reference.savesInAnyOrder() && !isReordered())
                        .isPresent();
    }

    private boolean isReordered() {
        List<String> expected = HeapFacts.entries(original, field);
        List<String> found = HeapFacts.entries(loaded, field);
        return !found.equals(expected)
                && found.stream()
                        .sorted()
                        .toList()
                        .equals(expected.stream().sorted().toList());
    }

    /** Returns the last line of the load's steps that wrote the field, apart from its object's constructor. */
    private SourceLine lastWrite() {
        return trace.restoreWrites().stream()
                .filter(line -> !line.method().startsWith("<"))
                .reduce((earlier, later) -> later)
                .orElse(SourceLine.UNKNOWN);
    }

    /** A constructor mostly gives a first value. It has the value from the save if another save gives another. */
    private SourceLine writeFromSaveInConstructor() {
        List<SourceLine> writes = trace.restoreWrites();
        return !writes.isEmpty()
                        && LoadAttempt.load(load.runner, load.attempt.recipe().with(new Prelude.SavedAgain()))
                                .heapAfterLoad()
                                .flatMap(again -> loaded.diff(field, again))
                                .isPresent()
                ? writes.get(writes.size() - 1)
                : SourceLine.UNKNOWN;
    }

    private boolean loadReplaces(FieldName other) {
        return !FieldTrace.ofLoad(load.runner, load.attempt.recipe(), other)
                .restoreWrites()
                .isEmpty();
    }

    /** Returns whether the load and play both work the field out from the same other fields, and never from itself. */
    private boolean isWorkedOutAnew() {
        if (trace.assignments().isEmpty()) {
            return false;
        }
        Set<String> sources = new HashSet<>(
                trace.assignments().get(trace.assignments().size() - 1).sources());
        sources.retainAll(built.stream()
                .flatMap(before -> before.summary().differences(original.summary()).stream())
                .map(FieldName::simpleName)
                .collect(Collectors.toSet()));
        return !sources.isEmpty()
                && !sources.contains(field.simpleName())
                && FieldTrace.ofPlay(load.runner, load.reference, load.point.tick(), field).assignments().stream()
                        .filter(write -> !write.line().method().startsWith("<"))
                        .allMatch(write -> !write.sources().contains(field.simpleName())
                                && !Collections.disjoint(write.sources(), sources));
    }

    /** A field that only a constructor sets counts with the rest of its object, as an enemy's range does with its body. */
    private boolean isStillAsBuilt(FieldDiff diff) {
        boolean withObject = diff.through() != null && code.isSetOnlyInConstructors(field);
        return HeapFacts.holdsRemoved(built.orElse(loaded), field, withObject)
                && !HeapFacts.holdsRemoved(original, field, withObject);
    }

    private boolean isActive(FieldOwner owner) {
        return load.point.state().isActive(owner.machine(), owner.state());
    }

    static boolean holdsATime(FieldDiff diff) {
        FieldDiff.Pair values = diff.values();
        return values != null
                && (values.first() instanceof Number time
                        ? Math.abs(time.doubleValue()) > SMALLEST_TIME
                        : values.first().toString().matches(".*\\d\\d:\\d\\d.*"));
    }

    private static boolean areNumbers(FieldDiff diff, BiPredicate<Number, Number> test) {
        FieldDiff.Pair values = diff.values();
        return values != null
                && values.first() instanceof Number exact
                && values.second() instanceof Number other
                && test.test(exact, other);
    }

    private Fault fault(FieldDiff diff, Reason reason, SourceLine line) {
        return fault(new Cause.UnsavedField(diff, reason, List.of(), load.point.plainParticipants()), line);
    }

    /** If no line is to blame, the fault has the line that declares the field. */
    private Fault fault(Cause cause, SourceLine line) {
        return load.fault(cause).at(line.isKnown() ? line : code.declarationOf(field));
    }
}
