package timebox.ui.timeline;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import javax.swing.UIManager;
import timebox.frame.Inspection;
import timebox.inspect.history.FieldPlot;
import timebox.session.FieldPlots;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/** A row for each plotted field, with its value under the cursor. A click or a drag seeks. */
@SuppressWarnings("serial")
final class PlotsView extends AxisView {
    private static final int LINES_A_PLOT = 2;
    private static final int CLOSE_WIDTH = 26;

    private final FieldPlots plots;
    private List<FieldPlots.Plotted> shown = List.of();

    PlotsView(Playhead playhead, TimeAxis axis, FieldPlots plots, Recordings recordings) {
        super(playhead, axis);
        this.plots = plots;
        Ui.named(this, "field-plots", "Plots of fields");
        scrubOnDrag(event -> {
            int row = event.getY() / plotHeight();
            if (event.getX() >= axis.left()) {
                recordings.goTo(axis.tickAt(event.getX()));
            } else if (event.getX() >= axis.left() - UIScale.scale(CLOSE_WIDTH) && row < shown.size()) {
                plots.toggle(shown.get(row).field());
            }
        });
    }

    void refresh() {
        int before = shown.size();
        shown = plots.now();
        getAccessibleContext()
                .setAccessibleDescription(shown.stream()
                        .map(plot -> plot.field().label() + " = " + valueAtCursor(plot))
                        .collect(Collectors.joining(", ")));
        setVisible(!shown.isEmpty());
        if (shown.size() != before) {
            revalidate();
        }
        repaint();
    }

    /** Returns the first tick of any plot, which may be from before Record was pressed. */
    OptionalLong firstTick() {
        return shown.stream()
                .flatMap(plot -> plot.curves().stream())
                .mapToLong(FieldPlot.Curve::firstTick)
                .min();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, shown.size() * plotHeight());
    }

    @Override
    void paintNames(Graphics2D g) {
        int right = axis.left() - UIScale.scale(CLOSE_WIDTH);
        for (int i = 0; i < shown.size(); i++) {
            FieldPlots.Plotted plot = shown.get(i);
            int top = i * plotHeight();
            g.setColor(Ui.muted());
            write(g, plot.field().label(), 0, right, top);
            g.setColor(color());
            write(g, valueAtCursor(plot), 0, right, top + rowHeight());
            Icons.CLOSE.paintIcon(this, g, right, top + UIScale.scale(1));
        }
    }

    @Override
    void paintTicks(Graphics2D g) {
        for (int i = 0; i < shown.size(); i++) {
            int top = i * plotHeight();
            g.setColor(UIManager.getColor("TextArea.background"));
            g.fillRect(axis.left(), top + 1, axis.right() - axis.left(), plotHeight() - 2);
            paintPlot(g, shown.get(i), top);
        }
        paintCursor(g);
    }

    /**
     * Draws the least and the greatest value at each pixel, so that no spike is lost however many ticks are in view.
     */
    private void paintPlot(Graphics2D g, FieldPlots.Plotted plot, int top) {
        DoubleSummaryStatistics range = valuesOf(plot, axis.from(), axis.to());
        g.setColor(Ui.muted());
        if (range.getCount() == 0 || !plot.problem().isEmpty()) {
            write(
                    g,
                    plot.problem().isEmpty() && plot.curves().isEmpty() ? "Replaying…" : plot.problem(),
                    axis.left() + 8,
                    axis.right(),
                    top);
            return;
        }
        int pad = UIScale.scale(4);
        double span = range.getMax() - range.getMin();
        DoubleUnaryOperator yOf =
                value -> top + pad + (plotHeight() - 2.0 * pad) * (span == 0 ? 0.5 : (range.getMax() - value) / span);
        Path2D curve = new Path2D.Float();
        long stride = Math.max(1, (long) (1 / axis.pixelsPerTick()));
        boolean joined = false;
        for (long tick = axis.from(); tick <= axis.to(); tick += stride) {
            DoubleSummaryStatistics here = valuesOf(plot, tick, tick + stride - 1);
            if (here.getCount() > 0) {
                if (!joined) {
                    curve.moveTo(axis.xOf(tick), yOf.applyAsDouble(here.getMin()));
                }
                curve.lineTo(axis.xOf(tick), yOf.applyAsDouble(here.getMin()));
                curve.lineTo(axis.xOf(tick), yOf.applyAsDouble(here.getMax()));
            }
            joined = here.getCount() > 0;
        }
        String limits = span == 0 ? "" : text(range.getMin()) + " to " + text(range.getMax());
        boolean startsHigh = plot.at(axis.from()) > range.getMin() + span / 2;
        write(g, limits, axis.left() + pad, axis.right(), top + (startsHigh ? rowHeight() : 0));
        g.setColor(color());
        g.setStroke(new BasicStroke(UIScale.scale(1.8f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.draw(curve);
    }

    /** A plot is a few ticks behind a running take, so it gives its last value then. */
    private String valueAtCursor(FieldPlots.Plotted plot) {
        return plot.curves().isEmpty()
                ? ""
                : text(plot.at(Math.min(
                        playhead.tick(),
                        plot.curves().get(plot.curves().size() - 1).lastTick())));
    }

    private static DoubleSummaryStatistics valuesOf(FieldPlots.Plotted plot, long from, long to) {
        return LongStream.rangeClosed(from, to)
                .mapToDouble(plot::at)
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    private static String text(double value) {
        return Double.isNaN(value) ? "no number" : new Inspection.Watched("", value).text();
    }

    private static Color color() {
        return Ui.color(0x0067a5, 0x56b4e9);
    }

    private int plotHeight() {
        return LINES_A_PLOT * rowHeight() + UIScale.scale(4);
    }
}
