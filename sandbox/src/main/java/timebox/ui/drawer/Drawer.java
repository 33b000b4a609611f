package timebox.ui.drawer;

import java.awt.CardLayout;
import java.awt.Container;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import timebox.catalog.SceneEntry;
import timebox.session.Playhead;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Ui;

/** A row of tabs, and the one panel that is open under the canvas, if any. A click on the open tab closes it. */
public final class Drawer {
    private final Commands commands;
    private final JPanel tabs = new JPanel(new MigLayout("insets 1 6 1 6, gap 2, hidemode 3, novisualpadding"));
    private final CardLayout cards = new CardLayout();
    private final JPanel body = new JPanel(cards);
    private final List<Command> tabCommands = new ArrayList<>();
    private String open = "";

    public Drawer(Commands commands, Playhead playhead) {
        this.commands = commands;
        tabs.setBorder(new EdgeLine(1, 0, 0, 0));
        body.setBorder(new EdgeLine(1, 0, 0, 0));
        body.setVisible(false);
        // Opening a bundled scene closes the drawer, to make room for its controls. For a user's own scene it stays
        // open.
        playhead.watch(now -> now.snapshot().scene().id(), id -> {
            SceneEntry entry = playhead.snapshot().scene().entry();
            if (entry != null && entry.file().isEmpty()) {
                open("");
            }
        });
    }

    /** Adds a panel, and returns the command that opens and closes it. Its tab is there only while that is enabled. */
    public Command addTab(String id, String title, String shortcut, JComponent panel) {
        Command command = commands.add("tab-" + id, "The " + title + " tab", () -> open(open.equals(id) ? "" : id))
                .text(title)
                .key(shortcut)
                .checkedWhen(() -> open.equals(id));
        JToggleButton tab = Ui.flat(Ui.noFocusOnClick(new JToggleButton(command)));
        tab.setName(command.id());
        tab.setMargin(new Insets(2, 6, 2, 6));
        tab.addPropertyChangeListener("enabled", event -> {
            tab.setVisible(tab.isEnabled());
            if (!tab.isEnabled() && open.equals(id)) {
                open("");
            }
        });
        tabs.add(tab);
        body.add(panel, id);
        tabCommands.add(command);
        return command;
    }

    /** Opens a panel, or with "" closes the drawer. */
    public void open(String id) {
        open = id;
        cards.show(body, id);
        body.setVisible(!id.isEmpty());
        tabCommands.forEach(Command::refresh);
        Optional.ofNullable(body.getParent()).ifPresent(Container::revalidate);
    }

    /** Opens a panel, unless the user is looking at another. */
    public void offer(String id) {
        if (open.isEmpty()) {
            open(id);
        }
    }

    /** Closes the drawer if this panel is the one that is open. */
    public void close(String id) {
        if (open.equals(id)) {
            open("");
        }
    }

    public List<Command> commands() {
        return tabCommands;
    }

    public JComponent tabs() {
        return tabs;
    }

    public JComponent body() {
        return body;
    }
}
