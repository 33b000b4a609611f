package timebox.ui;

import java.nio.file.Path;
import java.util.Optional;
import timebox.session.Questions;
import timebox.ui.kit.Dialogs;

/** Asks the session's questions in dialogs. */
final class QuestionDialogs implements Questions {
    private final Dialogs dialogs;

    QuestionDialogs(Dialogs dialogs) {
        this.dialogs = dialogs;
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
