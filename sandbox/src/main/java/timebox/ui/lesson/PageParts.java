package timebox.ui.lesson;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Desktop;
import java.awt.Font;
import java.awt.Insets;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JEditorPane;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.DefaultCaret;
import javax.swing.text.html.HTMLDocument;
import net.miginfocom.swing.MigLayout;
import org.apache.commons.text.StringEscapeUtils;
import timebox.lesson.Prose;
import timebox.paint.Fonts;
import timebox.ui.kit.Command;
import timebox.ui.kit.Flow;
import timebox.ui.kit.HtmlButton;
import timebox.ui.kit.Ui;

/** Makes the components of a page, for one width and one size of text. */
final class PageParts {
    private static final float TITLE = 1.3f;
    private static final float CODE = 0.88f;
    private static final float LEAST_CODE = 0.85f; // of the window's text
    private static final int IMAGE_HEIGHT = 14; // at most, in font sizes
    private static final String OPEN = Ui.TINTED;
    private static final String RIGHT = "[light]background: #cdeee0; [dark]background: #17594a; borderColor: #007a5a";
    private static final String WRONG = "background: #a63d00; foreground: #fff; borderColor: #a63d00";

    private final int width;
    private final float size;
    private final IntConsumer answers;

    PageParts(int width, float size, IntConsumer answers) {
        this.width = width;
        this.size = size;
        this.answers = answers;
    }

    JComponent make(Page.Part part) {
        if (part instanceof Page.Words words) {
            return words(words);
        } else if (part instanceof Page.Marked marked) {
            return switch (marked.prose().kind()) {
                case CODE -> code(marked.prose().text());
                case TEXT, TABLE, IMAGE -> markup(marked);
            };
        } else if (part instanceof Page.Choices choices) {
            return choices(choices);
        } else if (part instanceof Page.Buttons buttons) {
            return buttons(buttons);
        }
        throw new IllegalStateException("no case for " + part);
    }

    private JComponent words(Page.Words words) {
        JTextArea area = Ui.named(Ui.paragraph(words.text()), words.name(), words.text());
        area.setFont(
                switch (words.tone()) {
                    case TITLE -> font(true).deriveFont(TITLE * size);
                    case PLAIN, MUTED -> font(false);
                    case BOLD, RIGHT, WRONG -> font(true);
                });
        area.setForeground(
                switch (words.tone()) {
                    case TITLE -> Ui.color(0x005a92, 0x8fd0f5);
                    case PLAIN, BOLD -> UIManager.getColor("Label.foreground");
                    case MUTED -> Ui.muted();
                    case RIGHT -> Ui.color(0x006b4f, 0x5fe0b8);
                    case WRONG -> Ui.color(0xa63d00, 0xffb072);
                });
        return area;
    }

    private JComponent code(String text) {
        JTextArea area = Ui.named(Ui.paragraph(text), "slide-code", "Code");
        Font usual = Fonts.code(CODE * size);
        int widest = text.lines()
                .mapToInt(area.getFontMetrics(usual)::stringWidth)
                .max()
                .orElse(0);
        float fitting = 0.95f * (width - size) / Math.max(1, widest) * usual.getSize2D();
        float least = Math.min(
                usual.getSize2D(), LEAST_CODE * UIManager.getFont("Label.font").getSize2D());
        // Code reads better small than wrapped, up to a point.
        area.setFont(
                fitting < least ? usual.deriveFont(least) : usual.deriveFont(Math.min(fitting, usual.getSize2D())));
        area.setTabSize(2);
        area.setOpaque(true);
        area.setBackground(Ui.codeBackground());
        area.setBorder(BorderFactory.createEmptyBorder(0, Math.round(size / 2), 0, 0));
        return Ui.selectable(area);
    }

