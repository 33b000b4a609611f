package timebox.ui.labs;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import timebox.lab.Series;
import timebox.ui.kit.Ui;

/**
 * Lines against time, with the playhead marked. A click or a drag seeks. It paints the chart itself, as XChart's own
 * panel would take the window's shortcuts, and keeps the picture, so that moving the playhead costs little.
 */
@SuppressWarnings("serial")
final class Plot extends JPanel {
    static final int MOST_POINTS = 1500; // About two for each pixel.
    private static final double TICKS_A_SECOND = 60;

    record Line(Series series, Pen pen) {}

    /** A chart as it was painted, which can be reused while the key is the same. */
    private record Painted(List<Object> key, XYChart chart, BufferedImage image) {}

    private final double noise;
    private List<Line> lines = List.of();
    private long firstTick;
    private long lastTick;
    private String unit = "";
    private long cursor = -1;
    private @Nullable Painted painted;

    /** @param noise values that all lie within this of zero are not magnified */
    Plot(String name, String spoken, double noise, LongConsumer seek) {
        this.noise = noise;
        Ui.named(Ui.noFocusOnClick(this), name, spoken);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        MouseAdapter seeking = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (painted != null && SwingUtilities.isLeftMouseButton(event)) {
                    long tick = Math.round(painted.chart().getChartXFromCoordinate(event.getX()) * TICKS_A_SECOND);
                    seek.accept(Math.max(firstTick, Math.min(tick, lastTick)));
                }
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                mousePressed(event);
            }
        };
        addMouseListener(seeking);
        addMouseMotionListener(seeking);
    }

    /** @param unit what follows each number on the vertical axis, or "" */
    void show(List<Line> lines, long firstTick, long lastTick, String unit) {
        this.lines = lines;
        this.firstTick = firstTick;
        this.lastTick = lastTick;
        this.unit = unit;
        getAccessibleContext()
                .setAccessibleDescription(
                        lines.stream().map(line -> line.series().name()).collect(Collectors.joining(", ")));
        repaint();
    }

    /** Marks a tick. One that is outside the plot removes the mark. */
    void mark(long tick) {
        if (tick != cursor) {
            cursor = tick;
            repaint();
        }
    }

    /** Returns a number to three digits, alike in every locale. */
    static String number(double value) {
        return rounded(value, 3);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (getWidth() < 6 * getFont().getSize() || getHeight() < 4 * getFont().getSize()) {
            return;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        double scale = g.getTransform().getScaleX(); // More than 1 on a dense display.
        List<Object> key = List.of(lines, firstTick, lastTick, getSize(), scale, getFont(), getBackground());
        if (painted == null || !painted.key().equals(key)) {
            painted = paintChart(key, scale);
        }
        g.drawImage(painted.image(), AffineTransform.getScaleInstance(1 / scale, 1 / scale), null);
        if (cursor >= firstTick && cursor <= lastTick) {
            paintCursor(g, painted.chart());
        }
        g.dispose();
    }

    private void paintCursor(Graphics2D g, XYChart chart) {
        double x = chart.getScreenXFromChart(cursor / TICKS_A_SECOND);
        // XChart cannot be asked for these: in a low plot it puts every value in the middle.
        double top = getFont().getSize();
        double bottom = getHeight() - 2.5 * getFont().getSize();
        double half = UIScale.scale(4);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setColor(getForeground());
        g.setStroke(new BasicStroke(UIScale.scale(1.4f)));
        g.draw(new Line2D.Double(x, top - half, x, bottom + half));
        g.fill(new Ellipse2D.Double(x - half, top - 2 * half, 2 * half, 2 * half));
    }

    private Painted paintChart(List<Object> key, double scale) {
        XYChart chart = new XYChart(getWidth(), getHeight());
        dress(chart.getStyler());
        addLines(chart);
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(getWidth() * scale), (int) Math.ceil(getHeight() * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.scale(scale, scale);
        chart.paint(g, getWidth(), getHeight());
        g.dispose();
        return new Painted(key, chart, image);
    }

    private void addLines(XYChart chart) {
        double from = firstTick / TICKS_A_SECOND;
        double to = Math.max(lastTick / TICKS_A_SECOND, from + 1);
        // XChart needs a series to draw its axes at all.
        chart.addSeries("axes", new double[] {from, to}, new double[] {0, 0})
                .setMarker(SeriesMarkers.NONE)
                .setLineColor(new Color(0, true));
        double low = 0;
        double high = 0;
        for (Line line : lines) {
            double[] values = line.series().values();
            double[] seconds = Arrays.stream(line.series().ticks())
                    .map(tick -> tick / TICKS_A_SECOND)
                    .toArray();
            for (double value : values) {
                low = value < low ? value : low; // Unlike Math.min, this skips NaN.
                high = value > high ? value : high;
            }
            XYSeries drawn = chart.addSeries("line " + line.pen().index(), seconds, values);
            drawn.setMarker(SeriesMarkers.NONE).setLineColor(line.pen().color());
            drawn.setLineStyle(line.pen().stroke());
            drawn.setSmooth(true); // This draws the line as one path. Otherwise the dashes begin again at every point.
        }
        chart.getStyler().setXAxisMin(from).setXAxisMax(to);
        chart.getStyler().setYAxisMin(low).setYAxisMax(high - low > noise ? high : 1);
    }

    private void dress(XYStyler style) {
        Color muted = Ui.muted();
        Color faint = Ui.color(0xdde1e6, 0x555a5e);
        int size = getFont().getSize();
        style.setLegendVisible(false).setChartTitleVisible(false).setChartPadding(size / 2);
        style.setChartBackgroundColor(getBackground()).setPlotContentSize(0.92);
        style.setPlotBackgroundColor(UIManager.getColor("TextField.background")).setPlotBorderColor(faint);
        style.setPlotGridLinesColor(faint).setPlotGridLinesStroke(new BasicStroke(1));
        style.setAxisTitlesVisible(false).setAxisTicksLineVisible(false).setPlotTicksMarksVisible(false);
        style.setAxisTickLabelsFont(getFont().deriveFont(size - 1f));
        style.setAxisTickLabelsColor(muted).setAxisTickMarksColor(muted);
        style.setXAxisTickMarkSpacingHint(6 * size).setYAxisTickMarkSpacingHint(5 * size / 2);
        style.setXAxisTickLabelsFormattingFunction(seconds -> rounded(seconds, 8) + " s");
        style.setYAxisTickLabelsFormattingFunction(value -> rounded(value, 6) + unit);
    }

    private static String rounded(double value, int digits) {
        if (!Double.isFinite(value)) {
            return String.valueOf(value);
        }
        BigDecimal number = new BigDecimal(value, new MathContext(digits)).stripTrailingZeros();
        return Math.abs(number.scale()) > 8 ? number.toString() : number.toPlainString();
    }
}
