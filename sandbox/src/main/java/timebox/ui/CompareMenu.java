package timebox.ui;

import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JPopupMenu;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;
import timebox.ui.json.JsonDocument;
import timebox.ui.json.JsonPanel;
import timebox.ui.kit.Ui;
import timebox.ui.session.Workbench;
import timebox.ui.timeline.TimeCommands;

/** The side panel's menu of saves to compare the present moment with: a marked frame, a bookmark or a slot. */
final class CompareMenu {
    private final Workbench bench;
    private final SaveCommands saves;
    private final TimeCommands time;
    private final JsonPanel panel;
    private final JButton button =
            Ui.named(Ui.button("Compare", this::open), "compare", "Compare this save with another");

    CompareMenu(Workbench bench, SaveCommands saves, TimeCommands time, JsonPanel panel) {
        this.bench = bench;
        this.saves = saves;
        this.time = time;
        this.panel = panel;
        button.setToolTipText("Compare this save with a marked frame or a slot");
    }

    JButton button() {
        return button;
    }

    private void open() {

        JPopupMenu menu = new JPopupMenu();
        long tick = bench.viewing().tick();
        menu.add(Menus.item(
                "compare-mark", "Mark this frame, and compare with it", () -> withFrame(tick, "frame " + tick)));
        if (bench.now().isScrubbing()) {
            time.bookmarks()
                    .forEach(mark -> menu.add(Menus.item(
                            "compare-" + mark.name(),
                            "Bookmark: " + mark.name(),
                            () -> withFrame(mark.tick(), mark.name()))));
        }
        saves.slotsNow()
                .forEach(slot -> menu.add(Menus.item(
                        "compare-" + slot.name(),
                        SaveCommands.describe(slot),
                        () -> with(slot.name(), () -> SaveDocument.read(slot.file())))));
        if (panel.isComparing()) {
            menu.addSeparator();
            menu.add(Menus.item("compare-stop", "Stop comparing", panel::stopComparing));
        }
        menu.show(button, 0, button.getHeight());
    }

    private void withFrame(long tick, String name) {
        bench.driver()
                .ask(
                        "Replaying to frame " + tick,
                        (session, progress) -> session.save(name, tick, progress),
                        save -> with(name, () -> save));
    }

    /** The other save is written out afresh, so that the way it is spelt makes no difference. */
    private void with(String name, Supplier<SaveDocument> other) {
        bench.tasks()
                .run(
                        "Reading " + name,
                        progress ->
                                JsonDocument.of(SaveWriter.pretty(other.get().save()), null),
                        document -> panel.compare(name, document));
    }
}
