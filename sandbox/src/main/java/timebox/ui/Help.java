package timebox.ui;

import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import timebox.save.UserFolder;
import timebox.ui.kit.Command;
import timebox.ui.kit.Ui;
import timebox.ui.session.Workbench;

/** The Help menu's two dialogs. */
final class Help {
    private static final List<String[]> WITH_THE_MOUSE = List.of(
            new String[] {"Drag a body", "Pull it, while the scene runs"},
            new String[] {"Drag empty space", "Look around"},
            new String[] {"Wheel", "Zoom"},
            new String[] {"Ctrl+F in the JSON", "Search it"},
            new String[] {"Tab, then Space", "Press any button"});

    private Help() {}

    static void showShortcuts(Workbench bench) {
        List<String[]> rows = new ArrayList<>();
        bench.commands()
                .forEach(command -> command.shortcut()
                        .ifPresent(key -> rows.add(new String[] {
                            Command.describe(key), command.title().replace("…", "")
                        })));
        rows.addAll(WITH_THE_MOUSE);
        JPanel table = new JPanel(new MigLayout("insets 4, gapy 1", "[right]8[]24[right]8[]"));
        int half = (rows.size() + 1) / 2;
        for (int i = 0; i < rows.size(); i++) {
            int column = i < half ? 0 : 2;
            table.add(Ui.label(rows.get(i)[0], "font: bold"), "cell " + column + " " + i % half);
            table.add(Ui.label(rows.get(i)[1]), "cell " + (column + 1) + " " + i % half);
        }
        table.add(
                Ui.label("While a scene runs, the keys that it lists beside the canvas are its own.", Ui.MUTED),
                "cell 0 " + half + " 4 1, left, gaptop 8");
        JScrollPane pane = Ui.named(new JScrollPane(table), "shortcuts", "Keyboard shortcuts");
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.getVerticalScrollBar().setUnitIncrement(16);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension size = table.getPreferredSize();
        pane.setPreferredSize(new Dimension(
                Math.min(size.width + 20, screen.width - 60), Math.min(size.height + 4, screen.height - 140)));
        bench.dialogs().show("Keyboard shortcuts", pane);
    }

    static void showAbout(Workbench bench) {
        JPanel about = new JPanel(new MigLayout("wrap 1, insets 0"));
        about.add(Ui.label(
                "Timebox " + Objects.toString(Help.class.getPackage().getImplementationVersion(), ""),
                "font: bold +4"));
        about.add(Ui.label("A sandbox for teaching how games save, load and rewind."));
        about.add(Ui.label("Slots and settings are kept in " + UserFolder.get(), Ui.MUTED));
        about.add(Ui.label(
                "A scene is ordinary code that runs with your rights. Open only those that you trust.", Ui.MUTED));
        bench.dialogs().show("About Timebox", about);
    }
}
