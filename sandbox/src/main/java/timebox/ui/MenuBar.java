package timebox.ui;

import java.util.List;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import timebox.ui.checks.AuditCommands;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Menus;
import timebox.ui.lesson.LessonCommands;
import timebox.ui.timeline.TakeCommands;
import timebox.ui.timeline.TimeCommands;

/** Lays out the window's menus. */
final class MenuBar {
    private final MenuLists lists;
    private final KeptRecordingsMenu kept;
    private final SceneCommands scenes;
    private final SaveCommands saves;
    private final TimeCommands time;
    private final TakeCommands takes;

    MenuBar(
            MenuLists lists,
            KeptRecordingsMenu kept,
            SceneCommands scenes,
            SaveCommands saves,
            TimeCommands time,
            TakeCommands takes) {
        this.lists = lists;
        this.kept = kept;
        this.scenes = scenes;
        this.saves = saves;
        this.time = time;
        this.takes = takes;
    }

    /** Makes the bar, given the commands that other parts of the window own. */
    JMenuBar build(
            Commands commands,
            Dialogs dialogs,
            Toolbar toolbar,
            ViewCommands view,
            List<Command> exports,
            List<Command> panels,
            AuditCommands checks,
            LessonCommands lessons,
            Command quit) {
        JMenu file = Menus.menu(
                "File",
                scenes.newScene,
                scenes.openScene,
                checks.startExercise,
                Menus.changing("Open a lesson", lessons::fillCourse),
                "-",
                scenes.open,
                Menus.changing("Open an example", lists::fillExamples),
                Menus.changing("Recent files", lists::fillRecent),
                Menus.changing("Kept recordings", kept::fill),
                "-",
                saves.quickSave,
                saves.quickLoad,
                saves.saveToSlot,
                Menus.changing("Load a slot", lists::fillSlots),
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
                saves.walkLevels,
                Menus.changing("Load order", lists::fillOrders),
                "-",
                checks.audit,
                checks.auditMine,
                checks.check);
        JMenu timeMenu = Menus.menu(
                "Time",
                time.playPause,
                time.step,
                toolbar.slower,
                toolbar.faster,
                "-",
                time.record,
                time.holdToRewind,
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
                Menus.changing("Go to a bookmark", lists::fillBookmarksToGoTo),
                Menus.changing("Remove a bookmark", lists::fillBookmarksToRemove));
        JMenu takesMenu = Menus.menu(
                "Takes",
                takes.ofTheCurrent,
                "-",
                Menus.changing("Compare with", takes::fillTakesToCompare),
                takes.sideBySide,
                takes.swapGhost,
                takes.dropGhost,
                "-",
                takes.zooms);
        takesMenu.setMnemonic('k');
        JMenu viewMenu = Menus.menu("View", view.looks, view.text, "-", view.camera, "-", view.overlays, "-", panels);
        JMenu help = Menus.menu(
                "Help",
                commands.add(
                                "shortcuts",
                                "Keyboard shortcuts",
                                () -> Help.showShortcuts(
                                        dialogs,
                                        commands,
                                        List.of(file, scene, timeMenu),
                                        List.of(takesMenu, viewMenu)))
                        .key("F1"),
                commands.add("about", "About Timebox", () -> Help.showAbout(dialogs)));
        JMenuBar bar = new JMenuBar();
        List.of(file, scene, timeMenu, takesMenu, viewMenu, help).forEach(bar::add);
        return bar;
    }
}
