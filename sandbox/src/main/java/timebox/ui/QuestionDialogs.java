package timebox.ui;

import java.nio.file.Path;
import java.util.Optional;
import timebox.session.Questions;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Ui;

/** Asks the session's questions in dialogs. */
final class QuestionDialogs implements Questions {
    private final Dialogs dialogs;

    QuestionDialogs(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    @Override
    public Choice saveTakes(String problem) {
        Object[] content = {
            Ui.label("Timebox could not keep the recording by itself, so it would be lost."),
            Ui.literal(problem.replace(": ", ":\n"))
        };
        int button = dialogs.choose("Save the recording?", content, "Save…", "Discard");
        return button < 0 ? Choice.CANCEL : button == 0 ? Choice.SAVE : Choice.DISCARD;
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
