package timebox.ui.canvas;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import timebox.paint.Cue;
import timebox.paint.MarginPainter;
import timebox.paint.Style;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/**
 * The margin around the scene: a border for the cue of a save or a load, and below it words that say which takes
 * are shown, how they differ and what the run is doing. Its size is fixed, so nothing in it covers or moves the scene.
 */
@SuppressWarnings("serial")
public final class CanvasFrame extends JPanel {
    private static final int BORDER = 5;
    private static final double PANEL_SHARE = 0.37;

    private final JLabel current = Ui.named(Ui.label("", "font: bold"), "take-label", "The take that is shown");
    private final JLabel ghost = Ui.named(
            Ui.label("", "font: bold; [light]foreground: #7a3fb0; [dark]foreground: #d9b3ff"),
            "ghost-label",
            "The ghost");
    private final JLabel summary = Ui.named(Ui.label(""), "take-difference", "How the takes differ");
    private final JLabel badge = Ui.named(Ui.label("", "font: bold; " + Ui.MUTED), "badge", "What the run is doing");
    private final JPanel words = new JPanel(
            new MigLayout("insets 0 6 0 6, gap 14 0, hidemode 3, novisualpadding, aligny center", "[0:0,grow]"));
    private final CueLabel cueLabel = new CueLabel();
    private final JComponent scene;
    private @Nullable Cue cue;
    private @Nullable JComponent panel;

    /** @param actions buttons for the two takes, which hide themselves when there is only one */
    public CanvasFrame(JComponent scene, JComponent actions) {
        super(null);
        this.scene = scene;
        Ui.styled(this, "[light]background: " + paper(false) + "; [dark]background: " + paper(true));
        Stream.of(words, actions).forEach(part -> part.setOpaque(false));
        current.setIcon(Icons.TAKE);
        ghost.setIcon(Icons.GHOST);
        words.add(current, "cell 0 0, wmin 0");
        words.add(ghost, "cell 0 0, wmin 0");
        words.add(summary, "cell 0 1, wmin 0");
        words.add(badge, "cell 0 0, gapleft 14:14:push");
        words.add(actions, "east");
        add(scene);
        add(words);
        add(cueLabel);
        showCue(null);
    }

    /**
     * Takes the layout of presentation mode, with a panel beside the scene and one line of words under both. With null
     * it goes back to the usual one.
     */
    public void setBeside(@Nullable JComponent beside) {
        panel = beside;
        if (beside != null) {
            add(beside);
        }
        MigLayout layout = (MigLayout) words.getLayout();
        layout.setComponentConstraints(
                summary, beside != null ? "cell 0 0, wmin 0, gapleft 18, shrinkprio 200" : "cell 0 1, wmin 0");
        revalidate();
    }

    /** Names the take and its ghost, or with "" leaves either out. */
    public void showTakes(String currentText, String ghostText, String difference) {
        show(current, currentText);
        show(ghost, ghostText);
        show(summary, difference);
    }

    /** Shows a word or two on what the run is doing, or "". */
    public void showBadge(String text) {
        show(badge, text);
    }

    public void showCue(@Nullable Cue shown) {
        cueLabel.setVisible(shown != null);
        if (shown != cue) {
            cue = shown;
            cueLabel.getAccessibleContext().setAccessibleName(shown == null ? "" : shown.word());
            revalidate();
            repaint();
        }
    }

    @Override
    public void doLayout() {
        int border = UIScale.scale(BORDER);
        int strip = (panel == null ? 2 : 1)
                        * summary.getFontMetrics(summary.getFont()).getHeight()
                + UIScale.scale(2);
        int top = getHeight() - strip;
        int cueWidth =
                cue == null ? 0 : (panel == null ? 10 : 8) * summary.getFont().getSize();
        int panelWidth = panel != null && panel.isVisible() ? (int) (PANEL_SHARE * getWidth()) : 0;
        if (panel != null) {
            panel.setBounds(getWidth() - panelWidth, 0, panelWidth, top);
        }
        scene.setBounds(border, border, getWidth() - panelWidth - 2 * border, top - 2 * border);
        words.setBounds(0, top, getWidth() - cueWidth, strip);
        cueLabel.setBounds(getWidth() - cueWidth, top, cueWidth, strip);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (cue != null) {
            Graphics2D g = (Graphics2D) graphics.create();
            g.clipRect(0, 0, getWidth(), words.getY());
            painter(g).cueBorder(cue, scene.getBounds());
            g.dispose();
        }
    }

    private MarginPainter painter(Graphics2D graphics) {
        return new MarginPainter(graphics, new Style(FlatLaf.isLafDark(), cueFont(), UIScale.scale(1f)));
    }

    /** The cue's word is as high as two lines of this font. */
    private Font cueFont() {
        return summary.getFont()
                .deriveFont((panel == null ? 1 : 0.7f) * summary.getFont().getSize2D());
    }

    private static String paper(boolean dark) {
        return Objects.requireNonNull(Style.colorsByName(dark).get("paper"));
    }

    private static void show(JLabel label, String text) {
        label.setVisible(!text.isEmpty());
        if (!text.equals(label.getText())) {
            label.setText(text);
            label.setToolTipText(Ui.literal(text));
        }
    }

    private final class CueLabel extends JPanel {
        CueLabel() {
            setName("cue");
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            if (cue != null) {
                Graphics2D g = (Graphics2D) graphics.create();
                painter(g).cueLabel(cue, new Rectangle(getSize()));
                g.dispose();
            }
        }
    }
}
