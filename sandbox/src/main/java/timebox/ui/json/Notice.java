package timebox.ui.json;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Container;
import java.awt.Dimension;
import javax.swing.BorderFactory;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** A message under the text, wrapped. It takes the height that it needs, and scrolls only past half the panel. */
@SuppressWarnings("serial") // Never serialised.
final class Notice extends JScrollPane {
    private final JTextArea text = new JTextArea();
    private boolean error;

    Notice() {
        super(VERTICAL_SCROLLBAR_AS_NEEDED, HORIZONTAL_SCROLLBAR_NEVER);
        text.setName("json-notice");
        text.getAccessibleContext().setAccessibleName("Message about the save");
        text.setEditable(false);
        text.setFocusable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        setViewportView(text);
        setBorder(BorderFactory.createEmptyBorder());
        setVisible(false);
    }

    /** Shows a message, or hides the notice if it is "". */
    void say(String message, boolean isError) {
        error = isError;
        if (!message.equals(text.getText())) {
            text.setText(message);
            text.setCaretPosition(0);
        }
        restyle();
        setVisible(!message.isEmpty());
        if (getParent() != null) {
            getParent().invalidate();
            getParent().validate();
        }
    }

    boolean isError() {
        return error;
    }

    @Override
    public void updateUI() {
        super.updateUI();
        if (getParent() != null) {
            restyle();
        }
    }

    @Override
    public Dimension getPreferredSize() {
        Container panel = getParent();
        text.setSize(Math.max(panel.getWidth(), UIScale.scale(100)), Short.MAX_VALUE);
        return new Dimension(0, Math.min(text.getPreferredSize().height, panel.getHeight() / 2));
    }

    private void restyle() {
        Inks inks = Inks.current();
        text.setForeground(inks.key());
        text.setBackground(ColorFunctions.mix(error ? inks.error() : inks.differs(), inks.paper(), 0.16f));
    }
}
