package timebox.ui.code;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.SquiggleUnderlineHighlightPainter;
import org.fife.ui.rtextarea.RTextScrollPane;
import timebox.inspect.trace.MethodLines;
import timebox.ui.kit.Ui;

/** One source file with numbered lines, some of them marked. */
@SuppressWarnings("serial")
public final class Listing extends JPanel {
    private static final int MOST_LINES_TO_DECLARATION = 30;

    /** Reads well in both themes. */
    private static final Color UNDERLINE = new Color(0xf04020);

    /** What a mark says of its lines. */
    public enum Kind {
        /** The line that wrote a value or caused an event. */
        LINE,
        /** The method that runs. */
        RUNS,
        SKIPPED,
        ERROR
    }

    /** Lines from one to another, both included and counted from 1. */
    public record Mark(Kind kind, int first, int last) {
        public static Mark of(Kind kind, int line) {
            return new Mark(kind, line, line);
        }
    }

    /** A word of a line, or all of the line if it does not have that word. */
    record Underline(int line, String word) {}

    private final RSyntaxTextArea area = new RSyntaxTextArea() {
        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            marks.forEach(mark -> paintMark(graphics, mark));
        }
    };
    private final RTextScrollPane pane = new RTextScrollPane(area, true);
    private String text = "";
    private List<String> lines = List.of();
    private List<Mark> marks = List.of();
    private List<Underline> underlines = List.of();
    private int focus;
    private boolean isNewText; // Until it has been scrolled, the scroll bar may still be that of the text before.
    private List<Object> styledFor = List.of();

    public Listing(String name) {
        super(new BorderLayout());
        Ui.named(Ui.noFocusOnClick(area), name, "Source code");
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setTabSize(2);
        pane.setBorder(BorderFactory.createEmptyBorder());
        add(pane);
        setText("");
        pane.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                SwingUtilities.invokeLater(Listing.this::scrollToFocus);
            }
        });
    }

    /** Sets the file. It keeps its place if that is the one shown already. */
    public void setText(String source) {
        List<Object> style = List.of(FlatLaf.isLafDark(), UIManager.getFont("Label.font"));
        if (!style.equals(styledFor)) {
            styledFor = style;
            CodeStyle.apply(area);
            area.setCaretColor(area.getBackground()); // Nothing can be typed here.
            pane.getGutter().setBackground(area.getBackground());
            pane.getGutter().setLineNumberColor(Ui.muted());
            pane.getGutter().setCurrentLineNumberColor(Ui.muted());
            pane.getGutter().setLineNumberFont(area.getFont());
            SwingUtilities.invokeLater(this::scrollToFocus);
        }
        if (!source.equals(text)) {
            text = source;
            lines = source.lines().toList();
            marks = List.of();
            underline(List.of());
            focus = 0;
            isNewText = true;
            area.setText(lines.stream().map(CodeStyle::narrowed).collect(Collectors.joining("\n")));
            area.setCaretPosition(0);
            area.discardAllEdits();
        }
    }

    /** Sets the marks, and brings a line into view if that or they have changed. With 0 it does not scroll. */
    public void mark(List<Mark> wanted, int line) {
        if (!wanted.equals(marks) || line != focus) {
            marks = wanted;
            focus = line;
            area.getAccessibleContext()
                    .setAccessibleDescription(wanted.stream()
                            .filter(mark -> mark.first() <= lines.size())
                            .map(mark -> mark.kind().name().toLowerCase(Locale.ROOT) + " " + mark.first() + ": "
                                    + lines.get(mark.first() - 1).strip())
                            .collect(Collectors.joining("\n")));
            area.repaint();
            // Wrapped lines have their places only after the next layout.
            SwingUtilities.invokeLater(this::scrollToFocus);
        }
    }

    /** Draws a wavy line under these words, and no others. */
    void underline(List<Underline> wanted) {
        if (wanted.equals(underlines)) {
            return;
        }
        underlines = wanted;
        area.getHighlighter().removeAllHighlights();
        for (Underline underline : wanted) {
            try {
                int start = startOf(underline.line());
                String line = area.getText(start, endOf(underline.line()) - start);
                Matcher word = Pattern.compile("\\b" + Pattern.quote(underline.word()) + "\\b")
                        .matcher(line);
                boolean found = !underline.word().isEmpty() && word.find();
                area.getHighlighter()
                        .addHighlight(
                                start
                                        + (found
                                                ? word.start()
                                                : line.length()
                                                        - line.stripLeading().length()),
                                start + (found ? word.end() : line.length()),
                                new SquiggleUnderlineHighlightPainter(UNDERLINE));
            } catch (BadLocationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** Returns the mark of a whole method. A class file gives only the lines with code, so its ends are looked for. */
    Mark markOf(Kind kind, MethodLines method) {
        Pattern declaration = Pattern.compile(
                "\\b(void|String)\\s+" + Pattern.quote(method.first().method()) + "\\s*\\(");
        int first = Math.max(1, Math.min(method.first().line(), lines.size()));
        int declared = IntStream.iterate(first, line -> line >= 1 && line <= lines.size(), line -> line - 1)
                .limit(MOST_LINES_TO_DECLARATION)
                .filter(line -> declaration.matcher(lines.get(line - 1)).find())
                .findFirst()
                .orElse(first);
        return new Mark(kind, declared, Math.max(declared, method.last()));
    }

    boolean hasBeenScrolled() {
        return !isNewText && pane.getVerticalScrollBar().getValue() > 0;
    }

    /** Returns the number of the first line that matches, or 0. */
    int find(Pattern pattern) {
        return IntStream.rangeClosed(1, lines.size())
                .filter(line -> pattern.matcher(lines.get(line - 1)).find())
                .findFirst()
                .orElse(0);
    }

    /** Shows all the marks if they fit, and otherwise the one that has the focus line from its top. */
    private void scrollToFocus() {
        pane.validate();
        if (focus < 1 || focus > lines.size() || !area.isShowing()) {
            return;
        }
        isNewText = false;
        int height = pane.getViewport().getHeight();
        Rectangle own = marks.stream()
                .filter(mark -> mark.first() <= focus && focus <= mark.last())
                .map(mark -> boundsOf(mark.first(), mark.last()))
                .findFirst()
                .orElseGet(() -> new Rectangle(0, boundsOf(focus, focus).y, 1, height));
        Rectangle all =
                marks.stream().map(mark -> boundsOf(mark.first(), mark.last())).reduce(own, Rectangle::union);
        Rectangle wanted = all.height <= height ? all : own;
        if (!pane.getViewport().getViewRect().contains(0, wanted.y, 1, wanted.height)) {
            int rowsAbove = Math.max(0, height - wanted.height) / 2 / area.getLineHeight();
            pane.getVerticalScrollBar().setValue(wanted.y - rowsAbove * area.getLineHeight());
        }
    }

    private Rectangle boundsOf(int first, int last) {
        int top = placeOf(startOf(first)).y;
        Rectangle end = placeOf(endOf(last));
        return new Rectangle(0, top, area.getWidth(), end.y + end.height - top);
    }

    private int startOf(int line) {
        return elementOf(line).getStartOffset();
    }

    private int endOf(int line) {
        return elementOf(line).getEndOffset() - 1;
    }

    private Element elementOf(int line) {
        Element root = area.getDocument().getDefaultRootElement();
        return root.getElement(Math.max(0, Math.min(line, root.getElementCount()) - 1));
    }

    private Rectangle placeOf(int offset) {
        try {
            Rectangle2D place = area.modelToView2D(offset);
            return place == null ? new Rectangle() : place.getBounds();
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }

    private void paintMark(Graphics graphics, Mark mark) {
        Rectangle bounds = boundsOf(mark.first(), mark.last());
        Color color = switch (mark.kind()) {
            case LINE -> Ui.color(0xe0a000, 0xf0c040);
            case RUNS -> Ui.color(0x0072b2, 0x56b4e9);
            case SKIPPED -> Ui.muted();
            case ERROR -> Ui.color(0xd02b10, 0xff7058);
        };
        graphics.setColor(
                new Color(color.getRed(), color.getGreen(), color.getBlue(), mark.kind() == Kind.LINE ? 60 : 36));
        graphics.fillRect(bounds.x, bounds.y, bounds.width, bounds.height);
        graphics.setColor(color);
        graphics.fillRect(0, bounds.y, UIScale.scale(3), bounds.height);
        if (mark.kind() == Kind.SKIPPED) {
            graphics.setColor(Ui.color(0xa63d00, 0xffb072));
            IntStream.rangeClosed(mark.first(), Math.min(mark.last(), lines.size()))
                    .forEach(line -> strike(graphics, line));
        }
    }

    private void strike(Graphics graphics, int line) {
        Rectangle from =
                placeOf(endOf(line) - lines.get(line - 1).stripLeading().length());
        Rectangle to = placeOf(endOf(line));
        for (int y = from.y; y <= to.y; y += area.getLineHeight()) {
            int left = y == from.y ? from.x : 0;
            int right = y + area.getLineHeight() > to.y ? to.x : area.getWidth();
            graphics.fillRect(left, y + area.getLineHeight() / 2, right - left, Math.max(1, area.getLineHeight() / 11));
        }
    }
}
