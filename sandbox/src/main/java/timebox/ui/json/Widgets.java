package timebox.ui.json;

import java.awt.Insets;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import timebox.ui.kit.Ui;

/** The small parts of the panel's bars. */
final class Widgets {
    private Widgets() {}

    /** Returns a slim row, whose first component takes the room that is left. */
    static JPanel row() {
        return new JPanel(
                new MigLayout("insets 1 10 1 6, gap 2, hidemode 3, novisualpadding", "[0:0,grow,fill][]", "[center]"));
    }

    /** Returns a label that never reads its text as HTML. */
    static JLabel label(String name) {
        JLabel label = Ui.label("");
        label.setName(name);
        return label;
    }

    static JButton button(String name, String text, String help, Runnable action) {
        JButton button = Ui.button(text, action);
        button.setName(name);
        button.setToolTipText(help);
        button.getAccessibleContext().setAccessibleName(text.length() > 1 ? text : help);

        slim(button);
        return button;
    }

    /** Makes a button small. A click on it does not take the focus, so that Space does not then press it again. */
    static void slim(AbstractButton button) {
        Ui.flat(Ui.noFocusOnClick(button)).setMargin(new Insets(2, 5, 2, 5));
    }
}
