package timebox.ui.labs;

import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import timebox.lab.RewindCost;
import timebox.session.Playhead;
import timebox.session.RecordingAnalysis;
import timebox.ui.drawer.Tab;
import timebox.ui.kit.Column;
import timebox.ui.kit.Ui;
import timebox.ui.timeline.TimeCommands;

/**
 * "What does rewinding cost?": the recording's bytes part by part, beside an estimate for a map of objects per frame.
 */
@SuppressWarnings("serial")
public final class CostPanel extends Tab {
    private static final int BAR_STEPS = 200; // Few enough that the smallest part still shows.

    private record Row(JProgressBar bar, JLabel bytes, JLabel each) {}

    private final Playhead playhead;
    private final RecordingAnalysis<RewindCost> analysis;
    private final JComponent placeholder;
    private final JComponent results;
    private final JTextArea summary = Ui.named(Ui.styled(Ui.paragraph(""), "font: bold"), "cost-summary", "Summary");
    private final JPanel table = new JPanel(
            new MigLayout("insets 0, gap 12 1, wrap 4, novisualpadding", "[][20:20,grow,fill][right][right]"));
    private final Map<String, Row> rows = new HashMap<>();
    private @Nullable RewindCost shown;

    public CostPanel(Playhead playhead, RecordingAnalysis.Factory analyses, TimeCommands time) {
        super(playhead);
        this.playhead = playhead;
        analysis = analyses.create(Duration.ofSeconds(1), RewindCost::of, this::refreshIfShowing);
        placeholder = placeholder(
                "cost-help",
                "What does rewinding cost?",
                "Make a recording, and see its bytes part by part, beside those that the obvious way would take: a map"
                        + " of every object for every frame.",
                button("cost-record", time.record),
                button("cost-rewind", time.rewind));
        Column column = new Column("6 10 4 10", 3);
        column.put(summary);
        column.put(table);
        column.put(Ui.named(
                Ui.styled(
                        Ui.paragraph("The estimate takes " + RewindCost.BYTES_AN_OBJECT_IN_A_MAP
                                + " bytes for a body's entry in each frame's map. Nothing builds those maps."),
                        Ui.MUTED),
                "cost-note",
                "About the estimate"));
        results = column.scrolling();
        table.add(Ui.label("PER BODY", Ui.HEADING), "skip 3");
        table.add(Ui.label("SIZE", Ui.HEADING), "skip 2");
        table.add(Ui.label("AND FRAME", Ui.HEADING));
    }

    @Override
    protected void refresh() {
        if (playhead.snapshot().recording().isEmpty()) {
            display(placeholder);
            return;
        }
        analysis.latest().ifPresent(cost -> {
            if (!cost.equals(shown)) {
                shown = cost;
                fill(cost);
            }
            display(results);
        });
    }

    private void fill(RewindCost cost) {
        double ratio = (double) cost.estimateForMaps() / cost.total();
        summary.setText(cost.frames() + (cost.frames() == 1 ? " frame: " : " frames: ") + Ui.bytes(cost.total())
                + ". "
                + (ratio >= 1.5
                        ? "A map of objects per frame would take about " + Plot.number(Math.rint(ratio))
                                + " times as much."
                        : "Maps of objects would take hardly more, if not less: there are few bodies or frames."));
        fill("cost-maps", RewindCost.ESTIMATE_NAME, cost.estimateForMaps(), cost, true);
        fill("cost-total", "This recording", cost.total(), cost, true);
        for (int i = 0; i < cost.parts().size(); i++) {
            RewindCost.Part part = cost.parts().get(i);
            fill("cost-part-" + i, part.name(), part.bytes(), cost, false);
        }
    }

    private void fill(String name, String title, long bytes, RewindCost cost, boolean whole) {
        Row row = rows.computeIfAbsent(name, unused -> addRow(name, title, whole));
        double most = Math.max(cost.total(), cost.estimateForMaps());
        row.bar().setValue((int) Math.ceil(BAR_STEPS * (bytes / most)));
        row.bytes().setText(Ui.bytes(bytes));
        row.each()
                .setText(
                        cost.objectFrames() == 0
                                ? "–"
                                : String.format(Locale.ROOT, "%.2f B", (double) bytes / cost.objectFrames()));
    }

    private Row addRow(String name, String title, boolean whole) {
        String style = whole ? "font: bold" : "";
        Row row = new Row(
                Ui.named(new JProgressBar(0, BAR_STEPS), name + "-bar", title + ", against the largest"),
                Ui.named(Ui.label("", style), name, title + ": size"),
                Ui.named(Ui.label("", style), name + "-each", title + ": bytes per body and frame"));
        Ui.styled(row.bar(), "arc: 0; background: $Panel.background");
        table.add(Ui.label(title), whole ? "wmin 0" : "wmin 0, gapleft 14");
        table.add(row.bar(), "h 10!");
        table.add(row.bytes());
        table.add(row.each());
        return row;
    }
}
