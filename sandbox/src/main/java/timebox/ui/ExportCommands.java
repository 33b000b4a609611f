package timebox.ui;

import com.formdev.flatlaf.FlatLaf;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;
import timebox.export.Clip;
import timebox.export.CsvRows;
import timebox.export.Exports;
import timebox.export.ImageSettings;
import timebox.frame.Frame;
import timebox.io.TextFiles;
import timebox.paint.Viewport;
import timebox.session.BackgroundTasks;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Ui;

/** Exports what the window shows: a frame as PNG, or a range of the recording as GIF or CSV. */
final class ExportCommands {
    private static final int PNG_WIDTH = 1600;
    private static final int GIF_WIDTH = 800;

    private record Range(Recording recording, long first, long last) {
        Clip clip(Progress progress) {
            return Clip.of(recording, first, last, progress);
        }
    }

    private interface Export {
        void write(Path file, Progress progress);
    }

    final List<Command> all;

    private final Playhead playhead;
    private final Recordings recordings;
    private final BackgroundTasks tasks;
    private final Dialogs dialogs;
    private final Messages messages;

    private final CanvasPane canvas;

    ExportCommands(
            Commands commands,
            Playhead playhead,
            Recordings recordings,
            BackgroundTasks tasks,
            Dialogs dialogs,
            Messages messages,
            CanvasPane canvas) {
        this.playhead = playhead;
        this.recordings = recordings;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.messages = messages;

        this.canvas = canvas;
        BooleanSupplier anything = () -> !playhead.snapshot().scene().id().isEmpty();
        all = List.of(
                commands.add("export-png", "This frame as PNG…", this::png)
                        .key("ctrl E")
                        .when(anything),
                commands.add("export-gif", "A range as animated GIF…", this::gif)
                        .when(anything),
                commands.add("export-csv", "Tracks and watched values as CSV…", this::csv)
                        .when(anything));
    }

    private void png() {
        Frame frame = new Frame(playhead.tick(), playhead.picture(), playhead.inspection(), List.of());
        ImageSettings image = imageSettings(PNG_WIDTH);
        write("PNG image", "-" + frame.tick() + ".png", (file, progress) -> Exports.png(Clip.of(frame), image, file));
    }

    private void gif() {
        ImageSettings image = imageSettings(GIF_WIDTH);
        askForRange(
                "Export a GIF",
                Optional.empty(),
                range -> write(
                        "GIF animation",
                        ".gif",
                        (file, progress) -> Exports.gif(range.clip(progress), Exports.GIF_STEP, image, file)));
    }

    private void csv() {
        List<CsvRows> choices = List.of(CsvRows.values());
        JComboBox<String> rows = Ui.named(
                new JComboBox<>(choices.stream().map(ExportCommands::describe).toArray(String[]::new)),
                "export-rows",
                "What the table holds");
        askForRange("Export a table", Optional.of(rows), range -> {
            CsvRows chosen = choices.get(rows.getSelectedIndex());
            write("CSV table", ".csv", (file, progress) -> Exports.csv(range.clip(progress), 1, chosen, true, file));
        });
    }

    private static String describe(CsvRows rows) {
        return switch (rows) {
            case ALL -> "Poses and watched values";
            case TRACKS -> "Poses only";
            case WATCHES -> "Watched values only";
        };
    }

    private void askForRange(String title, Optional<JComponent> extra, Consumer<Range> then) {
        recordings
                .startScrubbing()
                .thenRun(() -> playhead.scrubbed().ifPresent(recording -> {
                    JSpinner first = frameSpinner(recording, recording.firstTick(), "export-first", "First frame");
                    JSpinner last = frameSpinner(recording, recording.lastTick(), "export-last", "Last frame");
                    JPanel form = new JPanel(new MigLayout("insets 0, wrap 2", "[][140,fill]"));
                    Stream.of(Ui.label("First frame"), first, Ui.label("Last frame"), last)
                            .forEach(form::add);
                    extra.ifPresent(
                            control -> Stream.of(Ui.label("Rows"), control).forEach(form::add));
                    form.add(
                            Ui.label(
                                    "The cursor is at frame " + playhead.tick() + ". There are 60 frames a second.",
                                    Ui.MUTED),
                            "span");
                    if (dialogs.choose(title, form, "Export…") == 0) {
                        long from = ((Number) first.getValue()).longValue();
                        long to = ((Number) last.getValue()).longValue();
                        then.accept(new Range(recording, Math.min(from, to), Math.max(from, to)));
                    }
                }));
    }

    private static JSpinner frameSpinner(Recording recording, long value, String id, String spoken) {
        return Ui.named(
                new JSpinner(new SpinnerNumberModel(
                        Long.valueOf(value),
                        Long.valueOf(recording.firstTick()),
                        Long.valueOf(recording.lastTick()),
                        Long.valueOf(1))),
                id,
                spoken);
    }

    /** Returns the settings for an image of what the canvas shows, in its proportions. */
    private ImageSettings imageSettings(int width) {
        Viewport view = canvas.view().viewport();
        int height = Math.max(width / 4, Math.min(2 * width, width * view.height() / Math.max(1, view.width())));
        return ImageSettings.of(width, height, FlatLaf.isLafDark()).showing(view);
    }

    private void write(String kind, String ending, Export export) {
        dialogs.saveFile("Export", kind, playhead.snapshot().scene().id() + ending)
                .ifPresent(file -> tasks.run(
                                "Exporting " + TextFiles.nameOf(file), progress -> export.write(file, progress))
                        .thenRun(() -> messages.post(Message.info("Exported to " + file + "."))));
    }
}
