package timebox.ui.timeline;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import timebox.io.Names;
import timebox.session.Playhead;
import timebox.session.TakeLabel;
import timebox.session.Takes;
import timebox.timeline.Recording;
import timebox.timeline.history.Fork;
import timebox.timeline.history.SaveMark;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/**
 * The take tree: a row for each take, with its saves, and a line to the take that it came from. A click on a bar goes
 * to that tick of that take, and the arrow beside its name has all else that can be done to it.
 */
@SuppressWarnings("serial")
final class TakesView extends AxisView {
    private static final int MENU_WIDTH = 20;

    private final Takes takes;
    private final TakeCommands commands;
    private List<TakeNode> rows = List.of();
    private @Nullable TakeId current;
    private int heightInView;

    TakesView(Playhead playhead, TimeAxis axis, Takes takes, TakeCommands commands) {
        super(playhead, axis);
        this.takes = takes;
        this.commands = commands;
        Ui.named(this, "takes", "Takes");
        setToolTipText("");
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    /** Returns the first tick of a take that is worth showing: where its recording begins, if it has one. */
    static long firstTick(TakeNode take) {
        return take.recording()
                .filter(frames -> take.recorded())
                .map(Recording::firstTick)
                .orElse(take.take().origin().tick());
    }

    /** Updates the rows from the playhead, and returns how many there are. A take that is alone needs none. */
    int refresh() {
        List<TakeNode> shown = tree().shown();
        int before = rows.size();
        rows = shown.size() > 1 ? shown : List.of();
        if (rows.size() != before
                || heightInView != getVisibleRect().height
                || !Objects.equals(current, tree().roles().current())) {
            current = tree().roles().current();
            heightInView = getVisibleRect().height;
            revalidate();
            SwingUtilities.invokeLater(this::scrollToCurrent); // By then it has been laid out.
        }
        return rows.size();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, rows.size() * rowHeight());
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return takeAt(event).map(take -> Ui.literal(describe(take))).orElse(null);
    }

    @Override
    void paintNames(Graphics2D g) {
        Font plain = g.getFont();
        int menu = axis.left() - UIScale.scale(MENU_WIDTH);
        for (int row = 0; row < rows.size(); row++) {
            TakeNode take = rows.get(row);
            int top = row * rowHeight();
            if (!g.hitClip(0, top, axis.left(), rowHeight())) {
                continue;
            }
            boolean isCurrent = take.id().equals(current);
            if (isCurrent) {
                g.setColor(Ui.color(0xe3f0fa, 0x24445c));
                g.fillRect(0, top, getWidth(), rowHeight());
            }
            int iconTop = top + (rowHeight() - Icons.MORE.getIconHeight()) / 2;
            if (isCurrent || isGhost(take)) {
                (isCurrent ? Icons.TAKE : Icons.GHOST).paintIcon(this, g, 0, iconTop);
            }
            Icons.MORE.paintIcon(this, g, menu, iconTop);
            TakeLabel label = TakeLabel.of(take, playhead.snapshot().scene());
            g.setFont(isCurrent ? plain.deriveFont(Font.BOLD) : plain);
            g.setColor(isCurrent || isGhost(take) ? getForeground() : Ui.muted());
            String text = label.side() == TakeLabel.Side.NONE
                    ? label.name()
                    : take.name() + " " + label.side().text();
            write(g, text, Icons.TAKE.getIconWidth() + UIScale.scale(3), menu, top);
        }
        g.setFont(plain);
    }

    @Override
    void paintTicks(Graphics2D g) {
        g.setColor(Ui.color(0x8b949e, 0x8b949e));
        for (int row = 0; row < rows.size(); row++) {
            int parent = rowOf(rows.get(row).parent());
            if (parent >= 0) {
                g.fillRect(
                        axis.xOf(startOf(rows.get(row))) - 1,
                        middleOf(parent),
                        UIScale.scale(2),
                        middleOf(row) - middleOf(parent));
            }
        }
        for (int row = 0; row < rows.size(); row++) {
            g.setColor(isGhost(rows.get(row)) ? Ui.color(0x9a63cc, 0xb98ce6) : Ui.color(0xaab2bb, 0x6e7781));
            paintBar(g, row, endOf(rows.get(row)), 4);
        }
        paintWayToCurrent(g);
        paintSaves(g);
        paintCursor(g);
    }

