package timebox.audit.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadOrders;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.SavePoint;
import timebox.audit.proof.Diagnosis;
import timebox.engine.Ordering;
import timebox.frame.Inspection;
import timebox.inspect.Heap;

/**
 * Loads every save in several orders, and plays each load for a few ticks. Playing them all to the end would cost far
 * too much, so it compares the scene's fields instead, and lists the loads that leave one different.
 */
final class QuickCheck {
    private static final int SAVES_WITH_EVERY_ORDER = 4;
    private static final int TICKS_PER_LOAD = 6;

    /** What a load has to restore. The first save of each different situation is loaded in every order. */
    private record Situation(
            Map<String, String> states, Map<String, Inspection.Item> pickups, List<ObservedState.Request> requests) {}

    private final BudgetedRunner runner;
    private final Diagnosis diagnosis;
    private final List<SuspectLoad> suspectLoads = new ArrayList<>();
    private Optional<Caveat> bannerDifference = Optional.empty();
    private int loads;

    QuickCheck(BudgetedRunner runner, Diagnosis diagnosis) {
        this.runner = runner;
        this.diagnosis = diagnosis;
    }

    /** Checks the saves of one reference run. A new kind of load goes here. */
    void check(List<SavePoint> points) {
        Set<Situation> situations = new HashSet<>();
        for (SavePoint point : points) {
            if (diagnosis.isFinished()) {
                return;
            }
            Set<Heap.Summary> seen = new HashSet<>();
            LoadAttempt usual = check(point, Ordering.USUAL, seen);
            if (!usual.wentWrong()) {
                ObservedState state = point.state();
                boolean thorough = situations.size()
                                < SAVES_WITH_EVERY_ORDER / point.reference().loadCost()
                        && situations.add(new Situation(state.savedStates(), state.pickups(), state.requests()));
                long seed = point.reference().origin().seed() * 31 + point.tick();
                List<Ordering> orders = thorough
                        ? LoadOrders.thorough(usual.stepCount(), seed)
                        : LoadOrders.quick(usual.stepCount(), seed);
                orders.forEach(ordering -> check(point, ordering, seen));
            }
        }
    }

    List<SuspectLoad> suspectLoads() {
        return List.copyOf(suspectLoads);
    }

    /** Returns the first load after which the banner differed. */
    Optional<Caveat> bannerDifference() {
        return bannerDifference;
    }

    /** Returns how many loads have been compared. */
    int loads() {
        return loads;
    }

    /** @param seen the heaps that this save has left in other orders; a load that leaves one of them is not played */
    private LoadAttempt check(SavePoint point, Ordering ordering, Set<Heap.Summary> seen) {
        loads++;
        LoadAttempt attempt = LoadAttempt.load(runner, point, ordering, diagnosis.patch());
        Heap heap = attempt.heapAfterLoad().orElse(null);
        boolean isNew = heap != null && seen.add(heap.summary());
        if (isNew || attempt.looksStale()) {
            attempt.playWithinSearchBudget(point.tick() + 1);
            bannerDifference = bannerDifference.or(() -> bannerDifference(attempt));
            attempt.playWithinSearchBudget(point.tick() + TICKS_PER_LOAD);
        }
        if (attempt.wentWrong() && diagnosis.explain(attempt)) {
            return check(point, ordering, new HashSet<>()); // With that fault patched, another may show.
        }
        if (heap != null && isNew && !attempt.wentWrong() && !isSurelyEqual(heap, point.heap())) {
            suspectLoads.add(SuspectLoad.of(point, ordering, heap));
        }
        return attempt;
    }

    private static boolean isSurelyEqual(Heap one, Heap other) {
        return one.isFullyRead() && other.isFullyRead() && one.summary().equals(other.summary());
    }

    private static Optional<Caveat> bannerDifference(LoadAttempt attempt) {
        SavePoint point = attempt.point();
        return attempt.bannerAfterFirstTick()
                .flatMap(loaded -> point.reference()
                        .bannerAt(point.tick() + 1)
                        .filter(expected -> !expected.equals(loaded))
                        .map(expected -> new Caveat.BannerDiffers(point.tick(), expected, loaded)));
    }
}
