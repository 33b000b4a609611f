package timebox.ui;

import java.util.List;
import java.util.Locale;
import javax.swing.JPopupMenu;
import org.apache.commons.lang3.StringUtils;
import timebox.session.Panel;
import timebox.session.Panels;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Menus;
import timebox.ui.lesson.LessonCommands;
import timebox.ui.timeline.TakeCommands;
import timebox.ui.timeline.TimeCommands;

/** The one menu of presentation mode, which has no menu bar. Every shortcut still works there. */
final class HallMenu {
    private final Panels panels;
    private final MenuLists lists;
    private final LessonCommands lessons;
    private final List<Command> actions;
    private final List<Command> looks;

    HallMenu(
            Commands commands,
            Panels panels,
            Appearance appearance,
            MenuLists lists,
            LessonCommands lessons,
            TimeCommands time,
            TakeCommands takes,
            SaveCommands saves,
            ViewCommands view) {
        this.panels = panels;
        this.lists = lists;
        this.lessons = lessons;
        actions = List.of(time.record, time.resume, saves.quickSave, saves.quickLoad, saves.walk, takes.sideBySide);
        commands.add(
                        "hall-inspector",
                        "Presenting: the inspector, or no panel",
                        () -> panels.show(panels.chosen() == Panel.INSPECTOR ? Panel.NONE : Panel.INSPECTOR))
                .key("ctrl I")
                .when(appearance::isPresenting);
        looks = List.of(view.dark, view.leave);
    }

    void fill(JPopupMenu menu) {
        menu.add(Menus.changing("Lessons", lessons::fillCourse));
        menu.add(Menus.changing("Scene", lists::fillScenes));
        menu.add(Menus.changing("Panel", this::fillPanels));
        menu.addSeparator();
        actions.stream().map(Menus::detachedItem).forEach(menu::add);
        menu.add(Menus.changing("Load order", lists::fillOrders));
        menu.addSeparator();
        looks.stream().map(Menus::detachedItem).forEach(menu::add);
    }

    private void fillPanels(JPopupMenu menu) {
        for (Panel panel : Panel.values()) {
            String name = panel.name().toLowerCase(Locale.ROOT);
            menu.add(Menus.choice(
                    "panel-" + name, StringUtils.capitalize(name), panel == panels.chosen(), () -> panels.show(panel)));
        }
    }
}
