package timebox.audit.proof;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.Heaps;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.Prelude;
import timebox.audit.compare.RareSaves;
import timebox.audit.compare.ReferenceRun;
import timebox.engine.Ordering;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.inspect.FieldName;
import timebox.inspect.Heap;
import timebox.inspect.trace.SourceLine;

/** Finds out whether a scene plays differently when its save code runs less often, and what that code changes. */
final class SaveProof implements Probe.LoadInterceptor {
    private final Set<FieldName> changed = new LinkedHashSet<>();
    private @Nullable Probe probe;

    private SaveProof() {}

    /** Returns the fault if a second run that is saved only at these ticks comes to the same wrong state. */
    static Optional<Fault> find(
            BudgetedRunner runner, ReferenceRun reference, long tick, ObservedState replayed, Set<Long> saveTicks) {
        RareSaves saves = new RareSaves(reference.origin(), saveTicks);
        Run seldom = runner.start(reference.origin(), saves);
        ObservedState state = saves.observe(seldom, reference);
        while (seldom.tick() < tick) {
            runner.step(seldom, reference.inputs().at(seldom.tick()));
            state = saves.observe(seldom, reference);
        }
        if (!state.differences(replayed, reference.savesInAnyOrder()).isEmpty()) {
            return Optional.empty();
        }
        SaveProof watcher = new SaveProof();
        Run always = runner.start(reference.origin(), watcher);
        runner.play(always, reference.inputs(), tick);
        Heap heap = Heaps.read(always.probe());
        Set<FieldName> differing = heap.suspects(Heaps.readLike(heap, seldom.probe()));
        Optional<FieldName> field = watcher.changed.stream().min(Comparator.comparing(one -> !differing.contains(one)));
        Symptom symptom = new Symptom.RunsDiffer(
                ObservedState.detailed(always),
                ObservedState.detailed(seldom).withData(state.data()),
                reference.differences(tick, state).iterator().next(),
                Symptom.SecondRun.SELDOM_SAVED,
                reference.savesInAnyOrder());
        SourceLine line = field.flatMap(one -> FieldTrace.ofPlay(runner, reference, tick, one).savingWrites().stream()
                        .findFirst())
                .orElse(SourceLine.UNKNOWN);
        return Optional.of(new Fault(
                symptom,
                new Cause.SaveChangesGame(field.orElse(null)),
                line,
                tick,
                reference.reproduction(
                        Math.max(reference.origin().tick(), tick - 1), Ordering.USUAL, new Prelude.Restart())));
    }

    @Override
    public void attached(Probe given) {
        probe = given;
    }

    @Override
    public <T> T askForData(Supplier<T> ask, T ifSkipped) {
        Heap before = Heaps.read(Objects.requireNonNull(probe));
        T data = ask.get();
        changed.addAll(
                before.summary().differences(Heaps.readLike(before, probe).summary()));
        return data;
    }
}
