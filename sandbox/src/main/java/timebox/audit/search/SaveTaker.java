package timebox.audit.search;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.ReferenceRun;
import timebox.audit.compare.SavePoint;
import timebox.audit.proof.Diagnosis;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.script.InputTrack;

/**
 * Plays a reference run a second time, to take its saves. The good ticks are known only after the first time. The
 * second time also checks that the scene is deterministic.
 */
final class SaveTaker {
    private static final int FEWEST_SAVES = 6;

    private final BudgetedRunner runner;
    private final ReferenceRun reference;
    private final SaveTickChooser saveTicks;
    private List<Long> chosenTicks = List.of();

    /** The second run once it has reached the reference run's last tick, until it fails. */
    private @Nullable Run finished;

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
     * @param editSave is applied to each save before it is written
     */
    void takeSaves(int most, UnaryOperator<Save> editSave, Diagnosis diagnosis) {
        chosenTicks = saveTicks.choose(Math.max(FEWEST_SAVES, most / reference.loadCost()));
        Run run = runner.start(reference.origin(), Probe.LoadInterceptor.NONE);
        if (visit(run, editSave, diagnosis)) {
            runner.play(run, reference.inputs(), reference.lastTick(), () -> visit(run, editSave, diagnosis));
        }
    }

    /** Returns the saves, the most promising first. */
    List<SavePoint> points() {
        return chosenTicks.stream()
                .flatMap(tick -> reference.pointAt(tick).stream())
                .toList();
    }

    /** Adds ticks with no inputs to the end of the reference run. It stops early if the scene fails. */
    void extendReference(long ticks) {
        Run run = finished;
        if (run == null) {
            return;
        }
        try {
            runner.play(run, InputTrack.EMPTY, run.tick() + ticks, () -> {
                reference.addTick(run);
                return true;
            });
        } catch (SceneFailure e) {
            finished = null; // Nobody asked for these ticks, so a failure in them is not reported.
        }
    }

    /** Does what is due at the run's tick. Returns false if the run no longer matches the reference run. */
    private boolean visit(Run run, UnaryOperator<Save> editSave, Diagnosis diagnosis) {
        long tick = run.tick();
        ObservedState state = ObservedState.of(run);
        if (!reference.differences(tick, state).isEmpty()) {
            reference.lookForHashedContainers(run); // Perhaps only the order of what it saves differs.
            if (!reference.differences(tick, state).isEmpty()) {
                diagnosis.explainReplay(reference, tick, state);
                return false;
            }
        }
        if (reference.pointAt(tick - 1).isPresent()) {
            reference.addBanner(run);
        }
        if (chosenTicks.contains(tick) || saveTicks.isFirstUnsavable(tick)) {
            try {
                reference.addSave(
                        run,
                        SaveDocument.of("The save", editSave.apply(run.save())).save());
            } catch (SceneFailure | BadInputException e) {
                diagnosis.saveFailed(reference, tick, Objects.toString(e.getMessage(), ""));
            }
        }
        if (tick == reference.lastTick()) {
            finished = run;
        }
        return true;
    }
}
