package timebox.ui.labs;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import timebox.frame.Inspection;
import timebox.lab.Series;
import timebox.session.Playhead;
import timebox.session.RecordingAnalysis;
import timebox.session.Recordings;
import timebox.timeline.Recording;
import timebox.ui.drawer.Tab;
import timebox.ui.kit.Column;
import timebox.ui.kit.Command;
import timebox.ui.kit.Ui;
import timebox.ui.timeline.TimeCommands;

/** The watched values of the recording against time, each with a switch and its value at the playhead. */
@SuppressWarnings("serial")
public final class PlotsPanel extends Tab {
    private static final double UNREADABLE = 0.0005; // A smaller value is written as 0.

    private record Lines(long firstTick, long lastTick, List<Series> series) {
        static Lines of(Recording recording) {
            return new Lines(
                    recording.firstTick(),
                    recording.lastTick(),
                    Series.watched(recording).stream()
                            .map(series -> series.thinned(Plot.MOST_POINTS))
                            .toList());
        }
    }

    private final Playhead playhead;
    private final RecordingAnalysis<Lines> analysis;
    private final JComponent noRecording;
    private final JComponent nothingWatched;
    private final Plot plot;
    private final Column legend = new Column("6 8 4 4", 2);
    private final JComponent plotted;
    private final Map<String, JLabel> values = new LinkedHashMap<>();
    private final Set<String> switchedOff = new HashSet<>();
    private Lines shown = new Lines(0, 0, List.of());

    public PlotsPanel(
            Playhead playhead,
            RecordingAnalysis.Factory analyses,
            Recordings recordings,
            TimeCommands time,
            Command pickScene) {
        super(playhead);
        this.playhead = playhead;
        analysis = analyses.create(Duration.ofMillis(100), Lines::of, this::refreshIfShowing);
        plot = new Plot("plot", "Watched values against time", UNREADABLE, recordings::goTo);
        plotted = Legends.beside(legend, plot, 220);
        noRecording = placeholder(
                "plots-help",
                "Watched values over time",
                "A plot is drawn from a recording. Record from now on, or rewind to see the run so far.",
                button("plots-record", time.record),
                button("plots-rewind", time.rewind));
        nothingWatched = placeholder(
                "plots-none",
                "This scene watches no values",
                "The Fields tab can plot any number. For one here, call stage.watch(\"score\", () -> score) in build().",
                button("plots-pick-scene", pickScene));
        playhead.watch(now -> now.snapshot().scene().id(), id -> switchedOff.clear());
    }

    @Override
    protected void refresh() {
        List<Inspection.Watched> watches = playhead.frame().inspection().watches();
        if (playhead.snapshot().recording().isEmpty()) {
            display(watches.isEmpty() ? nothingWatched : noRecording);
            return;
        }
        analysis.latest().ifPresent(lines -> {
            display(lines.series().isEmpty() ? nothingWatched : plotted);
            if (!lines.equals(shown)) {
                shown = lines;
                fillLegend();
                draw();
            }
        });
        values.forEach((name, label) -> label.setText(watches.stream()
                .filter(watched -> watched.name().equals(name))
                .map(Inspection.Watched::text)
                .findFirst()
                .orElse("–")));
        plot.mark(Math.min(playhead.tick(), shown.lastTick()));
    }

    private void fillLegend() {
        List<String> names = shown.series().stream().map(Series::name).toList();
        if (names.equals(List.copyOf(values.keySet()))) {
            return;
        }
        legend.removeAll();
        values.clear();
        for (String name : names) {
            JCheckBox box = Ui.named(Ui.noFocusOnClick(new JCheckBox()), "plot-" + name, "Plot " + name);
            box.setText(name);
            box.setToolTipText(Ui.literal(name));
            box.addActionListener(event -> {
                if (box.isSelected()) {
                    switchedOff.remove(name);
                } else {
                    switchedOff.add(name);
                }
                draw();
            });
            JLabel value = Ui.named(Ui.label("", Ui.MUTED), "plot-value-" + name, name + " at the cursor");
            legend.put(new JLabel(new Pen(values.size())), "split 3, growx 0, shrink 0");
            legend.put(box);
            legend.put(value, "growx 0, shrink 0");
            values.put(name, value);
        }
        legend.revalidate();
        legend.repaint();
    }

    private void draw() {
        Arrays.stream(legend.getComponents())
                .filter(JCheckBox.class::isInstance)
                .map(JCheckBox.class::cast)
                .forEach(box -> box.setSelected(!switchedOff.contains(box.getText())));
        plot.show(
                IntStream.range(0, shown.series().size())
                        .mapToObj(i -> new Plot.Line(shown.series().get(i), new Pen(i)))
                        .filter(line -> !switchedOff.contains(line.series().name()))
                        .toList(),
                shown.firstTick(),
                shown.lastTick(),
                "");
    }
}
