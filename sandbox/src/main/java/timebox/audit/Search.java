package timebox.audit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.inspect.Heap;
import timebox.io.Names;
import timebox.save.Save;

/**
 * Looks for loads that go wrong. Following every load to the end would cost far too much, so it first looks into the
 * scene's fields: a load that leaves them all as in the original needs only a few ticks, and the rest get the others.
 */
final class Search {
    private static final int SAVES_IN_ALL = 150;
    private static final int MOST_SAVES_A_RUN = 64;
    private static final int SAVES_WITH_EVERY_ORDER = 4;
    private static final int GLANCE_TICKS = 6;
    private static final int EXTRA_TICKS = 900;
    private static final int MOST_RUNS_EXTENDED = 2;
    private static final int SHORTEST_PURSUIT = 30;

    /** Reading a larger heap again and again costs more than the ticks that it can save. */
    private static final int LARGEST_HEAP_TO_REREAD = 5000;

    /** A load after which some field or subscription is not as in the original, though nothing has shown it yet. */
    private record Lead(Original.SavePoint point, Ordering ordering, Heap.Summary summary, Object sort) {}

    private final Bench bench;
    private final Origin origin;
    private final boolean mayRunOver;
    private final UnaryOperator<Save> damage;
    private final Diagnosis diagnosis;
    private final List<Original> originals = new ArrayList<>();
    private final List<Lead> leads = new ArrayList<>();

    /** For each save, the heaps with which a run at its tick is known to go on as the original does, to its end. */
    private final IdentityHashMap<Original.SavePoint, Set<Heap.Summary>> harmless = new IdentityHashMap<>();

    private Optional<String> otherBanner = Optional.empty();

    Search(Bench bench, Audit.Request request, UnaryOperator<Save> damage) {
        this.bench = bench;
        origin = request.origin();
        mayRunOver = request.ticks() == null;
        this.damage = damage;
        diagnosis = new Diagnosis(bench);
    }

    Report run(String scene, Scripts scripts) {
        for (Script script : scripts.all()) {
            Original original = new Original(bench, origin, script, scripts.given());
            if (originals.stream().noneMatch(earlier -> earlier.inputs().equals(original.inputs()))) {
                originals.add(original);
            }
            if (script instanceof SeededScript && original.inputs().isEmpty()) {
                break; // There is nothing to press.
            }
        }
        int saves = Math.min(MOST_SAVES_A_RUN, SAVES_IN_ALL / originals.size());
        for (Original original : originals) {
            if (!diagnosis.isOver()) {
                original.takeSaves(saves, damage).ifPresent(diagnosis::add);
            }
        }
        try {
            originals.forEach(this::glanceAtEachSave);
            pursueLeads();
        } catch (Bench.OutOfTicks e) {
            // Only explaining can use up the last ticks, so there is a finding to report.
        }
        List<String> notes = new ArrayList<>(scripts.notes());
        List<String> unpressed =
                Original.unpressed(originals).stream().map(Names::quote).toList();
        if (!unpressed.isEmpty()) {
            notes.add("No run pressed " + Names.list(unpressed) + ".");
        }
        if (diagnosis.findings().isEmpty()) {
            otherBanner.ifPresent(words -> notes.add(
                    words + " A banner does not fail the audit. To audit a number, show it with stage.watch too."));
            ClockCalls.note(originals.stream().flatMap(original -> original.classes().stream()))
                    .ifPresent(notes::add);
        }
        return new Report(
                scene,
                diagnosis.findings(),
                Original.unreached(originals),
                List.copyOf(notes),
                bench.loads(),
                bench.ticks());
    }

    private void glanceAtEachSave(Original original) {
        Set<Object> situations = new HashSet<>();
        for (Original.SavePoint point : original.points()) {
            if (diagnosis.isOver()) {
                return;
            }
            Set<Heap.Summary> seen = new HashSet<>();
            Trial usual = glance(point, Ordering.USUAL, seen);
            if (!usual.isFaulty()) {
                Sight sight = point.sight();
                boolean thorough = situations.size() < SAVES_WITH_EVERY_ORDER / original.weight()
                        && situations.add(List.of(sight.states(true), sight.pickups(), sight.requests()));
                long seed = origin.seed() * 31 + point.tick();
                (thorough ? Orders.thorough(usual.stepCount(), seed) : Orders.quick(usual.stepCount(), seed))
                        .forEach(ordering -> glance(point, ordering, seen));
            }
        }
    }

    /** @param seen the heaps that other orders of this load have left, which need not be looked at again */
    private Trial glance(Original.SavePoint point, Ordering ordering, Set<Heap.Summary> seen) {
        bench.countLoad();
        Trial trial = load(point, ordering);
        Heap heap = trial.heapAfterLoad().orElse(null);
        boolean isNew = heap != null && seen.add(heap.summary());
        if (isNew || trial.looksStale()) {
            follow(trial, point.tick() + 1);
            otherBanner = otherBanner.or(trial::otherBanner);
            follow(trial, point.tick() + GLANCE_TICKS);
        }
        if (trial.isFaulty() && diagnosis.explain(trial)) {
            return glance(point, ordering, new HashSet<>()); // With that mended, something else may show.
        }
        if (heap != null && isNew && !trial.isFaulty() && !isHarmless(point, heap)) {
            List<String> subscriptions = heap.summary().subscriptions();
            boolean sameSubscriptions =
                    subscriptions.equals(point.heap().summary().subscriptions());
            Object sort = List.of(
                    point.original(),
                    point.heap().suspects(heap),
                    sameSubscriptions ? List.of() : subscriptions,
                    point.sight().states(true));
            leads.add(new Lead(point, ordering, heap.summary(), sort));
        }
        return trial;
    }

