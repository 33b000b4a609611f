package timebox.ui.json;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.util.List;
import javax.swing.text.Element;
import org.fife.ui.rsyntaxtextarea.folding.Fold;
import org.jspecify.annotations.Nullable;
import timebox.ui.json.Differences.Difference;

/**
 * Paints the marks of the lines in view. Thousands of values may have changed, which would be too many for the text
 * area's own highlights. Each mark has a shape or a word as well as a colour.
 */
final class LineMarks {
    private final JsonArea area;

    @Nullable
    Differences changes;

    @Nullable
    Comparison comparison;

    @Nullable
    OutlineNode revealed;

    /** The line with a mistake, which moves with edits. */
    @Nullable
    Element error;

    LineMarks(JsonArea area) {
        this.area = area;
    }

    void paint(Graphics2D graphics) {
        Rectangle clip = graphics.getClipBounds() == null ? area.getVisibleRect() : graphics.getClipBounds();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setFont(area.getFont());
        for (int line = area.lineAtY(clip.y); line < area.getLineCount() && area.topOf(line) < clip.getMaxY(); ) {
            Fold fold = area.getFoldManager().getFoldForLine(line);
            int last = fold != null && fold.isCollapsed() ? fold.getEndLine() : line;
            paintRow(graphics, line, last);
            line = last + 1;
        }
    }

    /** Paints one row, which stands for several lines if they are folded. */
    private void paintRow(Graphics2D graphics, int line, int last) {
        JsonColors colors = JsonColors.current();
        int top = area.topOf(line);
        int lastRow = area.getLineWrap() ? area.placeOf(area.line(line).getEndOffset() - 1).y : top;
        Rectangle row = new Rectangle(0, top, area.getWidth(), lastRow - top + area.getLineHeight());
        if (revealed != null && revealed.spans(line)) {
            band(graphics, row, colors.revealed(), line == revealed.line, last >= revealed.endLine);
        }
        if (error != null && area.lineAt(error.getStartOffset()) == line) {
            band(graphics, row, colors.error(), true, true);
        }
        Differences marked = comparison != null ? comparison.differences() : changes;
        List<Difference> found = marked == null ? List.of() : marked.onLines(line, last);
        Color color = comparison != null ? colors.differs() : colors.changed();
        if (!found.isEmpty()) {
            graphics.setColor(color);
            graphics.fillRect(0, row.y + 1, UIScale.scale(3), row.height - 2);
        }
        for (Difference difference : last == line ? found : List.<Difference>of()) {
            if (difference.kind() != Differences.Kind.ONLY_THERE) {
                underline(graphics, difference.here(), color);
            }
        }
        String note = last == line ? "" : "… " + (last - line - 1) + (last - line == 2 ? " line" : " lines");
        int hidden = area.line(line).getEndOffset() - 1 - area.line(line).getStartOffset() - LongLines.LONGEST;
        if (hidden > 0 && note.isEmpty()) {
            note = "… " + hidden + " more characters";
        }
        boolean compared = comparison != null && !found.isEmpty();
        if (comparison != null && compared) {
            note = last == line ? comparison.beside(found) : "… ≠ in " + found.size();
        }
        if (!note.isEmpty()) {
            graphics.setColor(compared ? color : colors.muted());
            int end = area.placeOf(area.line(line).getEndOffset() - 1).x;
            graphics.drawString(note, end + UIScale.scale(6), lastRow + area.getMaxAscent());
        }
    }

    /** Marks a value, or the last row of one that wraps. */
    private void underline(Graphics2D graphics, OutlineNode value, Color color) {
        int lineEnd = area.line(value.line).getEndOffset() - 1;
        Rectangle start = area.placeOf(Math.min(value.start, lineEnd));
        Rectangle end = area.placeOf(Math.min(value.end, lineEnd));
        int from = start.y == end.y ? start.x : area.getInsets().left;
        graphics.setColor(JsonColors.translucent(color));
        graphics.fillRect(from, end.y, end.x - from, area.getLineHeight());
        graphics.setColor(color);
        graphics.fillRect(from, end.y + area.getLineHeight() - UIScale.scale(1), end.x - from, UIScale.scale(1));
    }

    private static void band(Graphics2D graphics, Rectangle row, Color color, boolean first, boolean last) {
        int rule = UIScale.scale(1);
        graphics.setColor(JsonColors.translucent(color));
        graphics.fill(row);
        graphics.setColor(color);
        graphics.fillRect(0, row.y, row.width, first ? rule : 0);
        graphics.fillRect(0, row.y + row.height - rule, row.width, last ? rule : 0);
    }
}
