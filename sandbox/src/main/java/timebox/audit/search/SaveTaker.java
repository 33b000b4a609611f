package timebox.audit.search;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.RareSaves;
import timebox.audit.compare.ReferenceRun;
import timebox.audit.compare.SavePoint;
import timebox.audit.proof.Diagnosis;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;

/**
 * Plays a reference run a second time, to take its saves. The good ticks are known only after the first time. The
 * second time also checks that the scene is deterministic, and that saving changes nothing: its save code runs only at those ticks.
 */
final class SaveTaker {
    private static final int FEWEST_SAVES = 6;

    private final BudgetedRunner runner;
    private final ReferenceRun reference;
    private final SaveTickChooser saveTicks;
    private List<Long> chosenTicks = List.of();
    private boolean textHasDiffered;

    SaveTaker(BudgetedRunner runner, ReferenceRun reference, SaveTickChooser saveTicks) {
        this.runner = runner;
        this.reference = reference;
        this.saveTicks = saveTicks;
    }

    ReferenceRun reference() {
        return reference;
    }

    /**
     * Takes the saves, and tells the diagnosis if a save fails or the run does not repeat itself.
     *
     * @param most how many to take of a small scene; one that is slow to load gets fewer
     */
    void takeSaves(int most, Diagnosis diagnosis) {
        chosenTicks = saveTicks.choose(Math.max(FEWEST_SAVES, most / reference.loadCost()));
        RareSaves saves = new RareSaves(
                reference.origin(),
                Stream.concat(chosenTicks.stream(), Stream.of(saveTicks.firstUnsavable()))
                        .toList());
        Run run = runner.start(reference.origin(), saves);
        if (visit(run, saves, diagnosis)) {
            runner.play(run, reference.inputs(), reference.lastTick(), () -> visit(run, saves, diagnosis));
        }
    }

    /** Returns the saves, the most promising first. */
    List<SavePoint> points() {
        return chosenTicks.stream()
                .flatMap(tick -> reference.pointAt(tick).stream())
                .toList();
    }

    /** Does what is due at the run's tick. Returns false if the run no longer matches the reference run. */
    private boolean visit(Run run, RareSaves saves, Diagnosis diagnosis) {
        long tick = run.tick();
        ObservedState state = saves.observe(run, reference.stateAt(tick));
        if (!reference.differences(tick, state).isEmpty()) {
            reference.lookForHashedContainers(run); // Perhaps only the order of what it saves differs.
            if (!reference.differences(tick, state).isEmpty()) {
                diagnosis.explainReplay(reference, tick, state, saves.ticks());
                return false;
            }
        }
        if (!textHasDiffered && !state.text().equals(reference.stateAt(tick).text())) {
            textHasDiffered = true;
            diagnosis.explainReplayedText(reference, tick, state, saves.ticks());
        }
        if (saves.ticks().contains(tick)) {
            try {
                reference.addSave(run, runner.save(run));
            } catch (SceneFailure | BadInputException e) {
                diagnosis.saveFailed(reference, tick, Objects.toString(e.getMessage(), ""));
            }
        }

        return true;
    }
}
