package timebox.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import timebox.api.LoadOrder;
import timebox.api.internal.DemoScript;
import timebox.io.BadInputException;
import timebox.timeline.DemoPlayer;

/** The options that say how a source is played. */
final class PlayOptions {
    private static final long USUAL_TICKS = 600;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "How many more ticks to play (default: 600, or all of a longer demo). 0 only loads.")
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

    void requireTicksNotNegative() {
        if (ticks != null && ticks < 0) {
            throw new BadInputException("--ticks is " + ticks + ", but cannot be negative.");
        }
    }

    long ticks(@Nullable DemoScript playing) {
        return ticks != null ? ticks : Math.max(USUAL_TICKS, playing == null ? 0 : DemoPlayer.length(playing));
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
