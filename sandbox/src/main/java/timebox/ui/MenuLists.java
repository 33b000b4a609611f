package timebox.ui;

import java.awt.GraphicsEnvironment;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JPopupMenu;
import timebox.api.LoadOrder;
import timebox.catalog.BrokenScene;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.session.Example;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.Playhead;
import timebox.session.Preferences;
import timebox.session.Recordings;
import timebox.session.Saves;
import timebox.session.Scenes;
import timebox.timeline.Recording;
import timebox.ui.kit.Command;
import timebox.ui.kit.Menus;
import timebox.ui.kit.Ui;

/** Fills the menus whose items change: scenes, slots, load orders, files and bookmarks. The toolbar uses some too. */
final class MenuLists {
    private static final double SHARE_OF_THE_SCREEN = 0.8;

    private final Catalog catalog;
    private final Preferences preferences;
    private final Playhead playhead;
    private final Scenes scenes;
    private final Saves saves;
    private final Recordings recordings;
    private final Messages messages;

    MenuLists(
            Catalog catalog,
            Preferences preferences,
            Playhead playhead,
            Scenes scenes,
            Saves saves,
            Recordings recordings,
            Messages messages) {
        this.catalog = catalog;
        this.preferences = preferences;
        this.playhead = playhead;
        this.scenes = scenes;
        this.saves = saves;
        this.recordings = recordings;
        this.messages = messages;
    }

    /** Lists the scenes by group, in teaching order, and then the plugins that are broken. */
    void fillScenes(JPopupMenu menu) {
        Map<String, List<SceneEntry>> groups = catalog.scenes().stream()
                .collect(Collectors.groupingBy(SceneEntry::group, LinkedHashMap::new, Collectors.toList()));
        String open = playhead.snapshot().scene().id();
        groups.forEach((group, entries) -> {
            Menus.addHeading(menu, group);
            entries.forEach(entry -> menu.add(Menus.choice(
                    "scene-" + entry.id(), entry.title(), entry.id().equals(open), () -> scenes.open(entry))));
        });
        List<BrokenScene> broken = catalog.broken();
        if (!broken.isEmpty()) {
            Menus.addHeading(menu, "Broken plugins");
            broken.forEach(plugin -> menu.add(Menus.item(
                    "broken-" + plugin.source(),
                    plugin.source() + ": why?",
                    () -> messages.post(Message.error(
                            new BadInputException(plugin.source() + " is broken: " + plugin.reason()))))));
        }
        Menus.fitIntoColumns(menu, (int) (SHARE_OF_THE_SCREEN
                * GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds().height));
    }

    /** Lists some commands, the load orders, and the slots if there are any. */
    void fillSavesAndLoads(JPopupMenu menu, Command... commands) {
        Arrays.stream(commands).map(Menus::detachedItem).forEach(menu::add);
        menu.add(Menus.changing("Load order", this::fillOrders));
        if (!saves.slots().isEmpty()) {
            Menus.addHeading(menu, "Load a slot");
            fillSlots(menu);
        }
    }

    void fillOrders(JPopupMenu menu) {
        for (LoadOrder order : LoadOrder.values()) {
            String meaning = switch (order) {
                case HOLDERS_FIRST -> "whoever holds one is restored before it exists";
                case PICKUPS_FIRST -> "they exist before anyone is restored";
                case SHUFFLED -> "every step of the load is shuffled";
                case LATE -> "as if they were still being read from disk";
                case NEVER -> "they stay away until you let them in";
            };
            menu.add(Menus.choice(
                    "order-" + order,
                    SaveCommands.describe(order) + ": " + meaning,
                    order == saves.order(),
                    () -> saves.setOrder(order)));
        }
    }

    void fillSlots(JPopupMenu menu) {
        saves.slots()
                .forEach(slot -> menu.add(
                        Menus.item("slot-" + slot.name(), SaveCommands.describe(slot), () -> saves.load(slot))));
    }

    void fillExamples(JPopupMenu menu) {
        Example.all()
                .forEach(example ->
                        menu.add(Menus.item("example-" + example.name(), example.name(), () -> saves.load(example))));
    }

    void fillRecent(JPopupMenu menu) {
        preferences
                .recentFiles()
                .forEach(file -> menu.add(Menus.item(
                        "recent-" + TextFiles.nameOf(file),
                        TextFiles.nameOf(file) + "  –  " + file.getParent(),
                        () -> scenes.openFile(file))));
    }

    void fillBookmarksToGoTo(JPopupMenu menu) {
        fillBookmarks(menu, mark -> recordings.goTo(mark.tick()));
    }

    void fillBookmarksToRemove(JPopupMenu menu) {
        fillBookmarks(menu, recordings::removeBookmark);
    }

    private void fillBookmarks(JPopupMenu menu, Consumer<Recording.Bookmark> action) {
        recordings
                .bookmarks()
                .forEach(mark -> menu.add(Menus.item(
                        "bookmark-" + mark.name(),
                        mark.name() + "  –  " + Ui.time(mark.tick()),
                        () -> action.accept(mark))));
    }
}
