package timebox.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPopupMenu;
import timebox.api.LoadOrder;
import timebox.catalog.BrokenScene;
import timebox.catalog.SceneEntry;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.timeline.Recording;
import timebox.ui.checks.AuditPanel;
import timebox.ui.kit.Command;
import timebox.ui.kit.Ui;
import timebox.ui.session.Message;
import timebox.ui.session.Workbench;
import timebox.ui.timeline.TimeCommands;

/** The window's menus, and the lists that the toolbar drops down too. */
final class MenuBar {
    private final Workbench bench;
    private final SceneCommands scenes;
    private final SaveCommands saves;
    private final TimeCommands time;

    MenuBar(Workbench bench, SceneCommands scenes, SaveCommands saves, TimeCommands time) {
        this.bench = bench;
        this.scenes = scenes;
        this.saves = saves;
        this.time = time;
    }

    /** Makes the bar, given the commands that other parts of the window own. */
    JMenuBar build(
            Toolbar toolbar,
            ViewCommands view,
            List<Command> exports,
            List<Command> panels,
            AuditPanel checks,
            Command quit) {
        JMenu file = Menus.menu(
                "File",
                scenes.newScene,
                scenes.openScene,
                checks.startExercise(),
                "-",
                scenes.open,
                Menus.changing("Open an example", this::fillExamples),
                Menus.changing("Recent files", this::fillRecent),
                "-",
                saves.quickSave,
                saves.quickLoad,
                saves.saveToSlot,
                Menus.changing("Load a slot", this::fillSlots),
                saves.saveAs,
                saves.saveRecording,
                "-",
                Menus.menu("Export", exports),
                "-",
                quit);
        JMenu scene = Menus.menu(
                "Scene",
                toolbar.pickScene,
                scenes.reset,
                scenes.reseed,
                scenes.reload,
                "-",
                saves.walk,
                saves.walkLastLoad,
                Menus.changing("Load order", this::fillOrders),
                "-",
                checks.commands());
        JMenu timeMenu = Menus.menu(
                "Time",
                time.playPause,
                time.step,
                toolbar.slower,
                toolbar.faster,
                "-",
                time.record,
                time.rewind,
                time.resume,
                "-",
                time.playBackwards,
                time.stepBack,
                time.toStart,
                time.toEnd,
                time.previousEvent,
                time.nextEvent,
                "-",
                time.bookmark,
                Menus.changing("Go to a bookmark", menu -> fillBookmarks(menu, time::goTo)),
                Menus.changing("Remove a bookmark", menu -> fillBookmarks(menu, time::remove)),
                "-",
                time.swapGhost,
                time.dropGhost,
                time.takeBack);
        JMenu viewMenu = Menus.menu("View", view.looks, view.text, "-", view.camera, "-", view.overlays, "-", panels);
        JMenu help = Menus.menu(
                "Help",
                bench.command(
                                "shortcuts",
                                "Keyboard shortcuts",
                                () -> Help.showShortcuts(bench, List.of(file, scene, timeMenu), List.of(viewMenu)))
                        .key("F1"),
                bench.command("about", "About Timebox", () -> Help.showAbout(bench)));
        JMenuBar bar = new JMenuBar();
        List.of(file, scene, timeMenu, viewMenu, help).forEach(bar::add);
        return bar;
    }

    /** Lists the scenes by group, in teaching order, and then the plugins that are broken. */
    void fillScenes(JPopupMenu menu) {
        Map<String, List<SceneEntry>> groups = bench.catalog().scenes().stream()
                .collect(Collectors.groupingBy(SceneEntry::group, LinkedHashMap::new, Collectors.toList()));
        groups.forEach((group, entries) -> {
            Menus.addHeading(menu, group);
            entries.forEach(entry -> menu.add(Menus.choice(
                    "scene-" + entry.id(),
                    entry.title(),
                    entry.id().equals(bench.now().scene().id()),
                    () -> scenes.pick(entry))));
        });
        List<BrokenScene> broken = bench.catalog().broken();
        if (!broken.isEmpty()) {
            Menus.addHeading(menu, "Broken plugins");
            broken.forEach(plugin -> menu.add(Menus.item(
                    "broken-" + plugin.source(),
                    plugin.source() + ": why?",
                    () -> bench.tell(Message.error(
                            new BadInputException(plugin.source() + " is broken: " + plugin.reason()))))));
        }
    }

    void fillSlotsAndFiles(JPopupMenu menu) {
        Stream.of(saves.saveToSlot, saves.saveAs, scenes.open)
                .map(Menus::detachedItem)
                .forEach(menu::add);
        if (!saves.slotsNow().isEmpty()) {
            Menus.addHeading(menu, "Load a slot");
            fillSlots(menu);
        }
    }

    void fillOrders(JPopupMenu menu) {
        for (LoadOrder order : LoadOrder.values()) {
            String meaning = switch (order) {
                case HOLDERS_FIRST -> "restore everyone, then the pickups register";
                case PICKUPS_FIRST -> "the pickups register, then restore everyone";
                case SHUFFLED -> "the steps in a random order";
                case LATE -> "the pickups come after the load";
                case NEVER -> "the pickups wait until you let them in";
            };
            menu.add(Menus.choice(
                    "order-" + order,
                    SaveCommands.describe(order) + ": " + meaning,
                    order == saves.order(),
                    () -> saves.setOrder(order)));
        }
    }

    private void fillSlots(JPopupMenu menu) {
        saves.slotsNow()
                .forEach(slot -> menu.add(
                        Menus.item("slot-" + slot.name(), SaveCommands.describe(slot), () -> saves.load(slot))));
    }

    private void fillExamples(JPopupMenu menu) {
        Example.all()
                .forEach(example ->
                        menu.add(Menus.item("example-" + example.name(), example.name(), () -> scenes.open(example))));
    }

    private void fillRecent(JPopupMenu menu) {
        bench.preferences()
                .recentFiles()
                .forEach(file -> menu.add(Menus.item(
                        "recent-" + TextFiles.nameOf(file),
                        TextFiles.nameOf(file) + "  –  " + file.getParent(),
                        () -> scenes.openFile(file))));
    }

    private void fillBookmarks(JPopupMenu menu, Consumer<Recording.Bookmark> action) {
        time.bookmarks()
                .forEach(mark -> menu.add(Menus.item(
                        "bookmark-" + mark.name(),
                        mark.name() + "  –  " + Ui.time(mark.tick()),
                        () -> action.accept(mark))));
    }
}
