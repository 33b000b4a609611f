package timebox.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import timebox.api.LoadOrder;
import timebox.catalog.SceneEntry;
import timebox.catalog.Source;
import timebox.io.BadInputException;
import timebox.script.Script;

/** The options that say how a source is played. */
final class PlayOptions {
    private static final long USUAL_TICKS = 600;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description =
                    "How many more ticks to play (default: 600, all of a longer demo, or just the script). 0 only loads.")
    private @Nullable Long ticks;

    @Mixin
    private SceneOptions scene = new SceneOptions();

    @Option(names = "--demo", paramLabel = "NAME", description = "Plays one of the scene's demos.")
    private @Nullable String demo;

    @Option(
            names = "--from",
            paramLabel = "TICK",
            description = "Resumes a recording there (default: at its end), and replays its later inputs.")
    private @Nullable Long from;

    @Option(
            names = "--order",
            paramLabel = "NAME",
            description = "The order of a load: holders-first (the default), pickups-first, shuffled, late or never.")
    private @Nullable String order;

    void refuseWhatDoesNotApplyTo(Source source) {
        if (ticks != null && ticks < 0) {
            throw new BadInputException("--ticks is " + ticks + ", but cannot be negative.");
        }
        if (demo != null && scene.script().isPresent()) {
            throw new BadInputException("--demo and --script each give the steps to play. Give one of them.");
        }
        if (!(source instanceof Source.Scene)) {
            String what = source instanceof Source.Saved ? "a save" : "a recording";
            scene.refuseSetUp(what);
            if (demo != null) {
                throw new BadInputException(
                        "--demo plays a scene from its start, so it cannot be used with " + what + ".");
            }
        }
        if (from != null && !(source instanceof Source.Recorded)) {
            throw new BadInputException("--from resumes a recording, and this is not one. Make one with --record.");
        }
    }

    /** Returns the script of {@code --demo} or {@code --script}, or an empty one. */
    Script script(SceneEntry played) {
        return demo == null
                ? scene.script().orElse(Script.EMPTY)
                : Script.of(played.info().demo(demo));
    }

    long ticks(Script playing) {
        if (ticks != null) {
            return ticks;
        }
        return scene.script().isPresent() ? playing.ticks() : Math.max(USUAL_TICKS, playing.ticks());
    }

    SceneOptions scene() {
        return scene;
    }

    Optional<String> demo() {
        return Optional.ofNullable(demo);
    }

    Optional<Long> from() {
        return Optional.ofNullable(from);
    }

    Optional<LoadOrder> order() {
        return Optional.ofNullable(order).map(name -> Arguments.choice("--order", name, LoadOrder.values()));
    }
}
