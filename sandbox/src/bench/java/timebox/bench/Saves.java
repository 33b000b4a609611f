package timebox.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;

/**
 * Times a save to a file, with its backup, and a load from that file, at two sizes. The ratio is near its target, and
 * JMH's forks differ by more than the gap, so the sizes take turns, each with the same number of bodies in a turn.
 */
final class Saves {
    private static final int SMALL = 500;
    private static final int LARGE = 5000;
    private static final int WARM_UP = 20; // turns
    private static final int TURNS = 120;
    private static final int MOST_GARBAGE = 2000; // blocks of 64 KiB, about what one turn allocates

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from leaving the garbage out.
    private static volatile byte[] garbage;

    private record Subject(Workload pile, Run run, Path file) {
        static Subject of(int bodies, Path folder) {
            Workload pile = Workload.pile(bodies);
            return new Subject(pile, pile.landed(), folder.resolve(bodies + ".json"));
        }

        void save() {
            SaveWriter.write(run.save(), file);
        }

        void load() {
            Run.start(() -> pile, Origin.load(SaveDocument.read(file).save(), Ordering.USUAL));
        }
    }

    private static final class Cost {
        double millis;
        double collecting; // the part of the milliseconds that went to garbage collection
        double megabytes;

        void add(Runnable work, int times) {
            long before = Meter.bytesAllocated();
            double collectedBefore = Meter.collectionMillis();
            millis += Meter.millis(() -> IntStream.range(0, times).forEach(time -> work.run())) / times / TURNS;
            collecting += (Meter.collectionMillis() - collectedBefore) / times / TURNS;
            megabytes += (Meter.bytesAllocated() - before) / 1e6 / times / TURNS;
        }
    }

    private Saves() {}

    static void measure(Table table) throws IOException {
        Path folder = Files.createTempDirectory("timebox-bench");
        Subject small = Subject.of(SMALL, folder);
        Subject large = Subject.of(LARGE, folder);
        compare("Save", small::save, large::save, table, Table.Row.SAVE_TIME, Table.Row.SAVE_MEMORY);
        compare("Load", small::load, large::load, table, Table.Row.LOAD_TIME, Table.Row.LOAD_MEMORY);
        System.out.printf(
                Locale.ROOT,
                "A save takes %.2f MB at %d bodies, and %.2f MB at %d%n",
                Files.size(small.file()) / 1e6,
                SMALL,
                Files.size(large.file()) / 1e6,
                LARGE);
        Meter.delete(folder);
    }

    private static void compare(
            String name, Runnable small, Runnable large, Table table, Table.Row time, Table.Row memory) {
        Cost ofSmall = new Cost();
        Cost ofLarge = new Cost();
        RandomGenerator random = new SplittableRandom(1);
        for (int turn = -WARM_UP; turn < TURNS; turn++) {
            // Without this, collections fall into step with the turns, and always meet a cheap or a dear moment.
            for (int block = random.nextInt(MOST_GARBAGE); block > 0; block--) {
                garbage = new byte[1 << 16];
            }
            (turn < 0 ? new Cost() : ofSmall).add(small, LARGE / SMALL);
            (turn < 0 ? new Cost() : ofLarge).add(large, 1);
        }
        System.out.printf(
                Locale.ROOT,
                "%s: collecting garbage takes %.2f ms at %d bodies and %.2f ms at %d; without it, the ratio is %.1f%n",
                name,
                ofSmall.collecting,
                SMALL,
                ofLarge.collecting,
                LARGE,
                (ofLarge.millis - ofLarge.collecting) / (ofSmall.millis - ofSmall.collecting));
        table.add(time, LARGE, ofLarge.millis, ofSmall.millis);
        table.add(memory, LARGE, ofLarge.megabytes, ofSmall.megabytes);
    }
}
