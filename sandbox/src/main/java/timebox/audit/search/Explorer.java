package timebox.audit.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.Heaps;
import timebox.audit.compare.ReferenceRun;
import timebox.audit.compare.SavesFrom;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.script.InputSource;
import timebox.script.InputTrack;
import timebox.script.Script;

/**
 * Looks for inputs that reach what the planned runs did not. It keeps each point at which a run reached something new,
 * plays up to one of those again, and goes on from there at random. It cannot jump there with a save, since saves are
 * what is in doubt. It loads nothing; the few runs that reach most are then checked like any other.
 */
final class Explorer {
    private static final int WORK = 120_000;

    /** It stops after so much work with no new branch, or a third of that with nothing new at all. */
    private static final int PATIENCE_WITH_KEYS = 60_000;

    private static final int PATIENCE_WITH_BUTTONS = 15_000;

    /** The patience is divided by this once all the code has been reached. */
    private static final int WHEN_ALL_IS_REACHED = 4;

    private static final int QUIET_TICKS = 240;
    /** When it is stuck, one attempt in so many goes on so many times as long, since a count may have far to go. */
    private static final int LONG_ATTEMPTS = 8;

    private static final int IDLE_TICKS = 7500;
    private static final int FEWER_SAMPLES_WAITING = 12;
    private static final int LONGEST_RUN = 8000;
    private static final int TICKS_AFTER_LAST_FIND = 120;
    private static final int MOST_RUNS = 8;

    /** @param finds all that was new in it, and in the part of an earlier attempt that it began with */
    private record Attempt(Origin origin, InputTrack inputs, long end, List<Novelty.Find> finds) {}

    /** A point to go on from. */
    private static final class Start {
        final Attempt attempt;
        final long tick;
        final int appeal;
        int tries;

        Start(Attempt attempt, long tick, int appeal) {
            this.attempt = attempt;
            this.tick = tick;
            this.appeal = appeal;
        }

        double weight() {
            return appeal
                    / ((1.0 + tries)
                            * (1.0 + tries)
                            * (1 + (tick - attempt.origin().tick()) / 1500.0));
        }
    }

    private final BudgetedRunner runner;
    private final Coverage coverage;
    private final Novelty novelty;
    private final long longestRun;
    private final Random random;
    private final List<Start> starts = new ArrayList<>();
    private final List<Attempt> attempts = new ArrayList<>();
    private long lastFind;
    private long lastBranch;

    Explorer(BudgetedRunner runner, Coverage coverage, InputPlan plan) {
        this.runner = runner;
        this.coverage = coverage;
        novelty = coverage.novelty().copy();
        longestRun = plan.limitTicks(LONGEST_RUN);
        random = new Random(plan.origin().seed());
    }

    /** Explores from the start and the end of each checked run, and returns the runs that are worth checking too. */
    List<PlannedRun> explore(List<ReferenceRun> checked) {
        for (Origin origin :
                checked.stream().map(ReferenceRun::origin).distinct().toList()) {
            starts.add(new Start(new Attempt(origin, InputTrack.EMPTY, origin.tick(), List.of()), origin.tick(), 60));
        }

        checked.forEach(run -> starts.add(
                new Start(new Attempt(run.origin(), run.inputs(), run.lastTick(), List.of()), run.lastTick(), 2)));
        waitFrom(starts.get(0));
        starts.stream()
                .filter(start -> !start.attempt.inputs().inputs().isEmpty())
                .findFirst()
                .ifPresent(this::waitFrom);
        runner.allowSearch(runner.ticksFor(WORK));
        lastFind = runner.ticks();
        lastBranch = lastFind;
        while (coverage.hasControls() && runner.ticksLeftToSearch() > 0 && !hasStalled()) {
            long before = runner.ticks();
            play(
                    choose(),
                    new RandomPlayer(random.nextLong()),
                    runner.ticks() - lastBranch > runner.ticksFor(PATIENCE_WITH_BUTTONS)
                                    && random.nextInt(LONG_ATTEMPTS) == 0
                            ? LONG_ATTEMPTS * QUIET_TICKS
                            : QUIET_TICKS);
            if (runner.ticks() == before) {
                break; // The runs may be no longer than no ticks at all, or the scene fails at once.
            }
        }
        return bestRuns();
    }

    /** Leaves the game alone, since some things happen only with time. */
    private void waitFrom(Start start) {
        if (!coverage.unreachedCode(novelty).isEmpty()) {
            play(start, InputTrack.EMPTY, runner.ticksFor(IDLE_TICKS));
        }
    }

    private boolean hasStalled() {
        if (!coverage.unchangedFields(novelty).isEmpty()) { // A whole field is still out of reach.
            return runner.ticks() - lastBranch > runner.ticksFor(PATIENCE_WITH_KEYS);
        }
        long patience = runner.ticksFor(coverage.hasKeysOrPointer() ? PATIENCE_WITH_KEYS : PATIENCE_WITH_BUTTONS)
                / (coverage.unreachedCode(novelty).isEmpty() ? WHEN_ALL_IS_REACHED : 1);
        return runner.ticks() - lastBranch > patience || runner.ticks() - lastFind > patience / 3;
    }

