package timebox.bench;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * Times the real window by the clock, beside the first release's, by watching the screen. It needs a display on which
 * nothing else moves, such as Xvfb's.
 */
final class Launches {
    private static final int TURNS = 5;
    private static final int RELOADS = 5; // in each launch
    private static final int LOOK_MILLIS = 20;
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final List<Integer> COLORS = List.of(0xfe01fd, 0x01fe02);

    private static final String SCENE = """
            import timebox.api.*;

            public class Wall implements ScenePlugin {
                public String id() { return "wall"; }
                public String title() { return "Wall"; }
                public void build(Stage stage) {
                    stage.box("wall", 8, 8).color("#%06x").kinematic().spin(1).add();
                }
            }
            """;

    private final Robot robot = new Robot();
    private final Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());

    private Launches() throws AWTException {}

    static void measure(Table table) throws AWTException, IOException {
        Launches launches = new Launches();
        List<Path> jars = List.of(Path.of("../target/timebox.jar"), Release.jar());
        double[][] moving = new double[2][TURNS];
        double[][] reloaded = new double[2][TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            for (int i = 0; i < 2; i++) {
                Path home = Files.createTempDirectory("timebox-bench");
                moving[i][turn] = launches.untilItMoves(jars.get(i), home);
                reloaded[i][turn] = launches.untilItReloads(jars.get(i), home);
                Meter.delete(home);
            }
        }
        table.add(Table.Row.LAUNCH, "window", 0, Meter.median(moving[0]), Meter.median(moving[1]));
        table.add(Table.Row.RELOAD, "window", 0, Meter.median(reloaded[0]), Meter.median(reloaded[1]));
    }

    /** A window that is only being laid out changes twice or so; a scene that moves changes at every look. */
    private double untilItMoves(Path jar, Path home) throws IOException {
        long start = System.nanoTime();
        Process window = launch(jar, home, "falling");
        try {
            long firstChange = 0;
            int[] before = look();
            for (int changes = 0; changes < 10; ) {
                int[] last = before;
                long waitedFrom = System.nanoTime();
                before = await(pixels -> !Arrays.equals(pixels, last));
                boolean goesOn = changes > 0 && System.nanoTime() - waitedFrom < 200e6;
                firstChange = goesOn ? firstChange : System.nanoTime();
                changes = goesOn ? changes + 1 : 1;
            }
            return (firstChange - start) / 1e6;
        } finally {
            window.destroyForcibly().onExit().join();
        }
    }

    /** Returns the mean time from writing a scene in another colour to seeing that colour. */
    private double untilItReloads(Path jar, Path home) throws IOException {
        Path scene = Files.writeString(home.resolve("Wall.java"), SCENE.formatted(COLORS.get(0)));
        Process window = launch(jar, home, scene.toString());
        try {
            await(shows(COLORS.get(0)));
            double millis = 0;
            for (int edit = 1; edit <= RELOADS; edit++) {
                robot.delay(1000 + 130 * edit); // An author does not save in step with a watcher's timer.
                long start = System.nanoTime();
                Files.writeString(scene, SCENE.formatted(COLORS.get(edit % 2)));
                await(shows(COLORS.get(edit % 2)));
                millis += (System.nanoTime() - start) / 1e6;
            }
            return millis / RELOADS;
        } finally {
            window.destroyForcibly().onExit().join();
        }
    }

    private static Process launch(Path jar, Path home, String source) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(java, "-Duser.home=" + home, "-jar", jar.toString(), source);
        List.of("TIMEBOX_HOME", "XDG_DATA_HOME", "APPDATA")
                .forEach(name -> builder.environment().put(name, home.toString()));
        return builder.inheritIO().start();
    }

    private static Predicate<int[]> shows(int color) {
        return pixels -> Arrays.stream(pixels)
                        .filter(pixel -> (pixel & 0xffffff) == color)
                        .count()
                > 2000;
    }

    private int[] await(Predicate<int[]> seen) {
        long start = System.nanoTime();
        while (System.nanoTime() - start < PATIENCE.toNanos()) {
            int[] pixels = look();
            if (seen.test(pixels)) {
                return pixels;
            }
            robot.delay(LOOK_MILLIS);
        }
        throw new IllegalStateException("The window did not show what was awaited.");
    }

    /** Returns the pixels of a patch of the screen that lies on the canvas. */
    private int[] look() {
        BufferedImage patch = robot.createScreenCapture(
                new Rectangle(screen.width * 3 / 10, screen.height / 4, screen.width / 4, screen.height / 3));
        return patch.getRGB(0, 0, patch.getWidth(), patch.getHeight(), null, 0, patch.getWidth());
    }
}
