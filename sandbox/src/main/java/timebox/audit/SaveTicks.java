package timebox.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import timebox.engine.Run;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.inspect.Heap;

/** Watches a run, and picks the ticks at which a save is most likely to miss something. */
final class SaveTicks {
    private static final int GRID = 24;
    private static final int GRID_STRIDE = 7; // so that any first few are spread over the run
    private static final int A_SECOND = 60;
    private static final int TIMES_EACH_IS_NEW = 2;

    /** Reading a heap of this many values takes about as long as a tick. */
    private static final int VALUES_A_TICK = 300;

    private final long first;
    private final long last;
    private final List<Long> afterInputs = new ArrayList<>();
    private final List<Long> newEvents = new ArrayList<>();
    private final List<Long> otherEvents = new ArrayList<>();
    private final List<Long> fieldChanges = new ArrayList<>();
    private final Map<Object, Integer> timesSeen = new HashMap<>();
    private Heap.@Nullable Summary heap;
    private Set<String> changing = Set.of();
    private long nextHeap;
    private int weight = 1;

    SaveTicks(long first, long last) {
        this.first = first;
        this.last = last;
    }

    void watch(Run run, boolean hadInputs, Bench bench) {
        long tick = run.tick();
        if (hadInputs && afterInputs.size() < TIMES_EACH_IS_NEW) {
            afterInputs.add(tick - 1 + A_SECOND); // By then a loss is large enough to see.
        }
        for (Entry entry : run.journal()) {
            Event event = entry.event();
            boolean isNew = isNew(event instanceof Event.Spawned spawned ? spawned.prefab() : event);
            if (isNew || !event.isBookkeeping()) {
                Collections.addAll(isNew ? newEvents : otherEvents, tick, tick - 1, tick + 1);
            }
        }
        if (tick >= nextHeap) {
            watchFields(Heap.read(run.probe(), bench.classes(run.probe())), run);
        }
    }

    /** A flag that is up for a moment makes no event, so look at when each field begins to change. */
    private void watchFields(Heap now, Run run) {
        Set<String> changed = heap == null ? Set.of() : now.summary().differences(heap);
        for (String field : changed) {
            if (!changing.contains(field) && isNew(List.of(field))) {
                fieldChanges.add(run.tick());
            }
        }
        heap = now.summary();
        changing = changed;
        nextHeap = run.tick() + 1 + now.size() / VALUES_A_TICK;
        weight = Math.max(weight, 1 + run.bodyCount() / 100 + now.size() / 4000);
    }

    /** Returns how many times the cost of a small scene's load a load of this one has, roughly. */
    int weight() {
        return weight;
    }

    /** Returns at most so many ticks, the most promising first. Each has a tick after it, unless the run has none. */
    List<Long> choose(int most) {
        List<Long> grid = LongStream.range(0, GRID)
                .map(i -> (GRID / 2 + i * GRID_STRIDE) % GRID)
                // A little off the round ticks, with which a scene's own rhythm may coincide.
                .mapToObj(part -> first + (last - first) * part / GRID + part % 5)
                .toList();

        Collections.shuffle(otherEvents, new Random(first));
        List<Long> ticks = new ArrayList<>(afterInputs);
        Collections.addAll(ticks, grid.get(0), first, last - 1);
        for (int i = 0; i < Math.max(grid.size(), Math.max(newEvents.size(), fieldChanges.size())); i++) {
            for (List<Long> some : List.of(grid, newEvents, fieldChanges)) {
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

    private boolean isNew(Object thing) {
        return timesSeen.merge(thing, 1, Integer::sum) <= TIMES_EACH_IS_NEW;
    }
}