    private Start choose() {
        double left =
                random.nextDouble() * starts.stream().mapToDouble(Start::weight).sum();
        for (Start start : starts) {
            left -= start.weight();
            if (left <= 0) {
                return start;
            }
        }
        return starts.get(0);
    }

    /** Plays up to a start, and then on until nothing has been new for some ticks. */
    private void play(Start start, InputSource player, long quietTicks) {
        start.tries++;
        Attempt earlier = start.attempt;
        List<Input.Timed> inputs =
                new ArrayList<>(earlier.inputs().before(start.tick).inputs());
        List<Novelty.Find> finds = new ArrayList<>();
        long limit = earlier.origin().tick() + longestRun;
        Run run = runner.startTraced(earlier.origin(), new SavesFrom(start.tick));
        int ticksPerSample = coverage.ticksPerSample() * (player instanceof InputTrack ? FEWER_SAMPLES_WAITING : 1);
        long[] played = {start.tick};
        try {
            novelty.flow().beginRun();
            novelty.flow().endTick();
            runner.listening(novelty.flow(), () -> runner.play(run, earlier.inputs(), start.tick));
            novelty.flow().endTick();
            InputSource recording = now -> {
                List<Input> chosen = player.inputsFor(now);
                chosen.forEach(input -> inputs.add(new Input.Timed(now.tick(), input)));
                return chosen;
            };
            runner.listening(
                    novelty,
                    () -> runner.play(run, recording, limit, () -> {
                        played[0] = run.tick();
                        finds.addAll(novelty.observe(
                                run, run.tick() % ticksPerSample == 0 ? Heaps.read(run.probe()) : null));
                        return run.tick()
                                        - (finds.isEmpty()
                                                ? start.tick
                                                : finds.get(finds.size() - 1).tick())
                                < quietTicks;
                    }));
            coverage.observeCost(run);
        } catch (SceneFailure e) {
            novelty.forgetLastTick();
            coverage.failed(played[0], e);
        }
        // Waiting makes every timer and counter reach new values, which are not worth so long a run.
        if (finds.stream()
                .anyMatch(
                        find -> !(player instanceof InputTrack) || find.worth().isOfCode())) {
            keep(start, new InputTrack(inputs), played[0], finds);
        }
    }

    private void keep(Start start, InputTrack inputs, long end, List<Novelty.Find> finds) {
        List<Novelty.Find> all = new ArrayList<>();
        Stream.concat(start.attempt.finds().stream().filter(find -> find.tick() <= start.tick), finds.stream())
                .filter(find -> find.worth().points > 0)
                .forEach(all::add);
        Attempt attempt = new Attempt(start.attempt.origin(), inputs, end, all);
        attempts.add(attempt);
        lastFind = runner.ticks();
        Map<Novelty.Worth, Long> lastTicks = new EnumMap<>(Novelty.Worth.class);
        finds.forEach(find -> lastTicks.put(find.worth(), find.tick()));
        lastTicks.forEach((worth, tick) -> {
            if (tick < attempt.origin().tick() + longestRun) {
                starts.add(new Start(attempt, tick, 2 + 2 * worth.points));
            }
        });
        lastBranch = lastTicks.keySet().stream().anyMatch(Novelty.Worth::isOfCode) ? lastFind : lastBranch;
    }

    /** Picks the attempt that reaches most, then the one that adds most to that, and so on. */
    private List<PlannedRun> bestRuns() {
        List<PlannedRun> runs = new ArrayList<>();
        Set<Novelty.Find> covered = new HashSet<>();
        Function<Attempt, List<Novelty.Find>> added = attempt ->
                attempt.finds().stream().filter(find -> !covered.contains(find)).toList();
        while (runs.size() < MOST_RUNS) {
            Attempt best = attempts.stream()
                    .max(Comparator.comparingInt(attempt -> added.apply(attempt).stream()
                            .mapToInt(find -> find.worth().points)
                            .sum()))
                    .orElse(null);
            List<Novelty.Find> finds = best == null ? List.of() : added.apply(best);
            boolean onlyValues = finds.stream().noneMatch(find -> find.worth().isOfCode());
            if (best == null || finds.isEmpty() || (onlyValues && runs.size() >= MOST_RUNS / 4)) {
                break;
            }
            covered.addAll(finds);
            long end = Math.min(best.end(), finds.get(finds.size() - 1).tick() + TICKS_AFTER_LAST_FIND);
            runs.add(new PlannedRun(
                    best.origin(),
                    Script.EMPTY,
                    best.inputs(),
                    end - best.origin().tick(),
                    PlannedRun.Chooser.EXPLORER));
        }
        return runs;
    }
}
