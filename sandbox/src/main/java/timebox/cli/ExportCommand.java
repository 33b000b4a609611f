package timebox.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import timebox.catalog.Source;
import timebox.export.Clip;
import timebox.export.CsvRows;
import timebox.export.Exports;
import timebox.export.ImageSettings;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.timeline.Progress;
import timebox.timeline.Recording;

@Command(
        name = "export",
        description = "Writes a frame as PNG, a range as an animated GIF, or tracks and watched values as CSV.")
final class ExportCommand implements Callable<Integer> {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,12}):(\\d{1,12})");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,6})[xX×](\\d{1,6})");

    private enum Format {
        PNG,
        GIF,
        CSV
    }

    private enum Theme {
        LIGHT,
        DARK
    }

    /** Ticks, both included. */
    private record Range(long first, long last) {}

    @ParentCommand
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private Terminal.Owner main;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Parameters(paramLabel = "SOURCE", description = "A scene id, a .java scene, a save or a recording.")
    private String source = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The file to write: a .png, a .gif or a .csv.")
    private Path file = Path.of("");

    @Mixin
    private PlayOptions play = new PlayOptions();

    @Option(
            names = "--tick",
            paramLabel = "TICK",
            description = "The one frame to export (default for a PNG: the last).")
    private @Nullable Long tick;

    @Option(
            names = "--range",
            paramLabel = "FIRST:LAST",
            description = "The ticks to export (default for a GIF or a CSV: all).")
    private @Nullable String range;

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "Exports every Nth tick (default: 2 for a GIF, 1 for a CSV).")
    private @Nullable Integer every;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The size in pixels (default: 1280x720 for a PNG, 640x360 for a GIF).")
    private @Nullable String size;

    @Option(names = "--theme", paramLabel = "NAME", description = "light (the default) or dark.")
    private String theme = "light";

    @Option(
            names = "--rows",
            paramLabel = "NAME",
            description = "What a CSV lists: all (the default), tracks or watches.")
    private String rows = "all";

    private @Nullable Playback playback;

    @Override
    public Integer call() {
        // Java would otherwise look for the display that a stale DISPLAY variable names.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        Format format = format();
        refuseWhatDoesNotApply(format);
        ImageSettings shot = shot(format).telling(main.terminal()::notice);
        CsvRows listed = Arguments.choice("--rows", rows, CsvRows.values());
        try (ExportProgress progress = new ExportProgress(main.terminal().err())) {
            Clip clip = clip(main.terminal().open(source, progress), format, progress);
            switch (format) {
                case PNG -> clip.play(1, frame -> Exports.png(frame, shot, file));
                case GIF -> Exports.gif(clip, Objects.requireNonNullElse(every, Exports.GIF_STEP), shot, file);
                case CSV -> Exports.csv(clip, Objects.requireNonNullElse(every, 1), listed, file);
            }
        }
        main.terminal().out().println("Wrote " + file);
        return playback == null ? Terminal.DONE : playback.exitCode();
    }

    /** A recording is read as it is, with no need of its scene, unless an option asks to play on from it. */
    private Clip clip(Source opened, Format format, Progress progress) {
        if (opened instanceof Source.Recorded recorded
                && Objects.requireNonNull(spec.mixins().get("play")).options().stream()
                        .noneMatch(option -> given(option.longestName()))) {
            Recording recording = recorded.recording();
            Range wanted = wanted(format, recording.firstTick(), recording.lastTick());
            return Clip.of(recording, wanted.first(), wanted.last(), progress);
        }
        Playback playback = new Playback(opened, play, false, Playback.Listener.NONE, main.terminal());
        this.playback = playback;
        long start = playback.player().run().tick();
        long end = start + Math.min(playback.length(), Long.MAX_VALUE - start);
        Range wanted = wanted(format, start, end);
        if (wanted.first() < start || (given("--ticks") && wanted.last() > end)) {
            throw new BadInputException("Tick " + (wanted.first() < start ? wanted.first() : wanted.last())
                    + " is not in this run, which "
                    + (given("--ticks") ? "goes from tick " + start + " to " + end : "starts at tick " + start) + ".");
        }
        // A demo's load turns the run's own tick back, so frames are numbered by how many have been played.
        return (step, sink) -> playback.play(wanted.last() - start, played -> {
            progress.report(played, wanted.last() - start);
            long intoRange = start + played - wanted.first();
            if (intoRange >= 0 && intoRange % step == 0) {
                sink.accept(playback.player().run().frame());
            }
        });
    }

    private Range wanted(Format format, long first, long last) {
        if (tick != null) {
            return new Range(tick, tick);
        } else if (range == null) {
            return new Range(format == Format.PNG ? last : first, last);
        }
        Matcher ends = RANGE.matcher(range);
        if (!ends.matches() || Long.parseLong(ends.group(1)) > Long.parseLong(ends.group(2))) {
            throw new BadInputException(
                    "--range takes a first and a last tick, as in 60:300, not " + Names.quote(range) + ".");
        }
        return new Range(Long.parseLong(ends.group(1)), Long.parseLong(ends.group(2)));
    }

    private Format format() {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Arrays.stream(Format.values())
                .filter(format -> name.endsWith("." + format))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "--out is " + file + ", but must end in .png, .gif or .csv, which chooses the format."));
    }

    private ImageSettings shot(Format format) {
        String wanted = Objects.requireNonNullElse(size, format == Format.GIF ? "640x360" : "1280x720");
        Matcher sides = SIZE.matcher(wanted);
        if (!sides.matches()) {
            throw new BadInputException(
                    "--size takes a width and a height in pixels, as in 800x450, not " + Names.quote(wanted) + ".");
        }
        return ImageSettings.of(
                Integer.parseInt(sides.group(1)),
                Integer.parseInt(sides.group(2)),
                Arguments.choice("--theme", theme, Theme.values()) == Theme.DARK);
    }

    private void refuseWhatDoesNotApply(Format format) {
        if (tick != null && range != null) {
            throw new BadInputException("--tick and --range both choose the frames. Give one of them.");
        }
        List<String> foreign = switch (format) {
            case PNG -> List.of("--range", "--every", "--rows");
            case GIF -> List.of("--rows");
            case CSV -> List.of("--size", "--theme");
        };
        for (String option : foreign) {
            if (given(option)) {
                throw new BadInputException(
                        option + " does not apply to a " + format + ". Leave it out, or give --out another extension.");
            }
        }
    }

    private boolean given(String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
    }
}
