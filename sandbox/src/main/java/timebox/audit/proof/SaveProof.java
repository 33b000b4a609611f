package timebox.audit.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.Heaps;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.Prelude;
import timebox.audit.compare.RareSaves;
import timebox.audit.compare.ReferenceRun;
import timebox.audit.compare.Reproduction;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.inspect.FieldName;
import timebox.inspect.Heap;
import timebox.inspect.trace.SourceLine;
import timebox.script.InputSource;

/** Finds out whether a scene plays differently when its save code runs less often, and what that code changes. */
final class SaveProof {
    /** The first difference between a run that is saved at every tick and one that is seldom saved. */
    private record Parting(long tick, List<Input.Timed> inputs, Symptom.RunsDiffer symptom, Set<FieldName> fields) {}

    private final BudgetedRunner runner;
    private final ReferenceRun reference;
    private final Set<Long> saveTicks;
    private final Set<FieldName> excused;

    /**
     * Prepares the proof.
     *
     * @param saveTicks those at which the run that is seldom saved is saved
     * @param excused fields that may change what the banner or the HUD shows
     */
    SaveProof(BudgetedRunner runner, ReferenceRun reference, Set<Long> saveTicks, Set<FieldName> excused) {
        this.excused = excused;
        this.runner = runner;
        this.reference = reference;
        this.saveTicks = saveTicks;
    }

    /** Returns the fault if a run that is seldom saved comes again to the state that a replay had at a tick. */
    Optional<Fault> find(long tick, ObservedState replayed, Shrinker shrinker) {
        boolean onlyText = reference.differences(tick, replayed).isEmpty();
        Parting found = compare(reference.inputs(), tick, onlyText).orElse(null);
        if (found == null
                || !found.symptom()
                        .second()
                        .differences(replayed, reference.savesInAnyOrder())
                        .isEmpty()) {
            return Optional.empty();
        }

        Watcher watcher = new Watcher();
        runner.play(runner.start(reference.origin(), watcher), reference.inputs(), tick);
        Optional<FieldName> field = watcher.changed.stream()
                .min(Comparator.comparing(one -> !found.fields().contains(one)));
        if (onlyText
                && (field.filter(one -> !excused.contains(one)).isEmpty()
                        || !found.symptom().second().text().equals(replayed.text()))) {
            return Optional.empty();
        }
        Parting shortest = shrinker.shrink(
                        reference,
                        tick,
                        2 * (tick - reference.origin().tick()),
                        inputs -> compare(inputs, tick, onlyText))
                .orElse(found);
        SourceLine line = field.flatMap(one -> FieldTrace.ofPlay(runner, reference, tick, one).savingWrites().stream()
                        .findFirst())
                .orElse(SourceLine.UNKNOWN);
        long saveTick = Math.max(reference.origin().tick(), shortest.tick() - 1);
        return Optional.of(new Fault(
                shortest.symptom(),
                new Cause.SaveChangesGame(field.orElse(null)),
                line,
                shortest.tick(),
                new Reproduction(
                        reference.origin(), shortest.inputs(), saveTick, Ordering.USUAL, new Prelude.Restart())));
    }

    private Optional<Parting> compare(InputSource source, long until, boolean judgesText) {
        RareSaves saves = new RareSaves(reference.origin(), saveTicks);
        Run always = runner.start(reference.origin(), Probe.LoadInterceptor.NONE);
        Run seldom = runner.start(reference.origin(), saves);
        List<Input.Timed> inputs = new ArrayList<>();
        while (true) {
            ObservedState expected = ObservedState.of(always);
            ObservedState state = saves.observe(seldom, expected);
            Set<Aspect> aspects = expected.differences(state, reference.savesInAnyOrder());
            if (judgesText && !state.text().equals(expected.text())) {
                aspects.add(Aspect.TEXT);
            }
            if (!aspects.isEmpty()) {
                Heap heap = Heaps.read(always.probe());
                Symptom.RunsDiffer symptom = new Symptom.RunsDiffer(
                        ObservedState.detailed(always),
                        ObservedState.detailed(seldom).withData(state.data()),
                        aspects.iterator().next(),
                        Symptom.SecondRun.SELDOM_SAVED,
                        reference.savesInAnyOrder());
                return Optional.of(new Parting(
                        always.tick(), inputs, symptom, heap.suspects(Heaps.readLike(heap, seldom.probe()))));
            }
            if (always.tick() >= until) {
                return Optional.empty();
            }
            List<Input> now = source.inputsFor(always);
            now.forEach(input -> inputs.add(new Input.Timed(always.tick(), input)));
            try {
                runner.step(always, now);
                runner.step(seldom, now);
            } catch (SceneFailure e) {
                return Optional.empty(); // With fewer inputs the scene may fail for some other reason.
            }
        }
    }

    /** Notes the fields that change while the save code runs. */
    private static final class Watcher implements Probe.LoadInterceptor {
        final Set<FieldName> changed = new LinkedHashSet<>();
        private @Nullable Probe probe;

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
}
