package timebox.ui.json;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.text.Element;
import org.fife.ui.rtextarea.ExpandedFoldRenderStrategy;
import org.fife.ui.rtextarea.RTextScrollPane;
import org.jspecify.annotations.Nullable;

/**
 * Scrolls the text. It remembers the user's place by its JSON path, so the view stays still when lines above it change.
 */
@SuppressWarnings("serial") // Never serialised.
final class JsonScrollPane extends RTextScrollPane {
    /** A place in the text: a value, a number of lines after its first, and a column. */
    private record Place(List<String> path, int below, int line, int column) {}

    private final JsonArea area;
    private @Nullable Outline outline;

    JsonScrollPane(JsonArea area) {
        super(area, false);
        this.area = area;
        setBorder(BorderFactory.createEmptyBorder());
        setFoldIndicatorEnabled(true);
        getGutter().setExpandedFoldRenderStrategy(ExpandedFoldRenderStrategy.ALWAYS);
        getGutter().setShowCollapsedRegionToolTips(false);
        area.restyle();
        getViewport().addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                // When the view grows, Swing scrolls to fill it, which can leave half a line at the top.
                Rectangle view = getViewport().getViewRect();
                getViewport().setViewPosition(new Point(view.x, wholeLines(view.y)));
            }
        });
    }

    @Nullable
    Outline outline() {
        return outline;
    }

    /** Makes the next document the first: folded by default, with its participants in view. */
    void forget() {
        outline = null;
        area.folds.forget();
    }

    void show(JsonDocument document) {
        Outline before = outline;
        Outline after = document.outline();
        outline = after;
        if (before == null) {
            area.swap(document, () -> {
                area.folds.restore(after, List.of());
                OutlineNode first = after.nearest(List.of("participants"));
                area.setCaretPosition(area.line(first.line).getStartOffset());
                scrollTo(0, first.line == 0 ? 0 : area.topOf(first.line));
            });
            return;
        }
        area.folds.remember(before);
        Rectangle view = getViewport().getViewRect();
        Place anchor = anchor(before, after, view);
        int anchorY = area.topOf(anchor.line()) - view.y;
        Place mark = place(before, area.getCaret().getMark());
        Place dot = place(before, area.getCaret().getDot());
        area.swap(document, () -> {
            area.folds.restore(after, anchor.path());
            area.getCaret().setDot(offset(after, mark));
            area.getCaret().moveDot(offset(after, dot));
            scrollTo(view.x, area.topOf(line(after, anchor)) - anchorY);
        });
    }

    /** Unfolds lines and scrolls as little as shows them, or as many of them as fit. */
    void bringIntoView(int first, int last) {
        area.folds.expose(first);
        area.folds.expose(last);
        layOutNow();
        Rectangle view = getViewport().getViewRect();
        int top = area.topOf(first) - area.getLineHeight();
        int bottom = area.topOf(last) + 2 * area.getLineHeight();
        int highest = area.topOf(area.lineAtY(bottom - view.height + area.getLineHeight() - 1));
        scrollTo(0, Math.min(top, bottom - view.height > view.y ? highest : view.y));
        repaint();
    }

    /**
     * Chooses what must stay still: the revealed value if it is in view, or else the first line that both documents
     * have.
     */
    private Place anchor(Outline before, Outline after, Rectangle view) {
        int top = area.lineAtY(view.y);
        int bottom = area.lineAtY(view.y + view.height);
        OutlineNode revealed = area.marks.revealed;
        IntStream preferred = revealed != null && revealed.line >= top && revealed.line <= bottom
                ? IntStream.of(revealed.line)
                : IntStream.empty();
        return IntStream.concat(preferred, IntStream.rangeClosed(top, Math.min(bottom, top + 60)))
                .filter(line -> !area.getFoldManager().isLineHidden(line))
                .mapToObj(line -> place(before, area.line(line).getStartOffset()))
                .filter(place -> after.find(place.path()).isPresent())
                .findFirst()
                .orElseGet(() -> place(before, area.line(top).getStartOffset()));
    }

    private Place place(Outline in, int offset) {
        int line = area.lineAt(offset);
        OutlineNode node = in.atLine(line);
        int below = line == node.endLine && line != node.line ? Integer.MAX_VALUE : line - node.line;
        return new Place(node.path(), below, line, offset - area.line(line).getStartOffset());
    }

    /** Returns the line of a place, or of the closed fold that hides it. */
    private int line(Outline in, Place place) {
        int line = in.find(place.path())
                .map(node -> node.line + Math.min(place.below(), node.endLine - node.line))
                .orElse(place.line());
        line = Math.max(0, Math.min(line, area.getLineCount() - 1));
        return area.getFoldManager().isLineHidden(line) ? area.getFoldManager().getVisibleLineAbove(line) : line;
    }

    private int offset(Outline in, Place place) {
        Element line = area.line(line(in, place));
        return Math.min(line.getStartOffset() + place.column(), line.getEndOffset() - 1);
    }

    /** Lays the text out at once, because the viewport must know its new height before it can scroll. */
    private void layOutNow() {
        area.invalidate();
        validate();
    }

    private void scrollTo(int x, int y) {
        layOutNow();
        Dimension extent = getViewport().getExtentSize();
        int lowest = area.getPreferredSize().height - extent.height;
        getViewport().setViewPosition(new Point(x, Math.max(0, y > lowest ? wholeLines(lowest) : y)));
    }

    /** Returns the nearest scroll position up from here at which the top line is whole. */
    private int wholeLines(int y) {
        int line = area.lineAtY(y);
        return line == 0 ? 0 : area.topOf(line);
    }
}
