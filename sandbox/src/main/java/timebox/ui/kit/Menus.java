package timebox.ui.kit;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JSeparator;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;
import net.miginfocom.swing.MigLayout;

/** Makes menus and their items. One whose contents change is filled anew each time that it opens. */
public final class Menus {
    private static final int MOST_IN_A_MENU = 15;

    private Menus() {}

    /** Makes a menu of commands, lists of commands and submenus, with a line wherever there is a "-". */
    public static JMenu menu(String title, Object... parts) {
        JMenu menu = new JMenu(title);
        menu.setName("menu-" + title);
        menu.setMnemonic(title.charAt(0));
        Arrays.stream(parts)
                .flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
                .forEach(part -> {
                    if (part instanceof Command command) {
                        menu.add(item(command));
                    } else if (part instanceof JMenu submenu) {
                        menu.add(submenu);
                    } else {
                        menu.addSeparator();
                    }
                });
        return menu;
    }

    public static JMenu changing(String title, Consumer<JPopupMenu> fill) {
        JMenu menu = new JMenu(title);
        menu.setName("menu-" + title);
        menu.addMenuListener(new MenuListener() {
            @Override
            public void menuSelected(MenuEvent event) {
                menu.removeAll();
                fill.accept(menu.getPopupMenu());
                if (menu.getItemCount() == 0) {
                    menu.add("(none)").setEnabled(false);
                }
            }

            @Override
            public void menuDeselected(MenuEvent event) {}

            @Override
            public void menuCanceled(MenuEvent event) {}
        });
        return menu;
    }

    /**
     * Makes a command's item. It shows the shortcut but does not react to it, because the window's {@code Keyboard} handles all
     * shortcuts.
     */
    @SuppressWarnings("serial")
    private static JMenuItem item(Command command) {
        JMenuItem item = command.isSwitch()
                ? new JCheckBoxMenuItem(command) {
                    @Override
                    protected boolean processKeyBinding(
                            KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
                        return false;
                    }
                }
                : new JMenuItem(command) {
                    @Override
                    protected boolean processKeyBinding(
                            KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
                        return false;
                    }
                };
        item.setName("menu-" + command.id());
        item.setToolTipText(null);
        return item;
    }

    public static JMenuItem item(String id, String text, Runnable action) {
        return wired(new JMenuItem(), id, text, action);
    }

    /** Makes a command's item for a menu that is used once. It does not listen to the command, which would leak it. */
    public static JMenuItem detachedItem(Command command) {
        JMenuItem item = item("more-" + command.id(), command.text(), command::run);
        item.setEnabled(command.isPossible());
        command.shortcut().ifPresent(item::setAccelerator);
        return item;
    }

    public static JMenuItem choice(String id, String text, boolean chosen, Runnable action) {
        JMenuItem item = wired(new JRadioButtonMenuItem(), id, text, action);
        item.setSelected(chosen);
        return item;
    }

    /** Returns the commands of a menu and of its submenus, in their order. */
    public static Stream<Command> commandsIn(JMenu menu) {
        return Arrays.stream(menu.getMenuComponents())
                .flatMap(part -> part instanceof JMenu submenu
                        ? commandsIn(submenu)
                        : part instanceof JMenuItem item && item.getAction() instanceof Command command
                                ? Stream.of(command)
                                : Stream.empty());
    }

    public static void addHeading(JPopupMenu menu, String text) {
        if (menu.getComponentCount() > 0) {
            menu.addSeparator();
        }
        JLabel heading = Ui.label(text.toUpperCase(Locale.ROOT), Ui.HEADING);
        heading.setBorder(new FlatEmptyBorder(2, 8, 2, 8));
        menu.add(heading);
    }

    private static JMenuItem wired(JMenuItem item, String id, String text, Runnable action) {
        Ui.withoutHtml(item).setText(text);
        item.setName(id);
        item.addActionListener(event -> action.run());
        return item;
    }

    /** Makes a button that opens a menu, which is filled anew each time. */
    public static JButton dropDown(String id, String spoken, String help, Consumer<JPopupMenu> fill) {
        JButton button = Ui.named(Ui.noFocusOnClick(new JButton(Icons.MORE)), id, spoken);
        button.setToolTipText(help);
        button.setHorizontalTextPosition(SwingConstants.LEFT);
        button.setIconTextGap(1);
        button.addActionListener(event -> {
            JPopupMenu menu = new JPopupMenu();
            fill.accept(menu);
            menu.show(button, 0, button.getHeight());
        });
        return button;
    }

    /** Adds items. If they are more than a small screen holds, each run of them gets a submenu: "Slides 1 to 15". */
    public static void addInGroups(JPopupMenu menu, List<JMenuItem> items, String what) {
        if (items.size() <= MOST_IN_A_MENU) {
            items.forEach(menu::add);
            return;
        }
        int each = Math.max(MOST_IN_A_MENU, (int) Math.ceil(Math.sqrt(items.size())));
        for (int first = 0; first < items.size(); first += each) {
            int end = Math.min(items.size(), first + each);
            JMenu group = new JMenu(what + " " + (first + 1) + " to " + end);
            group.setName("group-" + (first + 1));
            items.subList(first, end).forEach(group::add);
            menu.add(group);
        }
    }

    /** Puts a menu with headings into several columns if it is too tall for one. A column starts at a heading if it can. */
    public static void fitIntoColumns(JPopupMenu menu, int height) {
        if (menu.getPreferredSize().height <= height) {
            return;
        }
        List<Component> parts = Arrays.stream(menu.getComponents())
                .filter(part -> !(part instanceof JSeparator))
                .toList();
        menu.removeAll();
        menu.setLayout(new MigLayout("insets 0, gap 0, flowy, novisualpadding"));
        int row = parts.stream()
                .mapToInt(part -> part.getPreferredSize().height)
                .max()
                .orElse(1);
        int rows = Math.max(2, height / row);
        int used = 0;
        for (int i = 0; i < parts.size(); i++) {
            long group = parts.get(i) instanceof JLabel
                    ? 1
                            + parts.stream()
                                    .skip(i + 1L)
                                    .takeWhile(JMenuItem.class::isInstance)
                                    .count()
                    : 1;
            boolean newColumn = used > 0 && used + Math.min(group, rows) > rows;
            used = newColumn ? 1 : used + 1;
            menu.add(parts.get(i), newColumn ? "newline, growx" : "growx");
        }
    }
}
