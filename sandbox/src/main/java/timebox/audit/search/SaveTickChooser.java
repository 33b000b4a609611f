package timebox.audit.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.Heaps;
import timebox.engine.Run;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.inspect.FieldName;
import timebox.inspect.Heap;

/** Watches a run, and picks the ticks at which a save is most likely to miss something. */
final class SaveTickChooser {
    private static final int GRID = 24; // evenly spaced ticks, tried whatever happens
    private static final int GRID_STRIDE = 7; // the step through the grid, so that its first few ticks are far apart
    private static final int TICKS_PER_SECOND = 60;

    /** An event or a change to a field counts as new the first so many times. */
    private static final int TIMES_EACH_IS_NEW = 2;

    /** Reading a heap of this many values takes about as long as a tick. */
    private static final int VALUES_PER_TICK = 300;

    /** An explored run is long, and its new branches already give the exact ticks. */
    private static final int TICKS_PER_READ_IF_EXPLORED = 5;

    private final long first;
    private final boolean newThingsFirst;
    private final List<Long> aroundBranches = new ArrayList<>();
    private final List<Long> newValues = new ArrayList<>();
    private long last;
    private final List<Long> afterInputs = new ArrayList<>();
    private final List<Long> newEvents = new ArrayList<>();
    private final List<Long> otherEvents = new ArrayList<>();
    private final List<Long> fieldChanges = new ArrayList<>();
    private final Map<Object, Integer> timesSeen = new HashMap<>();
    private Heap.@Nullable Summary heap;
    private Set<FieldName> changing = Set.of();
    private long nextHeapTick;
    private int loadCost = 1;
    private long firstUnsavable = -1;

    /** @param newThingsFirst whether the run is played for what is new in it, so that most saves should be there */
    SaveTickChooser(long first, boolean newThingsFirst) {
        this.first = first;
        this.newThingsFirst = newThingsFirst;
    }

    /** Notes something new. A save right before a new branch tests every field that led into it. */
    void note(Novelty.Find find) {
        if (find.worth() == Novelty.Worth.BRANCH) {
            Collections.addAll(aroundBranches, find.tick(), find.tick() - 1);
        } else if (find.worth() == Novelty.Worth.FLOW) {
            aroundBranches.add(find.tick() - 1);
        } else if (find.worth() == Novelty.Worth.VALUE) {
            newValues.add(find.tick());
        }
    }

    /** Returns the fields that had changed when they were last read. */
    Set<FieldName> changingFields() {
        return changing;
    }

    /** Looks at the run after its start or after a tick. Returns its heap if that was read. */
    Optional<Heap> observe(Run run, boolean hadInputs) {
        long tick = run.tick();
        last = tick;
        if (firstUnsavable < 0 && !run.canBeSaved()) {
            firstUnsavable = tick;
        }
        if (hadInputs && afterInputs.size() < TIMES_EACH_IS_NEW) {
            afterInputs.add(tick - 1 + TICKS_PER_SECOND); // By then the input has had an effect that a load could lose.
        }
        for (Entry entry : run.journal()) {
            Event event = entry.event();
            boolean isNew = isNew(event instanceof Event.Spawned spawned ? spawned.prefab() : event);
            if (isNew || !event.isBookkeeping()) {
                Collections.addAll(isNew ? newEvents : otherEvents, tick, tick - 1, tick + 1);
            }
        }
        if (tick < nextHeapTick) {
            return Optional.empty();
        }
        Heap now = Heaps.read(run.probe());
        observeFields(now, run);
        return Optional.of(now);
    }

    /** Notes the ticks at which a field begins to change. A flag that is set only briefly makes no event. */
    private void observeFields(Heap now, Run run) {
        Set<FieldName> changed = heap == null ? Set.of() : now.summary().differences(heap);
        for (FieldName field : changed) {
            if (!changing.contains(field) && isNew(field)) {
                fieldChanges.add(run.tick());
            }
        }
        heap = now.summary();
        changing = changed;
        nextHeapTick = run.tick() + (newThingsFirst ? TICKS_PER_READ_IF_EXPLORED : 1) + now.size() / VALUES_PER_TICK;
        loadCost = Math.max(loadCost, 1 + run.bodyCount() / 100 + now.size() / 4000);
    }

    /** Returns roughly how many loads of a small scene take as long as one load of this one. */
    int loadCost() {
        return loadCost;
    }

    /** Returns the first tick at which the scene could not be saved, or -1. */
    long firstUnsavable() {
        return firstUnsavable;
    }

    /** Returns at most so many ticks, the most promising first. The run's last tick is left out, unless it is also its first. */
    List<Long> choose(int most) {
        List<Long> grid = LongStream.range(0, GRID)
                .map(i -> (GRID / 2 + i * GRID_STRIDE) % GRID)
                // Shifted a little, because a scene's own timers often go off at round ticks.
                .mapToObj(part -> first + (last - first) * part / GRID + part % 5)
                .toList();

        Collections.shuffle(otherEvents, new Random(first));
        List<Long> branches = latestFirst(aroundBranches);
        List<Long> values = latestFirst(newValues);
        List<Long> ticks = new ArrayList<>();
        if (newThingsFirst) {
            Stream.concat(
                            branches.stream().limit(3L * most / 4),
                            values.stream().limit(2))
                    .forEach(ticks::add);
        } else {
            ticks.addAll(afterInputs);
            Collections.addAll(ticks, grid.get(0), first);
        }
        ticks.add(last - 1);
        List<List<Long>> kinds = List.of(grid, newEvents, fieldChanges, branches);
        int longest = kinds.stream().mapToInt(List::size).max().orElseThrow();
        for (int i = 0; i < longest; i++) {
            for (List<Long> some : kinds) {
                if (i < some.size()) {
                    ticks.add(some.get(i));
                }
            }
        }
        ticks.addAll(otherEvents);
        return ticks.stream()
                .filter(tick -> tick == first || (tick > first && tick < last))
                .distinct()
                .limit(most)
                .toList();
    }

    private static List<Long> latestFirst(List<Long> ticks) {
        return ticks.stream().distinct().sorted(Comparator.reverseOrder()).toList();
    }

    private boolean isNew(Object thing) {
        return timesSeen.merge(thing, 1, Integer::sum) <= TIMES_EACH_IS_NEW;
    }
}
