package timebox.ui.drawer;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.event.HierarchyEvent;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.text.BadLocationException;
import net.miginfocom.swing.MigLayout;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.SyntaxConstants;
import org.fife.ui.rsyntaxtextarea.Theme;
import timebox.api.Pitfall;
import timebox.engine.SceneInfo;
import timebox.ui.kit.Ui;
import timebox.ui.session.Workbench;

/** A pitfall's broken and fixed code side by side, with the lines that differ marked, under its explanation. */
@SuppressWarnings("serial")
public final class SourcePanel extends JPanel {
    private static final int LINES_OF_CONTEXT = 2;

    private final JTextArea explanation = Ui.named(Ui.paragraph(""), "explanation", "Why it happens");
    private final RSyntaxTextArea broken = area("source-broken", "The broken code");
    private final RSyntaxTextArea fixed = area("source-fixed", "The fixed code");
    private Optional<Pitfall> pitfall = Optional.empty();

    public SourcePanel(Workbench bench) {
        super(new MigLayout(
                "insets 6 10 0 10, gap 8 3, novisualpadding",
                "[0:0,grow,fill,sg][0:0,grow,fill,sg]",
                "[][][0:0,grow,fill]"));
        add(explanation, "span, wmin 0, wrap");
        add(Ui.label("BROKEN", Ui.HEADING));
        add(Ui.label("FIXED", Ui.HEADING), "wrap");
        add(new JScrollPane(broken), "wmin 0, hmin 0");
        add(new JScrollPane(fixed), "wmin 0, hmin 0");
        bench.viewing()
                .watch(
                        viewing -> Optional.ofNullable(
                                        viewing.snapshot().scene().info())
                                .flatMap(SceneInfo::pitfall),
                        shown -> {
                            pitfall = shown;
                            refresh();
                        });
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && isShowing()) {
                SwingUtilities.invokeLater(this::refresh); // It can scroll to the difference only once it has a size.
            }
        });
        addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(this::refresh));
        addPropertyChangeListener("font", event -> SwingUtilities.invokeLater(this::refresh));
    }

    private void refresh() {
        Optional.ofNullable(getRootPane()).ifPresent(JRootPane::validate);
        pitfall.ifPresent(shown -> {
            explanation.setText(shown.explanation());
            show(broken, shown.brokenSource(), shown.fixedSource(), "- ", Ui.color(0xffe0d4, 0x5a2c1e));
            show(fixed, shown.fixedSource(), shown.brokenSource(), "+ ", Ui.color(0xd3efe4, 0x17493d));
        });
    }

    /** A line that the other side lacks has a sign as well as a colour. */
    private void show(RSyntaxTextArea area, String source, String other, String sign, Color mark) {
        List<String> lines = source.lines().toList();
        // The two classes' names are no difference worth pointing at.
        SortedSet<Integer> own = LineDiff.onlyIn(nameless(source), nameless(other));
        SortedSet<Integer> others = LineDiff.onlyIn(nameless(other), nameless(source));
        int first = Stream.concat(own.stream(), others.stream())
                .min(Integer::compare)
                .orElse(0);
        try (InputStream theme =
                Theme.class.getResourceAsStream("themes/" + (FlatLaf.isLafDark() ? "dark" : "idea") + ".xml")) {
            Theme.load(theme, new Font(Font.MONOSPACED, Font.PLAIN, getFont().getSize() - 1))
                    .apply(area);
            area.setBackground(UIManager.getColor("TextArea.background"));
            area.removeAllLineHighlights();
            area.setText(IntStream.range(0, lines.size())
                    .mapToObj(i -> (own.contains(i) ? sign : "  ") + lines.get(i))
                    .collect(Collectors.joining("\n")));
            for (int line : own) {
                area.addLineHighlight(line, mark);
            }
            area.setCaretPosition(0);
            int top = Math.max(0, first - LINES_OF_CONTEXT) * area.getLineHeight();
            SwingUtilities.invokeLater(
                    () -> area.scrollRectToVisible(new Rectangle(0, top, 1, area.getVisibleRect().height)));
        } catch (IOException | BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<String> nameless(String source) {
        return source.replaceAll("Broken|Fixed", "").lines().toList();
    }

    private static RSyntaxTextArea area(String id, String spoken) {
        RSyntaxTextArea area = Ui.named(new RSyntaxTextArea(), id, spoken);
        area.setSyntaxEditingStyle(SyntaxConstants.SYNTAX_STYLE_JAVA);
        area.setEditable(false);
        area.setHighlightCurrentLine(false);
        area.setBracketMatchingEnabled(false);
        return area;
    }
}
