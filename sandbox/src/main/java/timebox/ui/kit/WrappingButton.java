package timebox.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Insets;
import javax.swing.SwingUtilities;
import org.apache.commons.text.StringEscapeUtils;

/** A button with a play icon, whose text goes on in the next line rather than being cut short. */
@SuppressWarnings("serial")
public final class WrappingButton extends HtmlButton {
    private final String title;
    private int wrappedAt = -1;

    public WrappingButton(String title, Runnable action) {
        this.title = title;
        setIcon(Icons.PLAY);
        setMargin(new Insets(3, 5, 3, 3));
        addActionListener(event -> action.run());
        wrap(0);
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        int room = width
                - getInsets().left
                - getInsets().right
                - getIcon().getIconWidth()
                - UIScale.scale(getIconTextGap() + 2);
        if (room > 0 && room != wrappedAt) {
            SwingUtilities.invokeLater(() -> wrap(room));
        }
    }

    /** Wraps the title to a width. Only HTML wraps in a button, so the title is escaped and shown as HTML. */
    private void wrap(int room) {
        wrappedAt = room;
        String text = StringEscapeUtils.escapeHtml4(title);
        setText(
                room == 0
                        ? "<html>" + text
                        : "<html><table cellpadding=0 cellspacing=0 width=" + room + "><tr><td>" + text);
    }
}