    /** Draws the current take thick, and so too the parts of earlier takes that lead up to it. */
    private void paintWayToCurrent(Graphics2D g) {
        g.setColor(Ui.color(0x0067a5, 0x56b4e9));
        long until = Long.MAX_VALUE;
        for (int row = rowOf(current); row >= 0; ) {
            TakeNode take = rows.get(row);
            if (until >= startOf(take)) {
                paintBar(g, row, Math.min(until, endOf(take)), 6);
            }
            until = Math.min(until, take.forkTick());
            row = take.fork() instanceof Fork.Replayed ? -1 : rowOf(take.parent());
        }
    }

    private void paintBar(Graphics2D g, int row, long to, int thickness) {
        int left = axis.xOf(startOf(rows.get(row))) - 1;
        int height = UIScale.scale(thickness);
        g.fillRoundRect(
                left, middleOf(row) - height / 2, Math.max(height, axis.xOf(to) - left), height, height, height);
    }

    private void paintSaves(Graphics2D g) {
        for (SaveMark mark : tree().marks()) {
            int row = rowOf(mark.take());
            if (row >= 0) {
                paintSave(g, mark.tick(), middleOf(row));
            }
        }
    }

    private String describe(TakeNode take) {
        String origin = tree().find(take.parent())
                .map(parent -> ", from " + parent.name())
                .orElse("");
        List<String> saves = tree().marks().stream()
                .filter(mark -> mark.take().equals(take.id()))
                .map(mark -> Long.toString(mark.tick()))
                .toList();
        return TakeLabel.of(take, playhead.snapshot().scene()).text() + origin + ": frames " + startOf(take) + " to "
                + endOf(take) + (saves.isEmpty() ? "" : ", saved at " + Names.list(saves))
                + (take.recorded() ? "" : ". Not recorded, so not kept on disk");
    }

    private static long startOf(TakeNode take) {
        return take.parent() == null || take.fork() instanceof Fork.Replayed ? firstTick(take) : take.forkTick();
    }

    private long endOf(TakeNode take) {
        boolean growing = take.id().equals(current) && playhead.snapshot().isLive();
        return growing ? playhead.tick() : take.take().lastTick();
    }

    private boolean isGhost(TakeNode take) {
        return take.id().equals(tree().roles().ghost());
    }

    private TakeTree tree() {
        return playhead.snapshot().takes();
    }

    private int rowOf(@Nullable TakeId id) {
        return IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).id().equals(id))
                .findFirst()
                .orElse(-1);
    }

    private int middleOf(int row) {
        return row * rowHeight() + rowHeight() / 2;
    }

    private Optional<TakeNode> takeAt(MouseEvent event) {
        int row = event.getY() / rowHeight();
        return row < 0 || row >= rows.size() ? Optional.empty() : Optional.of(rows.get(row));
    }

    private void scrollToCurrent() {
        if (getRootPane() != null && rowOf(current) >= 0) {
            getRootPane().validate();
            scrollRectToVisible(new Rectangle(0, rowOf(current) * rowHeight(), 1, rowHeight()));
        }
    }

    private final class Mouse extends MouseAdapter {
        private @Nullable TakeId dragged;

        @Override
        public void mousePressed(MouseEvent event) {
            takeAt(event).ifPresent(take -> {
                boolean onName = event.getX() < axis.left();
                boolean onArrow = onName && event.getX() >= axis.left() - UIScale.scale(MENU_WIDTH);
                if (onArrow || event.isPopupTrigger() || SwingUtilities.isRightMouseButton(event)) {
                    commands.menuOf(take).show(TakesView.this, event.getX(), event.getY());
                } else if (onName && event.getClickCount() == 2) {
                    commands.askForName(take);
                } else if (onName) {
                    takes.show(take.id());
                } else {
                    dragged = take.id();
                    takes.show(take.id(), tickNear(take, event.getX()));
                }
            });
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (dragged != null && playhead.isScrubbing(dragged)) {
                playhead.setDragging(true);
                playhead.seek(axis.tickAt(event.getX()));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            dragged = null;
            playhead.setDragging(false);
        }

        /** Returns the tick of a save's mark if the mouse is on one, or else the tick under it. */
        private long tickNear(TakeNode take, int x) {
            return tree().savesIn(take.id()).stream()
                    .filter(tick -> Math.abs(axis.xOf(tick) - x) <= UIScale.scale(6))
                    .findFirst()
                    .orElse(axis.tickAt(x));
        }
    }
}
