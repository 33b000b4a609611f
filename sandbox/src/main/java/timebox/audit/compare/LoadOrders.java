package timebox.audit.compare;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import timebox.api.LoadOrder;
import timebox.engine.Ordering;

/** The orders of a load's steps that the audit tries beside the usual one. */
public final class LoadOrders {
    private static final int MOST = 24; // every order of four steps

    private LoadOrders() {}

    /** Returns the order with the start steps first, and then every order if there are few, or else a seeded sample. */
    public static List<Ordering> thorough(int steps, long seed) {
        if (steps < 2) {
            return List.of();
        }
        long count = 1;
        for (int n = 2; n <= steps && count <= MOST; n++) {
            count *= n;
        }
        LongStream shuffles = count <= MOST ? LongStream.range(0, count) : new Random(seed).longs(MOST);
        return Stream.concat(
                        Stream.of(new Ordering(LoadOrder.PICKUPS_FIRST, 0)),
                        shuffles.mapToObj(shuffle -> new Ordering(LoadOrder.SHUFFLED, shuffle)))
                .toList();
    }

    /** Returns the order with the start steps first, and one more. */
    public static List<Ordering> quick(int steps, long seed) {
        if (steps < 2) {
            return List.of();
        }
        // Shuffle 0 is not the usual order, so with two steps it is the only other one.
        Ordering shuffled = new Ordering(LoadOrder.SHUFFLED, steps == 2 ? 0 : new SplittableRandom(seed).nextLong());
        return List.of(new Ordering(LoadOrder.PICKUPS_FIRST, 0), shuffled);
    }
}
