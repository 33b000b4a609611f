package timebox.bench;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.testing.Crowd;
import timebox.testing.TestScene;
import timebox.timeline.TakePlayer;

/**
 * Compares a scene with one that has ten times its machines, pickups, requests or saved data. The work is to record,
 * save, load and record on.
 */
final class Growth {
    private static final int TICKS = 150; // before the load, and again after it
    private static final int TURNS = 9;
    private static final int WARM_UP = 4; // turns
    private static final List<Crowd> SMALLER = List.of(
            new Crowd(Crowd.Part.MACHINES, 100),
            new Crowd(Crowd.Part.PICKUPS, 200),
            new Crowd(Crowd.Part.REQUESTS, 200),
            new Crowd(Crowd.Part.KILOBYTES, 20));

    private record Cost(double heapMegabytes, double fileKilobytes) {}

    private Growth() {}

    static void measure(Table table) throws IOException {
        for (Crowd small : SMALLER) {
            Crowd large = new Crowd(small.part(), 10 * small.count());
            Cost least = cost(small);
            Cost most = cost(large);
            double[] smallMillis = new double[TURNS];
            double[] largeMillis = new double[TURNS];
            for (int turn = -WARM_UP; turn < TURNS; turn++) {
                smallMillis[Math.max(0, turn)] = millis(small);
                largeMillis[Math.max(0, turn)] = millis(large);
            }
            String name = small.part().name().toLowerCase(Locale.ROOT);
            table.add(Table.Row.GROWTH_TIME, name, 0, Meter.median(largeMillis), Meter.median(smallMillis));
            table.add(Table.Row.GROWTH_HEAP, name, 0, most.heapMegabytes(), least.heapMegabytes());
            table.add(Table.Row.GROWTH_FILE, name, 0, most.fileKilobytes(), least.fileKilobytes());
        }
    }

    private static Cost cost(Crowd scene) throws IOException {
        AtomicReference<List<TakePlayer>> players = new AtomicReference<>(play(scene));
        long file = 0;
        for (int i = 0; i < 2; i++) {
            file += Recordings.fileBytes(players.get().get(i).recording().orElseThrow());
        }
        return new Cost(Meter.bytesHeldBy(players) / 1e6, file / 1e3);
    }

    /** Counts the packing thread's time too. */
    private static double millis(Crowd scene) {
        Map<Thread, Double> packers = new HashMap<>(Meter.threadMillis(Ticks.PACKER));
        double packedBefore = Meter.sum(packers);
        double millis = Meter.millis(() -> play(scene));
        packers.putAll(Meter.threadMillis(Ticks.PACKER));
        return millis + Meter.sum(packers) - packedBefore;
    }

    private static List<TakePlayer> play(Crowd scene) {
        TakePlayer first = record(scene, TestScene.FRESH);
        TakePlayer loaded = record(scene, Origin.load(first.run().save(), Ordering.USUAL));
        first.stop().sizes();
        loaded.stop().sizes();
        return List.of(first, loaded);
    }

    private static TakePlayer record(Crowd scene, Origin origin) {
        TakePlayer player = TakePlayer.start(() -> scene, origin);
        player.record();
        IntStream.range(0, TICKS).forEach(tick -> player.step());
        return player;
    }
}
