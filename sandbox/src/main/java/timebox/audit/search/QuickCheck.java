package timebox.audit.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import timebox.api.LoadOrder;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadOrders;
import timebox.audit.compare.LoadRecipe;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.Prelude;
import timebox.audit.compare.SavePoint;
import timebox.audit.proof.Diagnosis;
import timebox.engine.Ordering;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.inspect.Heap;

/**
 * Loads every save in several orders, and plays each load for a few ticks. Playing them all to the end would cost far
 * too much, so it compares the scene's fields instead, and lists the loads that leave one different.
 */
final class QuickCheck {
    private static final int SAVES_WITH_EVERY_ORDER = 4;
    private static final int TICKS_PER_LOAD = 6;
    private static final int LOADS_OF_ONE_GAME = 12;
    private static final int SAVES_WITH_PRELUDES = 2;
    private static final int TICKS_AFTER_PRELUDE = 240;

    /** What a load has to restore. The first save of each different situation is loaded in every order. */
    private record Situation(
            Map<String, String> states, Map<String, Inspection.Item> pickups, List<ObservedState.Request> requests) {}

    private final BudgetedRunner runner;
    private final Diagnosis diagnosis;
    private final List<SuspectLoad> suspectLoads = new ArrayList<>();
    private final Set<Situation> situations = new HashSet<>();
    /** How often a game has loaded exactly, by its fields and its state. One that is at rest is the same at many saves. */
    private final Map<List<Object>, Integer> exactLoads = new HashMap<>();

    private int loads;

    QuickCheck(BudgetedRunner runner, Diagnosis diagnosis) {
        this.runner = runner;
        this.diagnosis = diagnosis;
    }

    /** Checks the saves of one reference run. */
    void check(List<SavePoint> points) {
        int known = situations.size();
        for (SavePoint point : points) {
            if (diagnosis.isFinished()) {
                return;
            }
            List<Object> game = List.of(point.heap().summary(), point.state());
            if (exactLoads.getOrDefault(game, 0) >= LOADS_OF_ONE_GAME) {
                continue;
            }
            int suspects = suspectLoads.size();
            Set<Heap.Summary> seen = new HashSet<>();
            LoadAttempt usual = check(point, Ordering.USUAL, seen);
            if (!usual.wentWrong()) {
                ObservedState state = point.state();
                boolean thorough = situations.size() - known
                                < SAVES_WITH_EVERY_ORDER / point.reference().loadCost()
                        && situations.add(new Situation(state.savedStates(), state.pickups(), state.requests()));
                long seed = point.reference().origin().seed() * 31 + point.tick();
                List<Ordering> orders = thorough
                        ? LoadOrders.thorough(usual.stepCount(), seed)
                        : LoadOrders.quick(usual.stepCount(), seed);
                // With no start step, the order that has those first is the usual one.
                boolean hasStartStep = usual.loadEvents().stream()
                        .anyMatch(event ->
                                event instanceof Event.StartStepRan || event instanceof Event.PickupRegistered);
                orders.stream()
                        .filter(ordering -> hasStartStep || ordering.order() != LoadOrder.PICKUPS_FIRST)
                        .forEach(ordering -> check(point, ordering, seen));
                if (suspectLoads.size() == suspects) {
                    exactLoads.merge(game, 1, Integer::sum);
                }
            }
        }
    }

    /** Loads a few saves of one run in the other ways that players do. A new kind of load goes here. */
    void checkPreludes(List<SavePoint> points) {
        List<SavePoint> inOrder = points.stream()
                .sorted(Comparator.comparingLong(SavePoint::tick))
                .toList();
        for (int i = 0; i < Math.min(SAVES_WITH_PRELUDES, inOrder.size()); i++) {
            SavePoint point = inOrder.get(i == 0 ? inOrder.size() * 2 / 3 : inOrder.size() / 8);
            List<Prelude> preludes = new ArrayList<>();
            if (runner.sceneHasStaticState()) { // Otherwise each load makes all of the scene anew.
                Collections.addAll(
                        preludes,
                        new Prelude.PlayedOn(point.reference().lastTick()),
                        i == 0 ? new Prelude.LoadedOnce() : new Prelude.PlayedOn(point.tick()));
            }
            preludes.add(new Prelude.SavedAgain());
            preludes.forEach(prelude -> checkAfter(prelude, point));
        }
    }

    /** Returns the suspect loads of the saves that have been checked since the last call. */
    List<SuspectLoad> takeSuspectLoads() {
        List<SuspectLoad> taken = List.copyOf(suspectLoads);
        suspectLoads.clear();
        return taken;
    }

    /** Returns how many loads have been compared. */
    int loads() {
        return loads;
    }

    /** @param seen the heaps that this save has left in other orders; a load that leaves one of them is not played */
    private LoadAttempt check(SavePoint point, Ordering ordering, Set<Heap.Summary> seen) {
        loads++;
        LoadAttempt attempt = LoadAttempt.load(runner, new LoadRecipe(point, ordering, diagnosis.patch()));
        Heap heap = attempt.heapAfterLoad().orElse(null);
        boolean isNew = heap != null && seen.add(heap.summary());
        if (isNew || attempt.looksStale()) {
            attempt.playTo(point.tick() + TICKS_PER_LOAD);
        }
        if (diagnosis.explain(attempt)) {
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

    private void checkAfter(Prelude prelude, SavePoint point) {
        boolean again = true;
        while (again && !diagnosis.isFinished()) {
            loads++;
            LoadAttempt attempt =
                    LoadAttempt.load(runner, new LoadRecipe(point, Ordering.USUAL, prelude, diagnosis.patch()));
            boolean equal = attempt.heapAfterLoad()
                    .filter(heap -> isSurelyEqual(heap, point.heap()))
                    .isPresent();
            long ticks = equal
                    ? TICKS_PER_LOAD
                    : prelude.keepsStatics() ? point.reference().lastTick() : runner.ticksFor(TICKS_AFTER_PRELUDE);
            again = diagnosis.explain(attempt.playTo(point.tick() + ticks));
        }
    }
}
