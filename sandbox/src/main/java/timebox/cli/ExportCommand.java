package timebox.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import timebox.catalog.Source;
import timebox.engine.SceneFailure;
import timebox.engine.SceneInfo;
import timebox.export.Annotations;
import timebox.export.Clip;
import timebox.export.CsvRows;
import timebox.export.Exports;
import timebox.export.ImageSettings;
import timebox.export.Mark;
import timebox.export.ScriptFrames;
import timebox.export.web.Replay;
import timebox.export.web.WebPage;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.lesson.LessonSource;
import timebox.save.SaveWriter;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.history.TakeLine;
import timebox.timeline.history.TakeTree;

@Command(
        name = "export",
        description =
                "Writes a frame as PNG, a range as an animated GIF or a web page, or tracks and watched values as CSV.")
final class ExportCommand implements Callable<Integer> {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,12}):(\\d{1,12})");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,6})[xX×](\\d{1,6})");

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

    @Parameters(paramLabel = "SOURCE", description = "A scene id, a .java scene, a save, a recording or a lesson.")
    private String source = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The file to write: a .png, a .gif, a .csv or a .html.")
    private Path file = Path.of("");

    @Mixin
    private PlayOptions play = new PlayOptions();

    @Option(
            names = "--tick",
            paramLabel = "TICK",
            description = "The one frame to export (default for a PNG: the last).")
    private @Nullable Long tick;

    @Option(names = "--range", paramLabel = "FIRST:LAST", description = "The ticks to export (default: all).")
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

    @Option(
            names = "--theme",
            paramLabel = "NAME",
            description = "light or dark (default: light, and for a web page as the reader's device is set).")
    private String theme = "light";

    @Option(
            names = "--rows",
            paramLabel = "NAME",
            description = "What a CSV lists: all (the default), tracks or watches.")
    private String rows = "all";

    @Option(names = "--bom", description = "Starts a CSV with a byte order mark, so that Excel reads accents.")
    private boolean byteOrderMark;

    @Option(names = "--caption", description = "Shows a demo's captions below a PNG or a GIF.")
    private boolean caption;

    @Option(names = "--ghost", description = "After a load, outlines the run that it interrupted in a PNG or a GIF.")
    private boolean ghost;

    @Option(names = "--cue", description = "Shows a sign at each save and load in a PNG or a GIF.")
    private boolean cue;

    private @Nullable Playback playback;

    @Override
    public Integer call() {
        // Java would otherwise look for the display that a stale DISPLAY variable names.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        ExportFormat format = ExportFormat.of(file);
        refuseWhatDoesNotApply(format);
        if (LessonSource.looksLikeOne(source)
                && main.terminal().catalog().find(source).isEmpty()) {
            refuseWhatALessonLacks(format);
            return LessonExport.write(LessonSource.of(source), pageTheme(), file, main.terminal());
        }
        ImageSettings image = imageSettings(format).with(annotations(format)).telling(main.terminal()::notice);
        CsvRows listed = Arguments.choice("--rows", rows, CsvRows.values());
        try (ExportProgress progress = new ExportProgress(main.terminal().err())) {
            Source opened = main.terminal().open(source, progress);
            Clip clip = clip(opened, format, progress);
            switch (format) {
                case PNG -> Exports.png(clip, image, file);
                case GIF -> Exports.gif(clip, Objects.requireNonNullElse(every, Exports.GIF_STEP), image, file);
                case CSV -> Exports.csv(clip, Objects.requireNonNullElse(every, 1), listed, byteOrderMark, file);
                case HTML -> page(opened, clip).write(file);
            }
        }
        main.terminal().out().println("Wrote " + file);
        return playback == null ? Terminal.DONE : playback.exitCode();
    }

    /** A recording is read as it is, with no need of its scene, unless an option asks to play on from it. */
    private Clip clip(Source opened, ExportFormat format, Progress progress) {
        if (opened instanceof Source.Recorded recorded
                && Objects.requireNonNull(spec.mixins().get("play")).options().stream()
                        .noneMatch(option -> given(option.longestName()))) {
            Recording recording = recorded.recording();
            TakeTree takes = recorded.takes();
            TakeLine line = TakeLine.of(takes, takes.roles().current()).orElseThrow();
            recording.droppedNotice().ifPresent(main.terminal()::notice);
            Range wanted = wanted(format, line.firstTick(), line.lastTick());
            if (caption) {
                main.terminal().notice("--caption shows nothing here, since a recording holds no captions.");
            }
            if (ghost && takes.ghost().isEmpty()) {
                main.terminal().notice("--ghost shows nothing here, since this recording has no second take.");
            }
            // A range that is too long is refused later, and must not be replayed first.
            boolean showsSave = format == ExportFormat.HTML
                    && recording.has(wanted.last())
                    && wanted.last() - wanted.first() <= Replay.MAX_TICKS;
            List<Mark> marks = showsSave ? exactSave(recorded, wanted.last(), progress) : List.of();
            return Clip.of(takes, marks, wanted.first(), wanted.last(), progress);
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
        long ticks = wanted.last() - start;
        return new Clip(wanted.last() - wanted.first(), (step, sink) -> {
            ScriptFrames.Selection selection = new ScriptFrames.Selection(wanted.first() - start, ticks, step);
            ScriptFrames frames = ScriptFrames.listenTo(playback.host(), selection, annotations(format), sink);
            playback.play(ticks, played -> progress.report(played, ticks));
            frames.finish();
        });
    }

    /** Returns the save at a recorded tick, if the scene is here and plays as it did. The page has a preview if not. */
    private List<Mark> exactSave(Source.Recorded recorded, long at, Progress progress) {
        try {
            return recorded.entry().stream()
                    .map(scene -> recorded.open(scene).peek(at, progress).save())
                    .map(save -> Mark.snapshot(at, SaveWriter.pretty(save)))
                    .toList();
        } catch (BadInputException | SceneFailure e) {
            main.terminal().notice("The page shows no exact save of tick " + at + ". " + e.getMessage());
            return List.of();
        }
    }

    private WebPage page(Source opened, Clip clip) {
        Replay replay = Replay.of(clip, clip.ghostLabel(), main.terminal()::notice);
        WebPage.Theme colors = pageTheme();
        if (opened instanceof Source.Recorded recorded) {
            return WebPage.of(recorded.recording().about().title(), "", replay, colors);
        }
        SceneInfo scene = Objects.requireNonNull(playback).player().run().scene();
        return WebPage.of(scene.title(), scene.description(), replay, colors);
    }

    private WebPage.Theme pageTheme() {
        boolean dark = Arguments.choice("--theme", theme, Theme.values()) == Theme.DARK;
        return !given("--theme") ? WebPage.Theme.AUTO : dark ? WebPage.Theme.DARK : WebPage.Theme.LIGHT;
    }

    private void refuseWhatALessonLacks(ExportFormat format) {
        if (format != ExportFormat.HTML) {
            throw new BadInputException("A lesson is exported as a web page. End --out in .html.");
        }
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            if (!option.inherited() && !List.of("--out", "--theme").contains(option.longestName())) {
                throw new BadInputException(option.longestName()
                        + " does not apply to a lesson, whose scripts say what is played. Leave it out.");
            }
        }
    }

    private Annotations annotations(ExportFormat format) {
        return format == ExportFormat.HTML ? Annotations.ALL : new Annotations(caption, ghost, cue);
    }

    private Range wanted(ExportFormat format, long first, long last) {
        if (tick != null) {
            return new Range(tick, tick);
        } else if (range == null) {
            return new Range(format == ExportFormat.PNG ? last : first, last);
        }
        Matcher ends = RANGE.matcher(range);
        if (!ends.matches() || Long.parseLong(ends.group(1)) > Long.parseLong(ends.group(2))) {
            throw new BadInputException(
                    "--range takes a first and a last tick, as in 60:300, not " + Names.quote(range) + ".");
        }
        return new Range(Long.parseLong(ends.group(1)), Long.parseLong(ends.group(2)));
    }

    private ImageSettings imageSettings(ExportFormat format) {
        String wanted = Objects.requireNonNullElse(size, format == ExportFormat.GIF ? "640x360" : "1280x720");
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

    private void refuseWhatDoesNotApply(ExportFormat format) {
        if (tick != null && range != null) {
            throw new BadInputException("--tick and --range both choose the frames. Give one of them.");
        }
        format.refuseOtherFormatsOptions(this::given);
    }

    private boolean given(String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
    }
}
