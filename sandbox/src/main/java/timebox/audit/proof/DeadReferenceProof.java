package timebox.audit.proof;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import timebox.audit.compare.CodeFacts;
import timebox.audit.compare.Divergence;
import timebox.audit.compare.Heaps;
import timebox.audit.compare.ObservedState;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.inspect.FieldName;
import timebox.inspect.Heap;
import timebox.inspect.HeapFacts;

/** Finds out whether a load goes wrong because the save names something that has been removed. */
final class DeadReferenceProof {
    private DeadReferenceProof() {}

    /** Explains a load that fails after looking for a saved id that no entity has, or for an object that is gone. */
    static Optional<Fault> find(FailedLoad load, CodeFacts code) {
        if (!(load.divergence instanceof Divergence.LoadFailed)) {
            return Optional.empty();
        }
        List<FieldTrace.NamedCall> calls = FieldTrace.namedCalls(load.runner, load.attempt.recipe());
        FieldTrace.NamedCall last = calls.isEmpty() ? null : calls.get(calls.size() - 1);
        if (last != null && last.method().matches("findEntity|entity|findBody") && isSavedAndGone(load, last.name())) {
            Cause cause = new Cause.DeadReference(
                    holderOf(load.point.heap(), last.name()).orElse(null), last.name());
            return Optional.of(load.fault(cause).at(last.line()));
        }
        return HeapFacts.fieldsPointingOutsideContainers(load.point.heap()).stream()
                .filter(field -> load.diff(field).isPresent() && wasInAContainer(load, field))
                .filter(field -> FieldTrace.ofPlay(load.runner, load.reference, load.point.tick(), field)
                        .savingRead()
                        .isKnown())
                .findFirst()
                .map(field -> load.fault(new Cause.DeadReference(field, "")).at(code.declarationOf(field)));
    }

    /** Returns the cause if all that a proven field has lost is something that was removed. */
    static Optional<Cause> inField(FailedLoad load, FieldName field) {
        Heap original = load.point.heap();
        if (load.attempt
                .heapAfterLoad()
                .filter(loaded -> HeapFacts.lacksOnlyRemoved(original, loaded, field))
                .isPresent()) {
            return HeapFacts.removedEntities(original).getOrDefault(field, List.of()).stream()
                    .findFirst()
                    .map(id -> new Cause.DeadReference(field, id));
        }
        return HeapFacts.fieldsPointingOutsideContainers(original).contains(field) && wasInAContainer(load, field)
                ? Optional.of(new Cause.DeadReference(field, ""))
                : Optional.empty();
    }

    private static boolean isSavedAndGone(FailedLoad load, String id) {
        ObservedState state = load.point.state();
        return !id.isEmpty()
                && state.bodies() != null
                && !state.bodies().containsKey(id)
                && state.data().values().stream().anyMatch(data -> data.contains(id));
    }

    private static Optional<FieldName> holderOf(Heap heap, String id) {
        return HeapFacts.removedEntities(heap).entrySet().stream()
                .filter(held -> held.getValue().contains(id))
                .map(Map.Entry::getKey)
                .findFirst()
                .or(() -> HeapFacts.fieldsHolding(heap, id).stream().findFirst());
    }

    /** Returns whether the field has pointed at an element of a list, a set or a map at an earlier tick. */
    private static boolean wasInAContainer(FailedLoad load, FieldName field) {
        Run run = load.runner.start(load.reference.origin(), Probe.LoadInterceptor.NONE);
        BooleanSupplier pointsIn = () ->
                HeapFacts.fieldsPointingIntoContainers(Heaps.read(run.probe())).contains(field);
        if (!pointsIn.getAsBoolean()) {
            load.runner.play(run, load.reference.inputs(), load.point.tick(), () -> !pointsIn.getAsBoolean());
        }
        return run.tick() < load.point.tick();
    }
}
