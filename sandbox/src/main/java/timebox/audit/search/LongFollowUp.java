package timebox.audit.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadRecipe;
import timebox.audit.compare.ReferenceRun;
import timebox.audit.compare.SavePoint;
import timebox.audit.proof.Diagnosis;
import timebox.inspect.FieldName;
import timebox.script.InputSource;
import timebox.script.InputTrack;

/**
 * Tries to make the open fields matter, with new runs from the saves after which they differ. First it leaves the game
 * alone for two minutes, as a field may be a timer. Then it plays on at random.
 */
final class LongFollowUp {
    private static final int IDLE_TICKS = 7500;
    private static final int FEWEST_IDLE_TICKS = 900;
    private static final int MOST_IDLE_RUNS = 3;
    private static final int RANDOM_TICKS = 400;
    private static final int ROUNDS_WITH_KEYS = 40;
    private static final int ROUNDS_WITH_BUTTONS = 6;
    private static final int WORK = 60_000;

    private final BudgetedRunner runner;
    private final Diagnosis diagnosis;
    private final InputPlan plan;
    private final OpenFields open;
    private final Random random;
    private int loads;

    LongFollowUp(BudgetedRunner runner, Diagnosis diagnosis, InputPlan plan, OpenFields open) {
        this.runner = runner;
        this.diagnosis = diagnosis;
        this.plan = plan;
        this.open = open;
        random = new Random(plan.origin().seed());
    }

    /** Returns how many loads it compared. */
    int follow(List<SuspectLoad> suspects, Coverage coverage) {
        waitForTimers(suspects);
        runner.allowSearch(runner.ticksFor(WORK));
        int rounds = !plan.choosesInputs() || !coverage.hasControls()
                ? 0
                : coverage.hasKeysOrPointer() ? ROUNDS_WITH_KEYS : ROUNDS_WITH_BUTTONS;
        for (int round = 0; round < rounds; round++) {
            Set<FieldName> tried = new HashSet<>();
            for (FieldName field : open.fields()) {
                if (runner.ticksLeftToSearch() > 0 && !tried.contains(field)) {
                    List<SuspectLoad> choice = open.loadsOf(field);
                    SuspectLoad load = choice.get(random.nextInt(choice.size()));
                    tried.addAll(load.group().fields());
                    playOn(load, new RandomPlayer(random.nextLong()), RANDOM_TICKS);
                }
            }
        }
        return loads;
    }

    private void waitForTimers(List<SuspectLoad> suspects) {
        Comparator<SuspectLoad> byTick =
                Comparator.comparingLong(load -> load.point().tick());
        List<SuspectLoad> chosen = new ArrayList<>();
        for (FieldName field : open.fields()) {
            if (!open.isSetBeforeUse(field)
                    && chosen.stream().noneMatch(load -> load.group().fields().contains(field))) {
                // The load in which most fields differ tests them all at once.
                open.loadsOf(field).stream()
                        .max(Comparator.<SuspectLoad>comparingInt(
                                        load -> load.group().fields().size())
                                .thenComparing(plan.choosesInputs() ? byTick.reversed() : byTick))
                        .ifPresent(chosen::add);
            }
        }
        suspects.stream()
                .filter(load -> !load.group().subscriptions().isEmpty()
                        || !load.point().heap().isFullyRead())
                .max(byTick)
                .ifPresent(chosen::add);
        chosen.stream()
                .limit(MOST_IDLE_RUNS)
                .forEach(load -> playOn(
                        load,
                        plan.choosesInputs()
                                ? InputTrack.EMPTY
                                : load.point().reference().inputs(),
                        Math.max(FEWEST_IDLE_TICKS, runner.ticksFor(IDLE_TICKS))));
    }

    /** Plays a suspect's run again up to its save, goes on with other inputs, and compares a load with that. */
    private void playOn(SuspectLoad suspect, InputSource after, long ticks) {
        ReferenceRun reference = suspect.point().reference();
        long first = reference.origin().tick();
        long saveTick = suspect.point().tick();
        long end = first + plan.limitTicks(saveTick - first + ticks);
        if (diagnosis.isFinished() || end <= (plan.choosesInputs() ? saveTick : reference.lastTick())) {
            return;
        }
        InputSource inputs = run -> (run.tick() < saveTick ? reference.inputs() : after).inputsFor(run);
        SavePoint point = ReferenceRun.withOneSave(runner, reference.origin(), inputs, saveTick, end)
                .orElse(null);
        boolean again = true;
        while (again && point != null) {
            loads++;
            again = diagnosis.explain(
                    LoadAttempt.load(runner, new LoadRecipe(point, suspect.ordering(), diagnosis.patch()))
                            .playTo(end));
        }
    }
}
