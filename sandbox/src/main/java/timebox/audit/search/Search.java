package timebox.audit.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.CodeFacts;
import timebox.audit.compare.ReferenceRun;
import timebox.audit.proof.Diagnosis;
import timebox.audit.proof.Fault;
import timebox.inspect.trace.Block;

/**
 * Looks for loads that go wrong. It checks the planned runs, then the runs that the {@link Explorer} finds, and ends with
 * a {@link LongFollowUp}. Checking some runs has four stages:
 *
 * <ol>
 *   <li>{@link ReferenceRecorder} plays each with no load.
 *   <li>{@link SaveTaker} plays each again, and saves at the most promising ticks.
 *   <li>{@link QuickCheck} loads every save in several ways, and plays a few ticks.
 *   <li>{@link FollowUp} plays on the loads that left a field different, to see whether that ever matters.
 * </ol>
 */
public final class Search {
    private static final int SAVES_OF_PLANNED_RUNS = 150;

    private static final int SAVES_OF_EXPLORED_RUNS = 120;
    private static final int MOST_SAVES_PER_RUN = 64;
    private static final int MOST_SAVES_PER_EXPLORED_RUN = 40;

    /** The loads of each batch of planned runs may play the longest run so many times. */
    private static final int RUNS_TO_FOLLOW = 24;

    private static final int WORK_TO_FOLLOW_EXPLORED = 30_000;
    private static final int LOADS_PLAYED_WHOLE_IF_COMPARING = 4;

    private final BudgetedRunner runner;
    private final InputPlan plan;
    private final boolean honoursExemptions;
    private final CodeFacts code;
    private final Coverage coverage;
    private final Diagnosis diagnosis;
    private final QuickCheck quickCheck;
    private final List<ReferenceRun> checked = new ArrayList<>();
    private final List<SuspectLoad> suspects = new ArrayList<>();

    /**
     * Prepares a search.
     *
     * @param onFault hears of each fault as it is found
     */
    public Search(
            BudgetedRunner runner,
            InputPlan plan,
            boolean honoursExemptions,
            boolean isPitfall,
            Consumer<Fault> onFault) {
        this.runner = runner;
        this.plan = plan;
        this.honoursExemptions = honoursExemptions;
        code = new CodeFacts(runner.tracer().blocks());
        coverage = new Coverage(runner, code, isPitfall);
        diagnosis = new Diagnosis(runner, code, coverage.changedFields(), onFault);
        quickCheck = new QuickCheck(runner, diagnosis);
    }

    public SearchResult run() {
        plan.batches().forEach(this::check);
        if (plan.choosesInputs() && !diagnosis.isFinished()) {
            check(new Explorer(runner, coverage, plan).explore(checked));
        }
        OpenFields open =
                new OpenFields(runner, diagnosis, coverage.novelty(), diagnosis.isFinished() ? List.of() : suspects);
        int laterLoads = new LongFollowUp(runner, diagnosis, plan, open).follow(suspects, coverage);
        return new SearchResult(
                diagnosis.faults(),
                coverage.unreachedStates(),
                caveats(open),
                quickCheck.loads() + laterLoads,
                runner.ticks());
    }

    private void check(List<PlannedRun> batch) {

        List<SaveTaker> runs = diagnosis.isFinished() ? List.of() : record(batch);
        if (runs.isEmpty()) {
            return;
        }
        if (honoursExemptions) {
            diagnosis.exempt(code.exemptions().keySet());
        }
        boolean explored = batch.get(0).chosenBy() == PlannedRun.Chooser.EXPLORER;
        int savesPerRun = explored
                ? Math.min(MOST_SAVES_PER_EXPLORED_RUN, SAVES_OF_EXPLORED_RUNS / runs.size())
                : Math.min(MOST_SAVES_PER_RUN, SAVES_OF_PLANNED_RUNS / runs.size());
        for (SaveTaker run : runs) {
            if (!diagnosis.isFinished()) {
                run.takeSaves(savesPerRun, diagnosis);
            }
        }
        runs.forEach(run -> quickCheck.check(run.points()));
        List<SuspectLoad> found = quickCheck.takeSuspectLoads();
        suspects.addAll(found);
        runner.allowSearch(explored ? runner.ticksFor(WORK_TO_FOLLOW_EXPLORED) : RUNS_TO_FOLLOW * runner.runLength());
        new FollowUp(runner, diagnosis, runs)
                .follow(found, code.valueComparisons().isEmpty() ? 1 : LOADS_PLAYED_WHOLE_IF_COMPARING);
        for (SaveTaker run : runs) {
            quickCheck.checkPreludes(run.points());
            coverage.observeLoads(diagnosis.isFinished() ? List.of() : run.points(), diagnosis.patch());
        }
    }

    /** Plays some runs, and leaves out any that turns out to repeat an earlier one. */
    private List<SaveTaker> record(List<PlannedRun> batch) {
        List<SaveTaker> runs = new ArrayList<>();
        for (PlannedRun planned : batch) {
            if (planned.source() instanceof SeededInputs
                    && !coverage.hasControls()
                    && checked.stream().anyMatch(run -> run.origin().equals(planned.origin()))) {
                continue; // The scene has nothing to press, so every seeded run would be the same.
            }
            SaveTaker run = ReferenceRecorder.record(runner, planned, coverage);
            if (checked.stream().noneMatch(earlier -> repeats(run.reference(), earlier))) {
                runs.add(run);
                checked.add(run.reference());
            }
        }
        return runs;
    }

    private static boolean repeats(ReferenceRun run, ReferenceRun earlier) {
        return run.origin().equals(earlier.origin())
                && run.inputs().equals(earlier.inputs())
                && run.lastTick() <= earlier.lastTick();
    }

    private List<Caveat> caveats(OpenFields open) {
        List<Caveat> caveats = new ArrayList<>(plan.caveats());
        code.exemptions()
                .forEach((field, reason) -> caveats.add(new Caveat.FieldExempted(field, reason, honoursExemptions)));
        addIfAny(caveats, coverage.unpressedButtons(), Caveat.ButtonsNotPressed::new);
        coverage.failure().ifPresent(caveats::add);
        if (diagnosis.faults().isEmpty()) {
            addIfAny(caveats, open.lasting(), Caveat.FieldsDiffer::new);

            addIfAny(caveats, coverage.unchangedFields(coverage.novelty()), Caveat.FieldsNeverChanged::new);
            addIfAny(
                    caveats,
                    coverage.unreachedCode(coverage.novelty()).stream()
                            .map(Block::line)
                            .toList(),
                    Caveat.CodeNotReached::new);
            addIfAny(caveats, code.clockCalls(), Caveat.UsesClock::new);
            addIfAny(caveats, coverage.savedOrdinals(), Caveat.SavesOrdinal::new);
        }
        return List.copyOf(caveats);
    }

    private static <T> void addIfAny(List<Caveat> caveats, List<T> things, Function<List<T>, Caveat> caveat) {
        if (!things.isEmpty()) {
            caveats.add(caveat.apply(things));
        }
    }
}
