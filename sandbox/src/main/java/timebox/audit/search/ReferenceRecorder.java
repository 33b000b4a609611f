package timebox.audit.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.ReferenceRun;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.inspect.Heap;
import timebox.io.Names;
import timebox.script.InputTrack;
import timebox.script.Playable;
import timebox.script.ScriptRunner;

/** Plays a planned run for the first time, with traced classes. It records the run, and watches it for good ticks to save at. */
final class ReferenceRecorder {
    private final BudgetedRunner runner;
    private final Coverage coverage;
    private final SaveTickChooser saveTicks;
    private final List<Input.Timed> inputs = new ArrayList<>();
    private final List<ObservedState> states = new ArrayList<>();

    private ReferenceRecorder(BudgetedRunner runner, Coverage coverage, SaveTickChooser saveTicks) {
        this.runner = runner;
        this.coverage = coverage;
        this.saveTicks = saveTicks;
    }

    /** Plays the run, and returns it ready for its saves to be taken. */
    static SaveTaker record(BudgetedRunner runner, PlannedRun planned, Coverage coverage) {
        long first = planned.origin().tick();
        SaveTickChooser saveTicks = new SaveTickChooser(first, planned.chosenBy() == PlannedRun.Chooser.EXPLORER);
        ReferenceRecorder recorder = new ReferenceRecorder(runner, coverage, saveTicks);
        return new SaveTaker(
                runner, runner.tracer().listening(coverage.novelty(), () -> recorder.play(planned)), saveTicks);
    }

    private ReferenceRun play(PlannedRun planned) {
        Origin origin = planned.origin();
        long blocksBefore = coverage.novelty().blocksEntered();
        coverage.novelty().flow().beginRun();
        Run run = null;
        try {
            Run started = runner.startTraced(origin, Probe.LoadInterceptor.NONE);
            run = started;
            observe(started, List.of());
            ScriptRunner player = ScriptRunner.ofBranch(
                    Playable.of(started, now -> step(started, now)), planned.script(), planned.source());
            (planned.chosenBy() == PlannedRun.Chooser.USER ? player.checkingInputs() : player).play(planned.ticks());
        } catch (SceneFailure e) {
            SceneFailure failure = withoutTracing(origin, e);
            if (run == null || planned.chosenBy() == PlannedRun.Chooser.USER) {
                throw failure;
            }
            if (planned.chosenBy() == PlannedRun.Chooser.DEMO || planned.chosenBy() == PlannedRun.Chooser.AUDIT) {
                throw withPresses(failure);
            }
            coverage.novelty().forgetLastTick();
            coverage.failed(origin.tick() + states.size() - 1, failure);
        }
        coverage.observeEnd(run, (coverage.novelty().blocksEntered() - blocksBefore) / (60 + states.size()));
        ReferenceRun reference = new ReferenceRun(
                runner, origin, new InputTrack(List.copyOf(inputs)), origin.tick(), states, saveTicks.loadCost());
        reference.lookForHashedContainers(run);
        return reference;
    }

    /** Returns the failure as the scene's own classes give it. In traced ones, Java cannot say what was null. */
    private SceneFailure withoutTracing(Origin origin, SceneFailure traced) {
        try {
            runner.play(
                    runner.start(origin, Probe.LoadInterceptor.NONE),
                    new InputTrack(inputs),
                    origin.tick() + states.size());
            return traced;
        } catch (SceneFailure plain) {
            return plain;
        }
    }

    private void step(Run run, List<Input> now) {
        now.forEach(input -> inputs.add(new Input.Timed(run.tick(), input)));
        runner.step(run, now);
        observe(run, now);
    }

    private void observe(Run run, List<Input> played) {
        coverage.observe(run, played);
        ObservedState state = ObservedState.of(run);
        states.add(states.isEmpty() ? state : state.sharingDataWith(states.get(states.size() - 1)));
        Heap heap = saveTicks.observe(run, !played.isEmpty()).orElse(null);
        coverage.changedFields().addAll(saveTicks.changingFields());
        boolean samples = states.size() == 1
                || !saveTicks.changingFields().isEmpty()
                || run.tick() % coverage.ticksPerSample() == 0;
        coverage.novelty().observe(run, samples ? heap : null).forEach(saveTicks::note);
    }

    /** Adds the presses so far to a failure's message. The user did not choose them, and needs them to see it again. */
    private SceneFailure withPresses(SceneFailure failure) {
        List<String> presses = inputs.stream()
                .flatMap(timed -> timed.input() instanceof Input.Press press
                        ? Stream.of(Names.quote(timed.tick() + ":" + press.label()))
                        : Stream.empty())
                .toList();
        return presses.isEmpty()
                ? failure
                : new SceneFailure(
                        failure.getMessage() + System.lineSeparator() + "The audit had pressed " + Names.list(presses)
                                + ".",
                        failure);
    }
}
