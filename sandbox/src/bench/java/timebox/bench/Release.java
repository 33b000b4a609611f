package timebox.bench;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Times this build beside the jar of the first release, in one JVM. The two take turns, and do the same work. */
final class Release {
    private record Timed(Table.Row row, String operation, int turns) {}

    private static final List<Timed> TIMED = List.of(
            new Timed(Table.Row.SEEK_RELEASE, "seek", 600),
            new Timed(Table.Row.RESUME_RELEASE, "resume", 24),
            new Timed(Table.Row.PAINT_RELEASE, "paint", 600),
            new Timed(Table.Row.SAVE_RELEASE, "save", 300),
            new Timed(Table.Row.LOAD_RELEASE, "load", 300));

    private Release() {}

    /** Returns the jar that {@code -Dbench.release} names. */
    static Path jar() {
        Path jar = Path.of(System.getProperty("bench.release", ""));
        if (!Files.isRegularFile(jar)) {
            throw new IllegalArgumentException(
                    "Give the full path of the first release's jar as -Dbench.release=FILE.");
        }
        return jar;
    }

    static void measure(Table table) throws IOException, ReflectiveOperationException {
        URL[] path = {jar().toUri().toURL(), home(Workload.class), home(org.dyn4j.world.World.class)};
        Path folder = Files.createTempDirectory("timebox-bench");
        try (URLClassLoader release = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            for (String workload : List.of("pile", "drum")) {
                var ours = new Operations(workload, folder.resolve("ours.json"), false);
                var theirs = operations(release, workload, folder.resolve("theirs.json"));
                for (Timed timed : TIMED) {
                    compare(timed, workload, ours.apply(timed.operation()), theirs.apply(timed.operation()), table);
                }
            }
        } finally {
            Meter.delete(folder);
        }
    }

    private static URL home(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    @SuppressWarnings("unchecked") // The release's copy of the class is another type, with the same interface.
    private static Function<String, Runnable> operations(ClassLoader release, String workload, Path file)
            throws ReflectiveOperationException {
        return (Function<String, Runnable>) release.loadClass(Operations.class.getName())
                .getConstructor(String.class, Path.class, boolean.class)
                .newInstance(workload, file, true);
    }

    /** A first half as many turns warms the code up. */
    private static void compare(Timed timed, String workload, Runnable ours, Runnable theirs, Table table) {
        double[] ourMillis = new double[timed.turns()];
        double[] theirMillis = new double[timed.turns()];
        for (int turn = -timed.turns() / 2; turn < timed.turns(); turn++) {
            ourMillis[Math.max(0, turn)] = Meter.millis(ours);
            theirMillis[Math.max(0, turn)] = Meter.millis(theirs);
        }
        table.add(timed.row(), workload, 1000, Meter.median(ourMillis), Meter.median(theirMillis));
    }
}
