package timebox.ui.timeline;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import timebox.session.Playhead;
import timebox.ui.kit.Ui;

/** A part of the timeline that is drawn along the time axis. The wheel with Ctrl zooms it, and with Shift pans it. */
@SuppressWarnings("serial")
abstract class AxisView extends JPanel {
    private static final double ZOOM_PER_NOTCH = 1.3;
    private static final int PAN_PER_NOTCH = 40; // pixels

    final Playhead playhead;
    final TimeAxis axis;

    AxisView(Playhead playhead, TimeAxis axis) {
        this.playhead = playhead;
        this.axis = axis;
        addMouseWheelListener(this::wheelMoved);
    }

    /** Paints the column at the left. */
    abstract void paintNames(Graphics2D g);

    /** Paints what lies along the axis. It is clipped to the ticks in view. */
    abstract void paintTicks(Graphics2D g);

    /** Passes on each press of the mouse, and lets a drag scrub. */
    final void scrubOnDrag(Consumer<MouseEvent> onPress) {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                onPress.accept(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                playhead.setDragging(true);
                playhead.seek(axis.tickAt(event.getX()));
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                playhead.setDragging(false);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    int rowHeight() {
        return getFontMetrics(getFont()).getHeight() + UIScale.scale(1);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setFont(getFont().deriveFont(getFont().getSize2D() * 0.92f));
        paintNames(g);
        g.clipRect(axis.left(), 0, axis.right() - axis.left(), getHeight());
        paintTicks(g);
        g.dispose();
    }

    void paintCursor(Graphics2D g) {
        if (playhead.snapshot().isScrubbing()) {
            g.setColor(getForeground());
            g.fillRect(axis.xOf(playhead.tick()) - 1, 0, UIScale.scale(2), getHeight());
        }
    }

    void paintSave(Graphics2D g, long tick, int y) {
        int size = Math.round(rowHeight() * 0.36f);
        int x = axis.xOf(tick);
        Polygon arrow = new Polygon(new int[] {x - size, x + size, x}, new int[] {y - size, y - size, y + size}, 3);
        g.setColor(getBackground());
        g.setStroke(new BasicStroke(UIScale.scale(3f)));
        g.draw(arrow);
        g.setColor(Ui.color(0x007a5a, 0x3fd0a6));
        g.fill(arrow);
    }

    /** Writes as much of a text as fits between two places, or nothing if that would be too little to read. */
    void write(Graphics2D g, String text, int left, int right, int top) {
        FontMetrics metrics = g.getFontMetrics();
        int shown = Math.min(text.length(), 80);
        while (shown > 2 && metrics.stringWidth(cut(text, shown)) > right - left) {
            shown--;
        }
        if (metrics.stringWidth(cut(text, shown)) <= right - left) {
            int baseline = top + (rowHeight() - metrics.getHeight()) / 2 + metrics.getAscent() - 1;
            FlatUIUtils.drawString(this, g, cut(text, shown), left, baseline);
        }
    }

    private static String cut(String text, int length) {
        return length == text.length() ? text : text.substring(0, length) + "…";
    }

    private void wheelMoved(MouseWheelEvent event) {
        JScrollPane pane = (JScrollPane) SwingUtilities.getAncestorOfClass(JScrollPane.class, this);
        if (event.isShiftDown()) {
            axis.pan(-event.getPreciseWheelRotation() * UIScale.scale(PAN_PER_NOTCH));
        } else if (event.isControlDown() || event.isMetaDown() || pane == null) {
            axis.zoom(Math.pow(ZOOM_PER_NOTCH, -event.getPreciseWheelRotation()), axis.tickAt(event.getX()));
        } else {
            pane.dispatchEvent(SwingUtilities.convertMouseEvent(this, event, pane));
        }
    }
}
