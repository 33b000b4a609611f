package timebox.ui;

import com.formdev.flatlaf.FlatLaf;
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
import timebox.api.internal.DemoScript;
import timebox.engine.SceneInfo;
import timebox.export.CsvRows;
import timebox.export.Exports;
import timebox.export.ImageSettings;
import timebox.export.web.Replay;
import timebox.export.web.WebPage;
import timebox.paint.Viewport;
import timebox.session.Exporter;
import timebox.session.OpenScene;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.session.Session;
import timebox.timeline.history.TakeLine;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Ui;

/** The commands that export what the window shows, and the dialogs that ask which part of it. */
final class ExportCommands {
    private static final int PNG_WIDTH = 1600;
    private static final int GIF_WIDTH = 800;

    final List<Command> all;

    private final Playhead playhead;
    private final Recordings recordings;
    private final Exporter exporter;
    private final Dialogs dialogs;
    private final CanvasPane canvas;

    ExportCommands(Commands commands, Session session, Command lessonPage, Dialogs dialogs, CanvasPane canvas) {
        playhead = session.playhead();
        recordings = session.recordings();
        exporter = session.exporter();
        this.dialogs = dialogs;
        this.canvas = canvas;
        BooleanSupplier anything = () -> !playhead.snapshot().scene().id().isEmpty();
        all = List.of(
                commands.add("export-html", "A range or a demo as a web page…", this::page)
                        .when(anything),
                lessonPage,
                commands.add("export-png", "This frame as PNG…", this::png)
                        .key("ctrl E")
                        .when(anything),
                commands.add("export-gif", "A range or a demo as animated GIF…", this::gif)
                        .when(anything),
                commands.add("export-csv", "Tracks and watched values as CSV…", this::csv)
                        .when(anything));
    }

    private void page() {
        OpenScene scene = playhead.snapshot().scene();
        String about = scene.info() == null ? "" : scene.info().description();
        askForSubject(
                "Export a web page",
                Optional.empty(),
                subject -> write(
                        subject,
                        "Web page",
                        ".html",
                        (clip, shown, file) -> WebPage.of(
                                        scene.title(),
                                        about,
                                        Replay.of(clip, clip.ghostLabel(), alreadyTold -> {}),
                                        WebPage.Theme.AUTO)
                                .write(file)));
    }

    private void png() {
        ImageSettings image = imageSettings(PNG_WIDTH);
        write(
                exporter.thisFrame(),
                "PNG image",
                "-" + playhead.tick() + ".png",
                (clip, shown, file) -> Exports.png(clip, image.with(shown), file));
    }

    private void gif() {
        ImageSettings image = imageSettings(GIF_WIDTH);
        askForSubject(
                "Export a GIF",
                Optional.empty(),
                subject -> write(
                        subject,
                        "GIF animation",
                        ".gif",
                        (clip, shown, file) -> Exports.gif(clip, Exports.GIF_STEP, image.with(shown), file)));
    }

    private void csv() {
        List<CsvRows> choices = List.of(CsvRows.values());
        JComboBox<String> rows = Ui.named(
                new JComboBox<>(choices.stream().map(ExportCommands::describe).toArray(String[]::new)),
                "export-rows",
                "What the table holds");
        askForSubject("Export a table", Optional.of(rows), subject -> {
            CsvRows chosen = choices.get(rows.getSelectedIndex());
            write(subject, "CSV table", ".csv", (clip, shown, file) -> Exports.csv(clip, 1, chosen, true, file));
        });
    }

    private static String describe(CsvRows rows) {
        return switch (rows) {
            case ALL -> "Poses and watched values";
            case TRACKS -> "Poses only";
            case WATCHES -> "Watched values only";
        };
    }

    private void askForSubject(String title, Optional<JComponent> rows, Consumer<Exporter.Subject> then) {
        SceneInfo scene = playhead.snapshot().scene().info();
        List<DemoScript> demos = scene == null ? List.of() : scene.demos();
        recordings
                .startScrubbing()
                .thenRun(() -> playhead.line().ifPresent(line -> {
                    JComboBox<String> what =
                            Ui.named(new JComboBox<>(new String[] {"The recording"}), "export-what", "What to export");
                    demos.forEach(demo -> what.addItem("The demo: " + demo.title()));
                    JSpinner first = frameSpinner(line, line.firstTick(), "export-first", "First frame");
                    JSpinner last = frameSpinner(line, line.lastTick(), "export-last", "Last frame");
                    what.addActionListener(event ->
                            Stream.of(first, last).forEach(end -> end.setEnabled(what.getSelectedIndex() == 0)));
                    JPanel form = new JPanel(new MigLayout("insets 0, wrap 2", "[][140::,fill]"));
                    Stream.of(Ui.label("What"), what, Ui.label("First frame"), first, Ui.label("Last frame"), last)
                            .forEach(form::add);
                    rows.ifPresent(
                            control -> Stream.of(Ui.label("Rows"), control).forEach(form::add));
                    form.add(
                            Ui.label(
                                    "The cursor is at frame " + playhead.tick() + ". There are 60 frames a second.",
                                    Ui.MUTED),
                            "span");
                    if (dialogs.choose(title, form, "Export…") == 0) {
                        long from = ((Number) first.getValue()).longValue();
                        long to = ((Number) last.getValue()).longValue();
                        then.accept(
                                what.getSelectedIndex() == 0
                                        ? exporter.range(Math.min(from, to), Math.max(from, to))
                                        : new Exporter.Demo(demos.get(what.getSelectedIndex() - 1)));
                    }
                }));
    }

    private static JSpinner frameSpinner(TakeLine line, long value, String id, String spoken) {
        return Ui.named(
                new JSpinner(new SpinnerNumberModel(
                        Long.valueOf(value),
                        Long.valueOf(line.firstTick()),
                        Long.valueOf(line.lastTick()),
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

    private void write(Exporter.Subject subject, String kind, String ending, Exporter.Format format) {
        dialogs.saveFile("Export", kind, playhead.snapshot().scene().id() + ending)
                .ifPresent(file -> exporter.write(subject, format, file));
    }
}
