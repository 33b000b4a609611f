package timebox.ui.kit;

import javax.swing.JButton;

/** A button whose text is HTML that the caller has made safe. A click on it does not take the focus. */
@SuppressWarnings({"serial", "this-escape"})
public class HtmlButton extends JButton {
    public HtmlButton() {
        setRequestFocusEnabled(false);
        setHorizontalAlignment(LEFT);
    }

    /**
     * Reports no baseline. Swing throws when it is asked for the baseline of HTML in a button that has no width yet.
     */
    @Override
    public int getBaseline(int width, int height) {
        return -1;
    }
}
