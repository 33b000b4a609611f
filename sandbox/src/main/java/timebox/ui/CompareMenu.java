package timebox.ui;

import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JPopupMenu;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;
import timebox.session.BackgroundTasks;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.session.Saves;
import timebox.ui.json.JsonDocument;
import timebox.ui.json.JsonPanel;
import timebox.ui.kit.Menus;
import timebox.ui.kit.Ui;

/** The side panel's menu of saves to compare the present moment with: a marked frame, a bookmark or a slot. */
final class CompareMenu {
    private final Playhead playhead;
    private final Recordings recordings;
    private final BackgroundTasks tasks;
    private final Saves saves;

    private final JsonPanel panel;
    private final JButton button =
            Ui.named(Ui.button("Compare", this::open), "compare", "Compare this save with another");

    CompareMenu(Playhead playhead, Recordings recordings, BackgroundTasks tasks, Saves saves, JsonPanel panel) {
        this.playhead = playhead;
        this.recordings = recordings;
        this.tasks = tasks;
        this.saves = saves;

        this.panel = panel;
        button.setToolTipText("Compare this save with a marked frame or a slot");
    }

    JButton button() {
        return button;
    }

    private void open() {

        JPopupMenu menu = new JPopupMenu();
        long tick = playhead.tick();
        menu.add(Menus.item(
                "compare-mark", "Mark this frame, and compare with it", () -> withFrame(tick, "frame " + tick)));
        if (playhead.snapshot().isScrubbing()) {
            recordings
                    .bookmarks()
                    .forEach(mark -> menu.add(Menus.item(
                            "compare-" + mark.name(),
                            "Bookmark: " + mark.name(),
                            () -> withFrame(mark.tick(), mark.name()))));
        }
        saves.slots()
                .forEach(slot -> menu.add(Menus.item(
                        "compare-" + slot.name(),
                        SaveCommands.describe(slot),
                        () -> with(
                                slot.name(),
                                () -> SaveDocument.read(slot.file()).save()))));
        if (panel.isComparing()) {
            menu.addSeparator();
            menu.add(Menus.item("compare-stop", "Stop comparing", panel::stopComparing));
        }
        menu.show(button, 0, button.getHeight());
    }

    private void withFrame(long tick, String name) {
        saves.saveFrame(tick).thenAccept(save -> with(name, () -> save));
    }

    /** Compares with a save. It is printed again first, so that its spacing and number formats make no difference. */
    private void with(String name, Supplier<Save> other) {
        tasks.call("Reading " + name, progress -> JsonDocument.of(SaveWriter.pretty(other.get()), null))
                .thenAccept(document -> panel.compare(name, document));
    }
}
