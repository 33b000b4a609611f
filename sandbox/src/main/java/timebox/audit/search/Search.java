package timebox.audit.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.ReferenceRun;
import timebox.audit.proof.Diagnosis;
import timebox.save.Save;

/**
 * Looks for loads that go wrong, in four stages:
 *
 * <ol>
 *   <li>{@link ReferenceRecorder} plays each planned run with no load.
 *   <li>{@link SaveTaker} plays each again, and saves at the most promising ticks.
 *   <li>{@link QuickCheck} loads every save in several orders, and plays a few ticks.
 *   <li>{@link FollowUp} plays on the loads that left a field different, to see whether that ever matters.
 * </ol>
 */
public final class Search {
    private static final int SAVES_IN_ALL = 150;
    private static final int MOST_SAVES_PER_RUN = 64;

    private final BudgetedRunner runner;
    private final InputPlan plan;
    private final Diagnosis diagnosis;
    private final Coverage coverage = new Coverage();

    public Search(BudgetedRunner runner, InputPlan plan) {
        this.runner = runner;
        this.plan = plan;
        diagnosis = new Diagnosis(runner);
    }

    /**
     * Runs the whole search.
     *
     * @param editSave is applied to each save before it is written, so that a test can damage it
     */
    public SearchResult run(UnaryOperator<Save> editSave) {
        List<SaveTaker> runs = recordRuns();
        int savesPerRun = Math.min(MOST_SAVES_PER_RUN, SAVES_IN_ALL / runs.size());
        for (SaveTaker run : runs) {
            if (!diagnosis.isFinished()) {
                run.takeSaves(savesPerRun, editSave, diagnosis);
            }
        }
        QuickCheck quickCheck = new QuickCheck(runner, diagnosis);
        try {
            runs.forEach(run -> quickCheck.check(run.points()));
            new FollowUp(runner, diagnosis, runs).follow(quickCheck.suspectLoads(), plan.mayExtendRuns());
        } catch (BudgetedRunner.OutOfTicks e) {
            // Only a proof can use up the last ticks, so there is a fault to report.
        }
        return new SearchResult(
                diagnosis.faults(),
                coverage.unreachedStates(),
                caveats(quickCheck),
                quickCheck.loads(),
                runner.ticks());
    }

    /** Plays the planned runs, and leaves out any that turns out to repeat an earlier one. */
    private List<SaveTaker> recordRuns() {
        List<SaveTaker> runs = new ArrayList<>();
        for (PlannedRun planned : plan.runs()) {
            SaveTaker run = ReferenceRecorder.record(runner, plan.origin(), planned, coverage);
            if (runs.stream().noneMatch(earlier -> repeats(run.reference(), earlier.reference()))) {
                runs.add(run);
            }
            if (planned.chosenBy() == PlannedRun.Chooser.AUDIT
                    && run.reference().inputs().inputs().isEmpty()) {
                break; // The scene has nothing to press, so every seeded run would be the same.
            }
        }
        return runs;
    }

    private static boolean repeats(ReferenceRun run, ReferenceRun earlier) {
        return run.inputs().equals(earlier.inputs()) && run.plannedEnd() <= earlier.plannedEnd();
    }

    private List<Caveat> caveats(QuickCheck quickCheck) {
        List<Caveat> caveats = new ArrayList<>(plan.caveats());
        if (!coverage.unpressedButtons().isEmpty()) {
            caveats.add(new Caveat.ButtonsNotPressed(coverage.unpressedButtons()));
        }
        if (diagnosis.faults().isEmpty()) {
            quickCheck.bannerDifference().ifPresent(caveats::add);
            List<ClockCalls.Call> clockCalls = ClockCalls.in(coverage.classes());
            if (!clockCalls.isEmpty()) {
                caveats.add(new Caveat.UsesClock(clockCalls));
            }
        }
        return List.copyOf(caveats);
    }
}
