package timebox.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Times the command that audits the starter scene by the clock, beside the first release's. */
final class AuditTime {
    private static final int TURNS = 5;

    private AuditTime() {}

    static void measure(Table table) throws IOException {
        Path folder = Files.createTempDirectory("timebox-bench");
        try {
            Path scene = folder.resolve("Tower.java");
            run(Release.jar(), "new", scene);
            double[] ours = new double[TURNS];
            double[] theirs = new double[TURNS];
            for (int turn = 0; turn < TURNS; turn++) {
                ours[turn] = run(Path.of("../target/timebox.jar"), "audit", scene);
                theirs[turn] = run(Release.jar(), "audit", scene);
            }
            table.add(Table.Row.AUDIT, "starter", 0, Meter.median(ours), Meter.median(theirs));
        } finally {
            Meter.delete(folder);
        }
    }

    /** Returns the milliseconds that a command takes. */
    private static double run(Path jar, String command, Path scene) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        long start = System.nanoTime();
        Process process = new ProcessBuilder(java, "-jar", jar.toString(), command, scene.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (process.onExit().join().exitValue() != 0) {
            throw new IllegalStateException(jar + " failed at " + command + ".");
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
