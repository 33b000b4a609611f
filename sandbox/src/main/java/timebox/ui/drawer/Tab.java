package timebox.ui.drawer;

import java.awt.BorderLayout;
import java.awt.event.HierarchyEvent;
import java.util.Arrays;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import timebox.session.Playhead;
import timebox.ui.kit.Column;
import timebox.ui.kit.Command;
import timebox.ui.kit.Flow;
import timebox.ui.kit.Ui;

/** A panel of the drawer that follows the window while it is showing, and does nothing while it is not. */
@SuppressWarnings({"serial", "this-escape"}) // Its listeners are first called after the constructor has returned.
public abstract class Tab extends JPanel {
    protected Tab(Playhead playhead) {
        super(new BorderLayout());
        playhead.onChange(this::refreshIfShowing);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                refreshIfShowing();
            }
        });
    }

    /** Brings the panel up to date. It is called on every frame, so it must be quick when nothing has changed. */
    protected abstract void refresh();

    protected final void refreshIfShowing() {
        if (isShowing()) {
            refresh();
        }
    }

    /** Makes this the only thing in the panel. */
    protected final void display(JComponent content) {
        if (!isAncestorOf(content)) {
            removeAll();
            SwingUtilities.updateComponentTreeUI(content); // The theme may have changed while it was out.
            add(content);
            revalidate();
            repaint();
        }
    }

    /** Returns a button for a command that has a button elsewhere too, and so needs a name of its own. */
    protected static JButton button(String name, Command command) {
        return Ui.named(Ui.button(command), name, command.title());
    }

    /** Returns what a panel shows while it has nothing else: what it is for, and the buttons that fill it. */
    protected static JComponent placeholder(String name, String title, String text, JButton... buttons) {
        Column column = new Column("10 14 8 14", 6);
        column.put(Ui.named(Ui.styled(Ui.paragraph(title), "font: bold +2"), name + "-title", title));
        column.put(Ui.named(Ui.paragraph(text), name, "What to do"));
        Flow row = column.put(new Flow(6));
        Arrays.stream(buttons).forEach(row::add);
        Ui.styled(buttons[0], Ui.PRIMARY);
        return column.scrolling();
    }
}
