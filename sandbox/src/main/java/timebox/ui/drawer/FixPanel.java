package timebox.ui.drawer;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JScrollPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultHighlighter;
import net.miginfocom.swing.MigLayout;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import timebox.session.OpenScene;
import timebox.session.Playhead;
import timebox.ui.code.CodeStyle;
import timebox.ui.kit.Ui;

/** What a pitfall's fix changes, as one listing that suits a narrow panel: the lines that go, and those that come. */
@SuppressWarnings("serial")
public final class FixPanel extends Tab {
    private static final int LINES_OF_CONTEXT = 3;

    private final Playhead playhead;
    private final RSyntaxTextArea area = Ui.named(Ui.noFocusOnClick(new RSyntaxTextArea()), "fix", "The fix");
    private List<Object> filledFor = List.of();

    public FixPanel(Playhead playhead) {
        super(playhead);
        this.playhead = playhead;
        setLayout(new MigLayout("wrap 1, insets 0, gap 0, novisualpadding", "[0:0,grow,fill]"));
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        JScrollPane pane = new JScrollPane(area);
        pane.setBorder(BorderFactory.createEmptyBorder());
        add(Ui.label("The fix: − broken, + fixed", "font: bold"), "wmin 0, gap 10 4 3 3");
        add(pane, "wmin 0, h 0:0, growy, pushy");
    }

    @Override
    protected void refresh() {
        OpenScene scene = playhead.snapshot().scene();
        List<Object> wanted = List.of(scene, FlatLaf.isLafDark(), getFont());
        if (!wanted.equals(filledFor)) {
            filledFor = wanted;
            show(scene.pitfall()
                    .map(pitfall -> LineDiff.changes(pitfall.brokenSource(), pitfall.fixedSource(), LINES_OF_CONTEXT))
                    .orElse(List.of("  // This scene is no pitfall, so it has no fix.")));
        }
    }

    private void show(List<String> lines) {
        CodeStyle.apply(area);
        area.setCaretColor(area.getBackground()); // Nothing can be typed here.
        area.getHighlighter().removeAllHighlights();
        area.setText(String.join("\n", lines));
        area.setCaretPosition(0);
        try {
            for (int line = 0; line < lines.size(); line++) {
                boolean goes = lines.get(line).startsWith("-");
                if (goes || lines.get(line).startsWith("+")) {
                    Color color = goes ? SourcePanel.brokenColor() : SourcePanel.fixedColor();
                    area.getHighlighter()
                            .addHighlight(
                                    area.getLineStartOffset(line),
                                    area.getLineEndOffset(line),
                                    new DefaultHighlighter.DefaultHighlightPainter(color));
                }
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }
}
