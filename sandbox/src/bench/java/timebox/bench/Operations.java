package timebox.bench;

import java.awt.geom.Rectangle2D;
import java.beans.Expression;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import timebox.api.ScenePlugin;

/**
 * The work that is timed beside the first release, by its name. This class is loaded once beside each build, so it calls
 * Timebox's inside by reflection.
 */
public final class Operations implements Function<String, Runnable> {
    private static final int BODIES = 1000;
    private static final int RECORDED_TICKS = 1200;

    private final RandomGenerator random = new SplittableRandom(1);
    private final Supplier<ScenePlugin> scene;
    private final Path file;
    private final Class<?> players;
    private final Object noHighlights;
    private final Object run;
    private final Object recording;

    /** @param released whether this is beside the first release, in which two classes have other names */
    public Operations(String workload, Path file, boolean released) throws ReflectiveOperationException {
        ScenePlugin plugin = workload.equals("drum") ? Workload.drum(BODIES) : Workload.pile(BODIES);
        scene = () -> plugin;
        this.file = file;
        players = type(released ? "timeline.TimePlayer" : "timeline.TakePlayer");
        noHighlights = constant(released ? "paint.Marks" : "paint.Highlights", "NONE");
        Object player = call(players, "start", scene, call(type("engine.Origin"), "fresh", workload, Map.of(), 1L));
        call(player, "record");
        for (int tick = 0; tick < RECORDED_TICKS; tick++) {
            call(player, "step");
        }
        run = call(player, "run");
        recording = call(player, "stop");
        call(recording, "sizes"); // Waits for the packing thread.
    }

    @Override
    public Runnable apply(String name) {
        return switch (name) {
            case "seek" -> () -> call(recording, "frame", anyTick());
            case "resume" ->
                () -> call(
                        call(players, "open", scene, recording),
                        "resume",
                        anyTick(),
                        constant("timeline.Progress", "NONE"));
            case "paint" -> paint();
            case "save" -> () -> call(type("save.SaveWriter"), "write", call(run, "save"), file);
            case "load" -> this::load;
            default -> throw new IllegalArgumentException(name);
        };
    }

    private long anyTick() {
        return random.nextLong(Report.LANDING_TICKS, RECORDED_TICKS);
    }

    private void load() {
        Object save = call(call(type("save.SaveDocument"), "read", file), "save");
        Object origin = call(type("engine.Origin"), "load", save, constant("engine.Ordering", "USUAL"));
        call(type("engine.Run"), "start", scene, origin);
    }

    private Runnable paint() {
        List<Object> pictures = new ArrayList<>();
        for (long tick = RECORDED_TICKS - 60; tick < RECORDED_TICKS; tick++) {
            pictures.add(call(call(recording, "frame", tick), "picture"));
        }
        Consumer<String> notices = notice -> {};
        Object painter = call(type("paint.Painter"), "new", notices);
        Object view = call(type("paint.Viewport"), "fitting", new Rectangle2D.Double(-25, -25, 85, 50), 1280, 720);
        Object style = call(type("paint.Style"), "standard", false);
        return () -> {
            long tick = anyTick();
            call(painter, "paint", pictures.get((int) tick % pictures.size()), tick, view, style, noHighlights);
        };
    }

    private static Class<?> type(String name) {
        try {
            return Class.forName("timebox." + name);
        } catch (ClassNotFoundException e) {
            throw new LinkageError(name, e);
        }
    }

    private static Object constant(String type, String name) {
        try {
            return type(type).getField(name).get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    private static Object call(Object target, String method, Object... arguments) {
        try {
            return new Expression(target, method, arguments).getValue();
        } catch (Exception e) {
            throw new IllegalStateException(method, e);
        }
    }
}
