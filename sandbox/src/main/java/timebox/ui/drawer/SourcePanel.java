package timebox.ui.drawer;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.awt.Rectangle;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.text.BadLocationException;
import net.miginfocom.swing.MigLayout;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import timebox.api.Pitfall;
import timebox.paint.Fonts;
import timebox.session.OpenScene;
import timebox.session.Playhead;
import timebox.ui.code.CodeStyle;
import timebox.ui.kit.Ui;

/** A pitfall's broken and fixed code side by side, with the lines that differ marked, under its explanation. */
@SuppressWarnings("serial")
public final class SourcePanel extends Tab {
    private static final int LINES_OF_CONTEXT = 2;

    private final JTextArea explanation = Ui.named(Ui.paragraph(""), "explanation", "Why it happens");
    private final RSyntaxTextArea broken = area("source-broken", "The broken code");
    private final RSyntaxTextArea fixed = area("source-fixed", "The fixed code");
    private final Playhead playhead;
    private List<Object> filledFor = List.of();

    public SourcePanel(Playhead playhead) {
        super(playhead);
        this.playhead = playhead;
        setLayout(new MigLayout(
                "insets 6 10 0 10, gap 8 3, novisualpadding",
                "[0:0,grow,fill,sg][0:0,grow,fill,sg]",
                "[][][0:0,grow,fill]"));
        add(explanation, "span, wmin 0, wrap");
        add(Ui.label("BROKEN", Ui.HEADING));
        add(Ui.label("FIXED", Ui.HEADING), "wrap");
        add(new JScrollPane(broken), "wmin 0, hmin 0");
        add(new JScrollPane(fixed), "wmin 0, hmin 0");
    }

    @Override
    protected void refresh() {
        OpenScene scene = playhead.snapshot().scene();
        List<Object> wanted = List.of(scene, FlatLaf.isLafDark(), getFont());
        if (!wanted.equals(filledFor)) {
            filledFor = wanted;
            // This waits for the layout, because the text can be scrolled only once it has a size.
            scene.pitfall().ifPresent(pitfall -> SwingUtilities.invokeLater(() -> fill(pitfall)));
        }
    }

    private void fill(Pitfall pitfall) {
        explanation.setText(pitfall.explanation());
        getRootPane().validate();
        show(broken, pitfall.brokenSource(), pitfall.fixedSource(), "- ", brokenColor());
        show(fixed, pitfall.fixedSource(), pitfall.brokenSource(), "+ ", fixedColor());
    }

    /** Shows one side's code. A line that the other side lacks gets a sign as well as a colour. */
    private void show(RSyntaxTextArea area, String source, String other, String sign, Color mark) {
        List<String> lines = source.lines().toList();
        SortedSet<Integer> own = LineDiff.onlyIn(source, other);
        SortedSet<Integer> others = LineDiff.onlyIn(other, source);
        int first = Stream.concat(own.stream(), others.stream())
                .min(Integer::compare)
                .orElse(0);
        CodeStyle.apply(area);
        try {
            area.removeAllLineHighlights();
            area.setText(IntStream.range(0, lines.size())
                    .mapToObj(i -> (own.contains(i) ? sign : "  ") + CodeStyle.narrowed(lines.get(i)))
                    .collect(Collectors.joining("\n")));
            for (int line : own) {
                area.addLineHighlight(line, mark);
            }
            area.setCaretPosition(0);
            SwingUtilities.invokeLater(() -> scrollTo(area, first));
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Scrolls to a line, with some lines before it if the drawer is tall enough. */
    private static void scrollTo(RSyntaxTextArea area, int line) {
        int height = area.getVisibleRect().height;
        int context = Math.min(LINES_OF_CONTEXT, (height / area.getLineHeight() - 1) / 2);
        area.scrollRectToVisible(new Rectangle(0, Math.max(0, line - context) * area.getLineHeight(), 1, height));
    }

    static Color brokenColor() {
        return Ui.color(0xffe0d4, 0x5a2c1e);
    }

    static Color fixedColor() {
        return Ui.color(0xd3efe4, 0x17493d);
    }

    private static RSyntaxTextArea area(String id, String spoken) {
        RSyntaxTextArea area = Ui.named(new RSyntaxTextArea(), id, spoken);
        area.setFont(Fonts.code(area.getFont().getSize()));
        return area;
    }
}
