package timebox.audit.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadRecipe;
import timebox.audit.compare.SavePoint;
import timebox.audit.proof.Diagnosis;
import timebox.engine.Ordering;
import timebox.inspect.Heap;

/** Plays suspect loads on, to see whether the fields that they left different ever change what the scene does. */
final class FollowUp {
    private static final int FEWEST_TICKS = 30;

    /** Reading a larger heap at each later save costs more than the ticks that it can spare. */
    private static final int LARGEST_HEAP_TO_REREAD = 5000;

    private final BudgetedRunner runner;
    private final Diagnosis diagnosis;
    private final List<SaveTaker> runs;

    /** For each save, the heaps with which a run at that tick is known to match the reference run to its end. */
    private final IdentityHashMap<SavePoint, Set<Heap.Summary>> harmless = new IdentityHashMap<>();

    FollowUp(BudgetedRunner runner, Diagnosis diagnosis, List<SaveTaker> runs) {
        this.runner = runner;
        this.diagnosis = diagnosis;
        this.runs = runs;
    }

    /**
     * Spends two thirds of the search's ticks on one load of each group, and shares the rest among the others.
     *
     * @param loadsPlayedWhole how many loads of each run are played to the end whatever their fields hold
     */
    void follow(List<SuspectLoad> suspects, int loadsPlayedWhole) {
        Set<SuspectLoad.Group> groups = new HashSet<>();
        Map<Boolean, List<SuspectLoad>> byFirstOfGroup =
                suspects.stream().collect(Collectors.partitioningBy(suspect -> groups.add(suspect.group())));
        long ticksForRest = runner.ticksLeftToSearch() / 3;
        List<SuspectLoad> rest = new ArrayList<>();
        for (SuspectLoad suspect : byFirstOfGroup.getOrDefault(true, List.of())) {
            if (runner.ticksLeftToSearch() > ticksForRest) {
                follow(suspect, Long.MAX_VALUE);
            } else {
                rest.add(suspect);
            }
        }
        rest.addAll(byFirstOfGroup.getOrDefault(false, List.of()));
        // Reflection cannot see everything, such as whether two equal strings are one object.
        for (SaveTaker run : runs) {
            run.points().stream().limit(loadsPlayedWhole).forEach(point -> playToEnd(point, Ordering.USUAL));
        }

        for (int i = 0; i < rest.size(); i++) {
            long share = Math.max(FEWEST_TICKS, 2 * runner.ticksLeftToSearch() / (rest.size() - i));
            follow(rest.get(i), rest.get(i).point().tick() + share);
        }
    }

    /** Plays a load to the end, and again each time that a fault is found and patched. */
    private void playToEnd(SavePoint point, Ordering ordering) {
        boolean again = true;
        while (again && !diagnosis.isFinished()) {
            LoadAttempt attempt = load(point, ordering);
            attempt.playWithinSearchBudget(Long.MAX_VALUE);
            again = diagnosis.explain(attempt);
        }
    }

    /** Plays a load until it goes wrong, reaches a tick, or has a heap that is known to be harmless. */
    private void follow(SuspectLoad suspect, long until) {
        SavePoint point = suspect.point();
        if (diagnosis.isFinished()
                || runner.ticksLeftToSearch() == 0
                || (point.heap().isFullyRead() && harmlessAt(point).contains(suspect.summary()))) {
            return;
        }
        LoadAttempt attempt = load(point, suspect.ordering());
        IdentityHashMap<SavePoint, Heap.Summary> heapsOnTheWay = new IdentityHashMap<>();
        attempt.heapAfterLoad().ifPresent(heap -> heapsOnTheWay.put(point, heap.summary()));
        long plannedEnd = point.reference().lastTick();
        long end = Math.min(plannedEnd, Math.min(until, point.tick() + runner.ticksLeftToSearch()));
        boolean becameHarmless = false;
        for (SavePoint later : point.reference().pointsAfter(point.tick())) {
            if (becameHarmless
                    || later.tick() > end
                    || attempt.playTo(later.tick()).wentWrong()) {
                break;
            }
            if (later.heap().isFullyRead() && later.heap().size() <= LARGEST_HEAP_TO_REREAD) {
                Heap heap = attempt.heapLike(later);
                becameHarmless = heap.isFullyRead() && harmlessAt(later).contains(heap.summary());
                heapsOnTheWay.put(later, heap.summary());
            }
        }
        if (diagnosis.explain(becameHarmless ? attempt : attempt.playTo(end))) {
            follow(suspect, until);
        } else if (!attempt.wentWrong() && (becameHarmless || end == plannedEnd)) {
            heapsOnTheWay.forEach((where, summary) -> harmlessAt(where).add(summary));
        }
    }

    private LoadAttempt load(SavePoint point, Ordering ordering) {
        return LoadAttempt.load(runner, new LoadRecipe(point, ordering, diagnosis.patch()));
    }

    private Set<Heap.Summary> harmlessAt(SavePoint point) {
        return harmless.computeIfAbsent(
                point, unused -> new HashSet<>(Set.of(point.heap().summary())));
    }
}
