package timebox.audit.proof;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.CodeFacts;
import timebox.audit.compare.Heaps;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.Prelude;
import timebox.audit.compare.ReferenceRun;
import timebox.engine.Ordering;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.inspect.FieldName;
import timebox.inspect.Heap;
import timebox.inspect.trace.Block;
import timebox.inspect.trace.SourceLine;

/** Finds out whether two runs differ even though neither was loaded. */
final class DeterminismProof {
    private final BudgetedRunner runner;
    private final CodeFacts code;
    private final ReferenceRun reference;

    DeterminismProof(BudgetedRunner runner, CodeFacts code, ReferenceRun reference) {
        this.code = code;
        this.runner = runner;
        this.reference = reference;
    }

    /** Explains a replay whose state at a tick was not that of the reference run.  It was seldom saved. */
    Fault explain(long tick, ObservedState replayed, SaveProof saving, Shrinker shrinker) {
        return find(tick)
                .or(() -> saving.find(tick, replayed, shrinker))
                .or(() -> compareWithReference(tick, replayed))
                .orElseThrow();
    }

    /** Plays two more runs side by side up to a tick, if the budget allows, and returns their first difference. */
    Optional<Fault> find(long until) {
        if (2 * (until - reference.origin().tick()) > runner.ticksLeftToProve()) {
            return Optional.empty();
        }
        Run one = runner.startIsolated(reference.origin(), Probe.LoadInterceptor.NONE);
        Run other = runner.startIsolated(reference.origin(), Probe.LoadInterceptor.NONE);
        while (true) {
            long tick = one.tick();
            ObservedState state = ObservedState.of(one);
            Set<Aspect> aspects = state.differences(ObservedState.of(other), reference.savesInAnyOrder());
            if (!aspects.isEmpty()) {
                Symptom symptom = symptom(ObservedState.detailed(one), ObservedState.detailed(other), aspects);
                return Optional.of(fault(tick, symptom, differingFields(one, other), false));
            }
            Optional<Fault> fault = compareWithReference(tick, state);
            if (fault.isPresent() || tick >= until) {
                return fault;
            }
            runner.step(one, reference.inputs().at(tick));
            runner.step(other, reference.inputs().at(tick));
        }
    }

    /** Returns the fault of a load that went wrong in another way when it was repeated. */
    Fault unrepeatable(FailedLoad load) {
        return find(load.tick()).orElseGet(() -> fault(load.tick(), load.symptom(), List.of(), true));
    }

    private Optional<Fault> compareWithReference(long tick, ObservedState state) {
        Set<Aspect> aspects = reference.differences(tick, state);
        if (aspects.isEmpty()) {
            return Optional.empty();
        }
        Symptom symptom = symptom(reference.stateAt(tick), state, aspects);
        return Optional.of(fault(tick, symptom, List.of(), false));
    }

    private Symptom symptom(ObservedState first, ObservedState second, Set<Aspect> aspects) {
        return new Symptom.RunsDiffer(
                first, second, aspects.iterator().next(), Symptom.SecondRun.REPEATED, reference.savesInAnyOrder());
    }

    private Fault fault(long tick, Symptom symptom, List<FieldName> fields, boolean seenInLoads) {
        SourceLine line = Stream.concat(code.chanceCalls().stream(), code.clockCalls().stream())
                .map(Block.Call::line)
                .findFirst()
                .orElse(SourceLine.UNKNOWN);
        return new Fault(
                symptom,
                new Cause.NotDeterministic(fields, seenInLoads, code.clockCalls(), code.chanceCalls()),
                line,
                tick,
                reference.reproduction(reference.origin().tick(), Ordering.USUAL, new Prelude.Restart()));
    }

    private static List<FieldName> differingFields(Run one, Run other) {
        Heap first = Heaps.read(one.probe());
        Heap second = Heaps.readLike(first, other.probe());
        return first.summary().differences(second.summary()).stream()
                .filter(field -> first.diff(field, second).isPresent())
                .toList();
    }
}