    private void pursueLeads() {
        Set<Object> sorts = new HashSet<>();
        Map<Boolean, List<Lead>> firstOfSort =
                leads.stream().collect(Collectors.partitioningBy(lead -> sorts.add(lead.sort())));
        // Most of the ticks go to following one lead of each sort to the end, and the rest are shared out.
        long keep = bench.ticksLeftToSearch() / 3;
        List<Lead> rest = new ArrayList<>();
        for (Lead lead : firstOfSort.getOrDefault(true, List.of())) {
            if (bench.ticksLeftToSearch() > keep) {
                pursue(lead, Long.MAX_VALUE);
            } else {
                rest.add(lead);
            }
        }
        rest.addAll(firstOfSort.getOrDefault(false, List.of()));
        // Reflection cannot see everything, so one load of each run is followed to the end whatever its fields say.
        for (Original original : originals) {
            original.points().stream().findFirst().ifPresent(point -> followToTheEnd(point, Ordering.USUAL));
        }
        if (mayRunOver) {
            runOver();
        }
        for (int i = 0; i < rest.size(); i++) {
            long share = Math.max(SHORTEST_PURSUIT, 2 * bench.ticksLeftToSearch() / (rest.size() - i));
            pursue(rest.get(i), rest.get(i).point().tick() + share);
        }
    }

    /** A field that still differs as a run ends may be a timer that is yet to go off, so that run is played on. */
    private void runOver() {
        Set<Set<String>> followed = new HashSet<>();
        for (Lead lead : leads) {
            Original.SavePoint point = lead.point();
            if (!diagnosis.isOver()
                    && point.original().pointsAfter(point.tick()).isEmpty()
                    && followed.size() < MOST_RUNS_EXTENDED
                    && bench.ticksLeftToSearch() > 2 * EXTRA_TICKS
                    && followed.add(point.heap().summary().differences(lead.summary()))) {
                point.original().extend(EXTRA_TICKS);
                followToTheEnd(point, lead.ordering());
            }
        }
    }

    private void followToTheEnd(Original.SavePoint point, Ordering ordering) {
        Trial trial;
        do {
            if (diagnosis.isOver()) {
                return;
            }
            trial = follow(load(point, ordering), Long.MAX_VALUE);
        } while (trial.isFaulty() && diagnosis.explain(trial));
    }

    /** Follows a lead until it goes wrong, or its heap becomes one that is known to be harmless. */
    private void pursue(Lead lead, long until) {
        Original.SavePoint point = lead.point();
        if (diagnosis.isOver()
                || bench.ticksLeftToSearch() == 0
                || (point.heap().isClear() && harmlessAt(point).contains(lead.summary()))) {
            return;
        }
        Trial trial = load(point, lead.ordering());
        IdentityHashMap<Original.SavePoint, Heap.Summary> passed = new IdentityHashMap<>();
        trial.heapAfterLoad().ifPresent(heap -> passed.put(point, heap.summary()));
        long end = Math.min(point.original().endOfScript(), Math.min(until, point.tick() + bench.ticksLeftToSearch()));
        boolean merged = false;
        for (Original.SavePoint later : point.original().pointsAfter(point.tick())) {
            if (merged || later.tick() > end || trial.follow(later.tick()).isFaulty()) {
                break;
            }
            if (later.heap().isClear() && later.heap().size() <= LARGEST_HEAP_TO_REREAD) {
                Heap heap = trial.heapLike(later);
                merged = isHarmless(later, heap);
                passed.put(later, heap.summary());
            }
        }
        if (!merged && trial.follow(end).isFaulty()) {
            if (diagnosis.explain(trial)) {
                pursue(lead, until);
            }
        } else if (merged || end == point.original().endOfScript()) {
            passed.forEach((where, summary) -> harmlessAt(where).add(summary));
        }
    }

    private Trial load(Original.SavePoint point, Ordering ordering) {
        return new Trial(bench, point, ordering, diagnosis.treatment());
    }

    private Trial follow(Trial trial, long until) {
        long affordable = trial.point.tick() + bench.ticksLeftToSearch();
        return affordable > trial.point.tick() ? trial.follow(Math.min(until, affordable)) : trial;
    }

    private boolean isHarmless(Original.SavePoint point, Heap heap) {
        return point.heap().isClear() && heap.isClear() && harmlessAt(point).contains(heap.summary());
    }

    private Set<Heap.Summary> harmlessAt(Original.SavePoint point) {
        return harmless.computeIfAbsent(
                point, unused -> new HashSet<>(Set.of(point.heap().summary())));
    }
}
