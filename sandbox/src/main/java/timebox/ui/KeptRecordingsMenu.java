package timebox.ui;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import javax.swing.JPopupMenu;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.Scenes;
import timebox.timeline.format.KeptRecordings;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Menus;

/** Lists the newest of the recordings that Timebox has kept by itself, and offers the rest in a file chooser. */
final class KeptRecordingsMenu {
    private static final int MOST_LISTED = 12;
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMM, HH:mm:ss", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private final KeptRecordings kept;
    private final Catalog catalog;
    private final Scenes scenes;
    private final Dialogs dialogs;
    private final Messages messages;

    KeptRecordingsMenu(KeptRecordings kept, Catalog catalog, Scenes scenes, Dialogs dialogs, Messages messages) {
        this.kept = kept;
        this.catalog = catalog;
        this.scenes = scenes;
        this.dialogs = dialogs;
        this.messages = messages;
    }

    void fill(JPopupMenu menu) {
        try {
            List<KeptRecordings.Kept> all = kept.list();
            all.stream()
                    .limit(MOST_LISTED)
                    .forEach(one -> menu.add(Menus.item(
                            "kept-" + TextFiles.nameOf(one.file()), describe(one), () -> scenes.openFile(one.file()))));
            if (all.size() > MOST_LISTED) {
                menu.addSeparator();
                menu.add(Menus.item("kept-all", "All " + all.size() + "…", this::choose));
            }
        } catch (BadInputException e) {
            messages.post(Message.error(e));
        }
    }

    private String describe(KeptRecordings.Kept one) {
        return catalog.find(one.scene()).map(SceneEntry::title).orElse(one.scene()) + "  –  "
                + WHEN.format(one.changed());
    }

    private void choose() {
        dialogs.openFileIn(kept.folder(), "Open a kept recording", "Recordings", "timebox")
                .ifPresent(scenes::openFile);
    }
}
