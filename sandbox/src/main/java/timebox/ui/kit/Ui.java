package timebox.ui.kit;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.awt.Insets;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;

/** Makes the plain components of the window. */
public final class Ui {
    public static final String MUTED = "[light]foreground: #57606a; [dark]foreground: #a9b1ba";
    public static final String HEADING = "font: bold -1; " + MUTED;
    public static final String ALERT = "font: bold; [light]foreground: #a63d00; [dark]foreground: #ffb072";
    /** For a label that must be seen from the back row. It must be opaque. */
    public static final String ALARM = "background: #ffc857; foreground: #1f2328";

    public static final String TINTED = "[light]background: #e3f0fa; [dark]background: #24445c";
    public static final String CODE = "font: $monospaced.font";

    /** For the one button that the user is most likely to want. */
    public static final String PRIMARY =
            "font: bold; background: #0067a5; foreground: #fff; hoverBackground: #0a77b8; pressedBackground: #005488;"
                    + " focusedBackground: #0067a5; borderColor: #0067a5";

    /** The key under which the theme says whether presentation mode is on. */
    public static final String PRESENTING = "Timebox.presenting";

    private static final String SELECTABLE = "timebox.selectable";

    private Ui() {}

    public static JLabel label(String text) {
        JLabel label = withoutHtml(new JLabel());
        label.setText(text);
        return label;
    }

    public static JLabel label(String text, String style) {
        return styled(label(text), style);
    }

    /** Returns text that wraps at the width that it is given. In a MigLayout, give it {@code "w 0:0, growx"}. */
    public static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea();
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setText(text);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setBorder(BorderFactory.createEmptyBorder());
        return area;
    }

    /** Returns wrapping text beside a number, an icon or a check box. A click on the text is a click on the box. */
    public static JPanel hanging(JComponent lead, String text) {
        JPanel row = new JPanel(new MigLayout("insets 0, gap 4, novisualpadding", "[][0:0,grow,fill]", "[top]"));
        JTextArea words = paragraph(text);
        if (lead instanceof AbstractButton box) {
            box.setMargin(new Insets(0, 0, 0, 0));
            words.addMouseListener(new MouseAdapter() {
                @Override
                public void mouseClicked(MouseEvent event) {
                    box.doClick();
                }
            });
        }
        row.add(lead);
        row.add(words, "wmin 0");
        return row;
    }

    public static JButton button(String text, Runnable action) {
        JButton button = noFocusOnClick(new JButton());
        button.setText(text);
        button.addActionListener(event -> action.run());
        return button;
    }

    public static JButton button(Command command) {
        JButton button = noFocusOnClick(new JButton());
        button.setAction(command);
        button.setName(command.id());
        return button;
    }

    /** Returns a button with no frame, for a toolbar. */
    public static JButton tool(Command command) {
        return flat(button(command));
    }

    /** Returns a button that shows only its command's icon. */
    public static JButton iconTool(Command command) {
        JButton button = tool(command);
        button.setHideActionText(true);
        button.getAccessibleContext().setAccessibleName(command.text());
        return button;
    }

    public static <B extends AbstractButton> B flat(B button) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setMargin(new Insets(4, 6, 4, 6));
        return button;
    }

    /**
     * Keeps a click from taking the focus, so that Space does not then press the control again. Tab still reaches it.
     */
    public static <C extends JComponent> C noFocusOnClick(C control) {
        control.setRequestFocusEnabled(false);
        return withoutHtml(control);
    }

    /** Lets text be selected and copied. The window's keys still work while it has the focus. */
    public static <T extends JTextComponent> T selectable(T text) {
        text.setFocusable(true);
        text.putClientProperty(SELECTABLE, true);
        return text;
    }

    public static boolean isOnlySelectable(JTextComponent text) {
        return text.getClientProperty(SELECTABLE) != null;
    }

    public static <C extends JComponent> C withoutHtml(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    public static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE, style.isEmpty() ? null : style);
        return component;
    }

    /** Names a component for tests and for screen readers. */
    public static <C extends JComponent> C named(C component, String id, String spoken) {
        component.setName(id);
        component.getAccessibleContext().setAccessibleName(spoken);
        return component;
    }

    /** Returns text for a tooltip or a dialog, where Swing would take a leading tag for HTML. */
    public static String literal(String text) {
        return text.startsWith("<") ? " " + text : text;
    }

    /** Sets a text only if it differs, since setting lays the component out again. */
    public static void setText(JTextArea area, String text) {
        if (!area.getText().equals(text)) {
            area.setText(text);
        }
    }

    public static boolean isPresenting() {
        return UIManager.getBoolean(PRESENTING);
    }

    public static Color color(int light, int dark) {
        return new Color(FlatLaf.isLafDark() ? dark : light);
    }

    public static Color codeBackground() {
        return color(0xffffff, 0x22262d);
    }

    /** Returns the colour of {@link #MUTED} text. */
    public static Color muted() {
        return color(0x57606a, 0xa9b1ba);
    }

    /** Returns a tick as a time, such as "6.87 s" or "2:05.50". */
    public static String time(long tick) {
        return tick < 3600
                ? String.format(Locale.ROOT, "%.2f s", tick / 60.0)
                : String.format(Locale.ROOT, "%d:%05.2f", tick / 3600, tick % 3600 / 60.0);
    }

    /** Returns a size to three digits, such as "4.81 kB" or "502 kB". */
    public static String bytes(long count) {
        List<String> units = List.of("B", "kB", "MB", "GB");
        BigDecimal value = new BigDecimal(count, new MathContext(3));
        int unit = Math.min((value.precision() - value.scale() - 1) / 3, units.size() - 1);
        return value.movePointLeft(3 * unit).stripTrailingZeros().toPlainString() + " " + units.get(unit);
    }
}