    private JComponent markup(Page.Marked marked) {
        JEditorPane pane = new JEditorPane();
        pane.setEditable(false);
        pane.setOpaque(false);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setFont(font(marked.bold()));
        pane.setContentType("text/html");
        ((DefaultCaret) pane.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        ((HTMLDocument) pane.getDocument()).getStyleSheet().addRule(styleRules());
        pane.setText("<html><body>" + withImagesThatFit(marked.prose()));
        pane.addHyperlinkListener(PageParts::follow);
        return Ui.selectable(Ui.named(pane, "slide-text", marked.prose().text()));
    }

    private String styleRules() {
        return String.format(
                Locale.ROOT,
                "p, h3, h4, h5, h6, pre { margin: 0 } h3, h4, h5, h6 { font-size: %1$dpt }"
                        + " ul, ol, blockquote { margin: 0 0 0 %2$dpt } li { margin-bottom: %3$dpt }"
                        + " code, pre { font-family: %4$s; font-size: %5$dpt }"
                        + " th { text-align: left } th, td { padding: 0 %2$dpt 0 0; vertical-align: top }",
                Math.round(size),
                Math.round(1.3f * size),
                Math.round(size / 6),
                Fonts.CODE_FAMILY,
                Math.round(0.92f * size));
    }

    private String withImagesThatFit(Prose prose) {
        String html = prose.html();
        for (Path file : prose.images()) {
            ImageIcon image = new ImageIcon(file.toString());
            double scale = Math.min(
                    UIScale.scale(1f),
                    Math.min((width - 2.0) / image.getIconWidth(), IMAGE_HEIGHT * size / image.getIconHeight()));
            String source =
                    "src=\"" + StringEscapeUtils.escapeHtml4(file.toUri().toString()) + "\"";
            if (scale > 0) {
                html = html.replace(
                        source,
                        source + " width=" + Math.round(scale * image.getIconWidth()) + " height="
                                + Math.round(scale * image.getIconHeight()));
            }
        }
        return html;
    }

    /** Puts the choices in one row if they fit, and otherwise in as many equal columns as do. */
    private JComponent choices(Page.Choices choices) {
        int gap = Math.round(0.35f * size);
        List<JButton> buttons = IntStream.range(0, choices.html().size())
                .mapToObj(index -> choice(choices, index))
                .toList();
        Flow row = new Flow(UIScale.unscale(gap));
        buttons.forEach(row::add);
        if (row.oneLineWidth() <= width && width > 30 * size) {
            return row;
        }
        int widest = buttons.stream()
                .mapToInt(button -> button.getPreferredSize().width)
                .max()
                .orElse(width);
        int columns = 2 * widest + gap <= width ? 2 : 1;
        JPanel grid = new JPanel(new MigLayout(
                "wrap " + columns + ", insets 0, novisualpadding, gap " + gap + "px " + gap / 2 + "px",
                "[0:0,grow,fill,sg]".repeat(columns)));
        grid.setOpaque(false);
        buttons.forEach(button -> grid.add(button, "wmin 0"));
        return grid;
    }

    private JButton choice(Page.Choices choices, int index) {
        boolean open = choices.right() < 0;
        boolean right = index == choices.right();
        boolean wrong = !open && !right && index == choices.chosen();
        JButton button = new HtmlButton();
        button.setName((open ? "choice-" : "answered-") + Page.letter(index));
        button.setFocusable(open);
        button.setRolloverEnabled(open);
        button.setFont(font(false));
        button.setMargin(new Insets(1, 6, 1, 8));
        Ui.styled(button, right ? RIGHT : wrong ? WRONG : open || index == choices.chosen() ? OPEN : "");
        if (open) {
            button.addActionListener(event -> answers.accept(index));
        }
        String cells = "<tr><td valign=top width=" + Math.round(1.3f * size) + "><b>"
                + (right ? "✓" : wrong ? "✗" : open && index == choices.chosen() ? "●" : Page.letter(index))
                + "</b><td>" + choices.html().get(index);
        String table = "<html><head><style>" + styleRules() + " td { padding: 0 }</style></head><table cellspacing=0";
        button.setText(table + ">" + cells);
        if (button.getPreferredSize().width > width) { // A table wraps its text only if it is given a width.
            Insets insets = button.getInsets();
            button.setText(table + " width=" + (width - insets.left - insets.right - 2) + ">" + cells);
        }
        return button;
    }

    private JComponent buttons(Page.Buttons buttons) {
        Flow row = new Flow(5);
        for (Command command : buttons.commands()) {
            JButton button = Ui.named(Ui.button(command.text(), command::run), command.id(), command.text());
            button.setIcon((Icon) command.getValue(Action.LARGE_ICON_KEY));
            button.setFont(font(false).deriveFont(0.85f * size));
            button.setMargin(new Insets(1, 6, 1, 6));
            row.add(button);
        }
        return row;
    }

    private Font font(boolean bold) {
        return Fonts.text(size).deriveFont(bold ? Font.BOLD : Font.PLAIN);
    }

    /** Opens a link in the browser. A lesson's links lead only to the web. */
    private static void follow(HyperlinkEvent event) {
        if (HyperlinkEvent.EventType.ACTIVATED.equals(event.getEventType()) && event.getURL() != null) {
            try {
                Desktop.getDesktop().browse(event.getURL().toURI());
            } catch (IOException | URISyntaxException | UnsupportedOperationException noBrowser) {
                JOptionPane.showInputDialog(
                        (Component) event.getSource(), "No browser could be opened. The address is:", event.getURL());
            }
        }
    }
}
