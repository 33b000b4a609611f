package timebox.ui.timeline;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import timebox.session.Playhead;
import timebox.timeline.history.TakeTree;
import timebox.ui.kit.Ui;

/** The times along the axis. The wheel zooms, a drag pans, and a double click shows everything again. */
@SuppressWarnings("serial")
final class RulerView extends AxisView {
    /** The distances between two labels to choose from, in ticks. */
    private static final List<Long> STEPS =
            List.of(1L, 3L, 6L, 15L, 30L, 60L, 120L, 300L, 600L, 1800L, 3600L, 7200L, 18_000L, 36_000L, 108_000L);

    private static final int LEAST_GAP = 6; // font sizes

    RulerView(Playhead playhead, TimeAxis axis) {
        super(playhead, axis);
        Ui.named(this, "ruler", "Ruler of the timeline");
        setToolTipText("Scroll to zoom, drag to pan, and double-click to see everything");
        MouseAdapter mouse = new MouseAdapter() {
            private int lastX;

            @Override
            public void mousePressed(MouseEvent event) {
                lastX = event.getX();
                if (event.getClickCount() == 2 || event.getX() < axis.left()) {
                    axis.showAll();
                }
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                axis.pan(event.getX() - lastX);
                lastX = event.getX();
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, rowHeight() - UIScale.scale(3));
    }

    @Override
    void paintNames(Graphics2D g) {
        if (axis.isZoomed()) {
            g.setColor(Ui.color(0x0067a5, 0x56b4e9));
            write(g, "Zoomed in: show all", 0, axis.left(), 0);
        }
    }

    @Override
    void paintTicks(Graphics2D g) {
        double least = LEAST_GAP * getFont().getSize2D() / axis.pixelsPerTick();
        long step = STEPS.stream()
                .filter(ticks -> ticks >= least)
                .findFirst()
                .orElse(((long) least / 216_000 + 1) * 216_000);
        g.setColor(Ui.muted());
        for (long tick = (axis.from() + step - 1) / step * step; tick <= axis.to(); tick += step) {
            int x = axis.xOf(tick);
            g.fillRect(x, UIScale.scale(2), UIScale.scale(1), getHeight() - UIScale.scale(3));
            String time = step == 1 ? "frame " + tick : Ui.time(tick).replaceFirst("\\.?0+( s)?$", "$1");
            if (x + UIScale.scale(4) + g.getFontMetrics().stringWidth(time) <= axis.right()) {
                write(g, time, x + UIScale.scale(4), axis.right(), 0);
            }
        }
        TakeTree takes = playhead.snapshot().takes();
        if (takes.shown().size() == 1) { // It has no row to show its saves on.
            takes.savesIn(takes.shown().get(0).id()).forEach(tick -> paintSave(g, tick, getHeight() / 2));
        }
    }
}
