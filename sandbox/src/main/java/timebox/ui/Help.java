package timebox.ui;

import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import timebox.io.UserFolder;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Menus;
import timebox.ui.kit.Ui;

/** The Help menu's two dialogs. */
final class Help {
    private record Shortcut(String keys, String does) {
        static Stream<Shortcut> of(Command command) {
            return command.shortcut().stream()
                    .map(key ->
                            new Shortcut(Command.describe(key), command.title().replace("…", "")));
        }
    }

    private static final List<Shortcut> WITHOUT_A_COMMAND = List.of(
            new Shortcut("Page Down, in a lesson", "Go on; a letter answers"),
            new Shortcut("Drag a body", "Pull it, while the scene runs"),
            new Shortcut("Drag empty space", "Look around"),
            new Shortcut("Wheel", "Zoom; with Shift, look sideways"),
            new Shortcut("Ctrl+F in the JSON", "Search it"),
            new Shortcut("Tab, then Space", "Press any button"));

    private Help() {}

    /** Lists the shortcuts menu by menu, in two columns, and then those that are in no menu. */
    static void showShortcuts(Dialogs dialogs, Commands commands, List<JMenu> left, List<JMenu> right) {
        List<Command> rest = new ArrayList<>(commands.all());
        JPanel table = new JPanel(new MigLayout("insets 0 4 4 4, gapx 24", "", "[top]"));
        table.add(column(left, rest));
        JPanel second = column(right, rest);
        addGroup(second, "Other", Stream.concat(rest.stream().flatMap(Shortcut::of), WITHOUT_A_COMMAND.stream()));
        table.add(second, "wrap");
        table.add(
                Ui.label("While a scene runs, the keys that it lists beside the canvas are its own.", Ui.MUTED),
                "span, gaptop 8");
        JScrollPane pane = Ui.named(new JScrollPane(table), "shortcuts", "Keyboard shortcuts");
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.getVerticalScrollBar().setUnitIncrement(16);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension size = table.getPreferredSize();
        pane.setPreferredSize(new Dimension(
                Math.min(size.width + 20, screen.width - 60), Math.min(size.height + 4, screen.height - 140)));
        dialogs.show("Keyboard shortcuts", pane);
    }

    static void showAbout(Dialogs dialogs) {
        JPanel about = new JPanel(new MigLayout("wrap 1, insets 0"));
        about.add(Ui.label(
                "Timebox " + Objects.toString(Help.class.getPackage().getImplementationVersion(), ""),
                "font: bold +4"));
        about.add(Ui.label("A sandbox for teaching how games save, load and rewind."));
        about.add(Ui.label("Slots, recordings and settings are kept in " + UserFolder.get(), Ui.MUTED));
        about.add(Ui.label(
                "A scene is ordinary code that runs with your rights. Open only those that you trust.", Ui.MUTED));
        dialogs.show("About Timebox", about);
    }

    /** Lists the commands of some menus, and takes them out of those that are not listed yet. */
    private static JPanel column(List<JMenu> menus, List<Command> unlisted) {
        JPanel column = new JPanel(new MigLayout("insets 0, gapy 1, wrap 2", "[right]8[]"));
        for (JMenu menu : menus) {
            List<Command> commands = Menus.commandsIn(menu).toList();
            unlisted.removeAll(commands);
            addGroup(column, menu.getText(), commands.stream().flatMap(Shortcut::of));
        }
        return column;
    }

    private static void addGroup(JPanel column, String heading, Stream<Shortcut> shortcuts) {
        column.add(Ui.label(heading.toUpperCase(Locale.ROOT), Ui.HEADING), "skip, gaptop 8");
        shortcuts.forEach(shortcut -> {
            column.add(Ui.label(shortcut.keys(), "font: bold"));
            column.add(Ui.label(shortcut.does()));
        });
    }
}
