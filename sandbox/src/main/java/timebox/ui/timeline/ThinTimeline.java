package timebox.ui.timeline;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.swing.JPanel;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.timeline.history.TakeLine;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Ui;

/** The timeline of presentation mode: one line with the saves, the loads and the cursor. A click or a drag scrubs. */
@SuppressWarnings("serial")
public final class ThinTimeline extends JPanel {
    /** The least that a live run's line stands for, so that the cursor is seen to move along it. */
    private static final int FEWEST_TICKS = 300;

    private final Playhead playhead;

    public ThinTimeline(Playhead playhead, Recordings recordings) {
        this.playhead = playhead;
        Ui.named(this, "thin-timeline", "Timeline");
        setBorder(new EdgeLine(1, 0, 0, 0));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                recordings.goTo(tickAt(event.getX()));
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                if (playhead.snapshot().isScrubbing()) {
                    playhead.setDragging(true);
                    playhead.seek(tickAt(event.getX()));
                }
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                playhead.setDragging(false);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, Math.round(1.3f * em()));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        int middle = getHeight() / 2 + 1;
        int thick = em() / 4;
        g.setColor(Ui.color(0xc3cad1, 0x5c636b));
        g.fillRoundRect(xOf(first()), middle - thick / 2, xOf(last()) - xOf(first()), thick, thick, thick);
        g.setColor(Ui.color(0x0067a5, 0x56b4e9));
        int cursor = xOf(playhead.tick());
        g.fillRoundRect(xOf(first()), middle - thick / 2, cursor - xOf(first()), thick, thick, thick);
        paintMarks(g, middle);
        int radius = em() * 3 / 8;
        g.setColor(Ui.color(0x0067a5, 0x56b4e9));
        g.fillOval(cursor - radius, middle - radius, 2 * radius, 2 * radius);
        g.dispose();
    }

    /** Draws an arrow at each save on the way to the shown take, with a word where there is room for it. */
    private void paintMarks(Graphics2D g, int middle) {
        g.setFont(getFont().deriveFont(Font.BOLD, 0.85f * em()));
        FontMetrics metrics = g.getFontMetrics();
        int size = em() * 9 / 20;
        int free = 0;
        for (Map.Entry<Long, String> mark : marks().entrySet()) {
            int x = xOf(mark.getKey());
            int width = metrics.stringWidth(mark.getValue()) + size;
            int left = x - size - width; // Before the mark, since the cursor is most often just after it.
            if (left < 0) {
                left = x + size;
            }
            if (left >= free) {
                g.setColor(getBackground());
                g.fillRect(left, 1, width, getHeight());
                g.setColor(Ui.color(0x006b4f, 0x5fe0b8));
                int baseline = middle + (metrics.getAscent() - metrics.getDescent()) / 2;
                FlatUIUtils.drawString(this, g, mark.getValue(), left + size / 2, baseline);
            }
            free = Math.max(free, Math.max(x + size, left + width));
            g.setColor(Ui.color(0x007a5a, 0x3fd0a6));
            g.fillPolygon(
                    new int[] {x - size, x + size, x}, new int[] {middle - size, middle - size, middle + size}, 3);
        }
    }

    private SortedMap<Long, String> marks() {
        SortedMap<Long, String> marks = new TreeMap<>();
        TakeTree tree = playhead.snapshot().takes();
        long until = Long.MAX_VALUE;
        for (TakeNode take :
                tree.current().map(now -> tree.backThroughLoads(now.id())).orElse(List.of())) {
            for (long tick : tree.savesIn(take.id())) {
                if (tick <= until) {
                    marks.putIfAbsent(tick, "saved");
                }
            }
            until = take.take().origin().tick();
            if (take.load() != null) {
                marks.put(until, "saved, loaded");
            }
        }
        return marks.subMap(first(), last() + 1);
    }

    private long first() {
        return playhead.snapshot().isScrubbing()
                ? playhead.line().map(TakeLine::firstTick).orElse(0L)
                : 0;
    }

    private long last() {
        return playhead.snapshot().isScrubbing()
                ? playhead.line().map(TakeLine::lastTick).orElse(playhead.tick())
                : Math.max(FEWEST_TICKS, playhead.tick());
    }

    private int xOf(long tick) {
        return (int) Math.round(em() + (tick - first()) * pixelsPerTick());
    }

    private long tickAt(int x) {
        return first() + Math.round((x - em()) / pixelsPerTick());
    }

    private double pixelsPerTick() {
        return Math.max(1.0, getWidth() - 2.0 * em()) / Math.max(1, last() - first());
    }

    private int em() {
        return getFont().getSize();
    }
}
