package timebox.ui;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import timebox.api.LoadOrder;
import timebox.frame.Inspection;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.save.Save;
import timebox.save.Slots;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.Playhead;
import timebox.session.RecordingFiles;
import timebox.session.Saves;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/** The commands that save and load, and the dialogs that ask where to. */
final class SaveCommands {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMM HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    final Command quickSave;
    final Command quickLoad;
    final Command saveToSlot;
    final Command saveAs;
    final Command saveRecording;
    final Command walk;
    final Command walkLastLoad;
    final Command walkLevels;

    private final Saves saves;
    private final Dialogs dialogs;
    private final Messages messages;

    SaveCommands(
            Commands commands,
            Saves saves,
            RecordingFiles recordingFiles,
            Playhead playhead,
            Dialogs dialogs,
            Messages messages) {
        this.saves = saves;
        this.dialogs = dialogs;
        this.messages = messages;
        BooleanSupplier savable = () -> playhead.snapshot().canSave();
        quickSave = commands.add("save", "Save", saves::quickSave)
                .key("F5")
                .icon(Icons.SAVE)
                .help("Save this moment to the quick slot")
                .when(savable);
        quickLoad = commands.add("load", "Load", saves::quickLoad)
                .key("F9")
                .icon(Icons.LOAD)
                .help("Load the quick slot");
        saveToSlot = commands.add(
                        "save-slot", "Save to a slot…", () -> saves.saveNow().thenAccept(this::askForSlot))
                .key("shift F5")
                .when(savable);
        saveAs = commands.add(
                        "save-as", "Save to a file…", () -> saves.saveNow().thenAccept(this::askForFile))
                .key("ctrl S")
                .when(savable);
        saveRecording = commands.add("save-recording", "Save the recording…", recordingFiles::saveTakes)
                .key("ctrl shift S")
                .when(recordingFiles::canSaveTakes);
        walk = commands.add("walk", "Walk through a load", saves::walkThroughLoad)
                .key("ctrl L")
                .icon(Icons.WALK)
                .help("Save this moment in memory, load it, and go through that load one event at a time")
                .when(savable);
        walkLevels = commands.add("walk-levels", "Walk through the change of level", saves::walkThroughLevelChange)
                .when(() -> playhead.snapshot().isLive()
                        && playhead.snapshot().walk().isEmpty()
                        && playhead.inspection().levels().stream().anyMatch(Inspection.Level::kept));
        walkLastLoad = commands.add("walk-last", "Replay the last load step by step", saves::walkThroughLastLoad)
                .key("ctrl shift L")
                .when(() -> playhead.snapshot().run().lastLoad() != null);
    }

    static String describe(Slots.Slot slot) {
        return slot.name() + "  –  "
                + (slot.scene().isEmpty() ? "damaged" : slot.scene() + " at " + Ui.time(slot.tick())) + ", "
                + WHEN.format(slot.savedAt());
    }

    static String describe(LoadOrder order) {
        return switch (order) {
            case HOLDERS_FIRST -> "Pickups come last";
            case PICKUPS_FIRST -> "Pickups come first";
            case SHUFFLED -> "Random order";
            case LATE -> "Pickups come 3 s late";
            case NEVER -> "Pickups are withheld";
        };
    }

    private void askForSlot(Save save) {
        String name = dialogs.askText(
                        "Save to a slot", "A name for the slot:", save.scene() + " at " + Ui.time(save.tick()))
                .orElse("");
        try {
            if (!name.isEmpty()
                    && (!saves.hasSlot(name) || dialogs.confirmOverwrite("The slot " + Names.quote(name)))) {
                saves.writeToSlot(save, name);
            }
        } catch (BadInputException e) {
            messages.post(Message.error(e));
        }
    }

    private void askForFile(Save save) {
        dialogs.saveFile("Save to a file", "Timebox save", save.scene() + ".json")
                .ifPresent(file -> saves.writeToFile(save, file));
    }
}
