package timebox.ui;

import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JCheckBox;
import timebox.session.Questions;
import timebox.timeline.Recording;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Ui;

/** Asks the session's questions in dialogs. */
final class QuestionDialogs implements Questions {
    private final Dialogs dialogs;

    QuestionDialogs(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    @Override
    public Answer keepRecording(Recording recording, Role role) {
        String length = Ui.time(recording.lastTick() - recording.firstTick());
        String subject = switch (role) {
            case CURRENT -> "The recording of " + length;
            case GHOST -> "The ghost, an earlier recording of " + length + ",";
            case SET_ASIDE -> "Your earlier recording of " + length;
        };
        JCheckBox stopAsking = new JCheckBox("Do not ask again until Timebox restarts");
        Object[] content = {Ui.label(subject + " has not been saved, and would be lost."), stopAsking};
        int button = dialogs.choose("Keep the recording?", content, "Save…", "Discard");
        return new Answer(
                button < 0 ? Choice.CANCEL : button == 0 ? Choice.SAVE : Choice.DISCARD, stopAsking.isSelected());
    }

    @Override
    public boolean discardEdit() {
        return dialogs.choose(
                        "Discard the edit?",
                        "Your edit of the save has not been applied, and would be lost.",
                        "Discard")
                == 0;
    }

    @Override
    public Optional<Path> recordingFile(String suggestedName) {
        return dialogs.saveFile("Save the recording", "Timebox recording", suggestedName);
    }
}
