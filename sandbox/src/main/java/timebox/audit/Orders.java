package timebox.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import timebox.api.LoadOrder;
import timebox.engine.Ordering;
import timebox.frame.Event;
import timebox.io.Names;

/** The orders of a load's steps that the audit tries beside the usual one. */
final class Orders {
    private static final int MOST = 24; // every order of four steps

    private Orders() {}

    /** Returns every order if there are few, and otherwise a seeded sample. The start steps come first in the first. */
    static List<Ordering> thorough(int steps, long seed) {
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
    static List<Ordering> quick(int steps, long seed) {
        if (steps < 2) {
            return List.of();
        }
        // Shuffle 0 is not the usual order, so with two steps it is the only other one.
        Ordering shuffled = new Ordering(LoadOrder.SHUFFLED, steps == 2 ? 0 : new SplittableRandom(seed).nextLong());
        return List.of(new Ordering(LoadOrder.PICKUPS_FIRST, 0), shuffled);
    }

    /** Names the steps of a load in the order in which they ran, each so that it can begin a clause. */
    static List<String> stepsIn(List<Event> load) {
        List<String> steps = new ArrayList<>();
        for (Event event : load) {
            if (event instanceof Event.StartStepRan start) {
                steps.add("the start step " + Names.quote(start.name()) + " runs");
            } else if (event instanceof Event.ParticipantRestored restored) {
                steps.add(restored.saveId() + " is restored");
            } else if (event instanceof Event.RestoringChanged restoring && restoring.on()) {
                steps.add("the machine " + restoring.machine() + " is restored");
            } else if (event instanceof Event.PickupRegistered registered) {
                steps.add("the pickup " + registered.pickup() + " registers");
            }
        }
        return steps;
    }
}
