package timebox.timeline.history;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import timebox.engine.Checksum;

/**
 * Where two takes first differ, by their checksums. Before its load, a take counts as the one that its save came from.
 *
 * @param from the first tick that both have
 * @param to the last tick that both have. It is less than {@code from} if they have none in common
 * @param behaviour the first tick at which a body, a machine's state or the random generator differs
 * @param data the first tick at which a saved or watched value differs
 */
public record TakeDifference(
        TakeId first, TakeId second, long from, long to, OptionalLong behaviour, OptionalLong data) {
    /**
     * Compares two takes.
     *
     * @param earlier a result from before they grew. If it is of the same takes, only the new ticks are read
     */
    public static TakeDifference of(TakeTree tree, TakeId first, TakeId second, @Nullable TakeDifference earlier) {
        List<TakeNode> one = tree.backThroughLoads(first);
        List<TakeNode> other = tree.backThroughLoads(second);
        long from = Math.max(firstTick(one), firstTick(other));
        long to = Math.min(one.get(0).take().lastTick(), other.get(0).take().lastTick());
        TakeDifference known =
                earlier != null && earlier.first.equals(first) && earlier.second.equals(second) && earlier.to <= to
                        ? earlier
                        : new TakeDifference(first, second, from, from - 1, OptionalLong.empty(), OptionalLong.empty());
        OptionalLong behaviour = known.behaviour;
        OptionalLong data = known.data;
        for (long tick = Math.max(from, known.to + 1); tick <= to && behaviour.isEmpty(); tick++) {
            Checksum here = checksumAt(one, tick);
            Checksum there = checksumAt(other, tick);
            if (here.behaviour() != there.behaviour()) {
                behaviour = OptionalLong.of(tick);
            }
            if (data.isEmpty() && here.data() != there.data()) {
                data = OptionalLong.of(tick);
            }
        }
        return new TakeDifference(first, second, from, to, behaviour, data);
    }

    private static long firstTick(List<TakeNode> path) {
        return path.get(path.size() - 1).take().origin().tick();
    }

    private static Checksum checksumAt(List<TakeNode> path, long tick) {
        int index = 0;
        while (tick < path.get(index).take().origin().tick()) {
            index++;
        }
        return path.get(index).take().checksumAt(tick);
    }
}
