package timebox.audit.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.ReferenceRun;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.io.Names;
import timebox.script.InputTrack;
import timebox.script.Playable;
import timebox.script.ScriptRunner;

/** Plays a planned run for the first time. It records the run, and watches it for good ticks to save at. */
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
    static SaveTaker record(BudgetedRunner runner, Origin origin, PlannedRun planned, Coverage coverage) {
        SaveTickChooser saveTicks = new SaveTickChooser(origin.tick(), origin.tick() + planned.ticks());
        ReferenceRun reference = new ReferenceRecorder(runner, coverage, saveTicks).play(origin, planned);
        return new SaveTaker(runner, reference, saveTicks);
    }

    private ReferenceRun play(Origin origin, PlannedRun planned) {
        Run run = runner.startIsolated(origin);
        observe(run, List.of());
        ScriptRunner player =
                ScriptRunner.ofBranch(Playable.of(run, now -> step(run, now)), planned.script(), planned.source());
        boolean chosenByUser = planned.chosenBy() == PlannedRun.Chooser.USER;
        try {
            (chosenByUser ? player.checkingInputs() : player).play(planned.ticks());
        } catch (SceneFailure e) {
            throw chosenByUser ? e : withPresses(e);
        }
        coverage.observeEnd(run);
        ReferenceRun reference =
                new ReferenceRun(runner, origin, new InputTrack(List.copyOf(inputs)), states, saveTicks.loadCost());
        reference.lookForHashedContainers(run);
        return reference;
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
        saveTicks.observe(run, !played.isEmpty());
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
