package timebox.session;

import java.nio.file.Path;
import java.util.Optional;

/** The questions that the session has to ask the user. Each is asked on the UI thread, and returns with the answer. */
public interface Questions {
    enum Choice {
        SAVE,
        DISCARD,
        CANCEL
    }

    /** Asks what to do with recorded takes that are about to be left, and could not be kept for this reason. */
    Choice saveTakes(String problem);

    /** Asks whether an edit of the save that has not been applied may be lost. */
    boolean discardEdit();

    /** Asks where to write a recording. It is empty if the user cancels. */
    Optional<Path> recordingFile(String suggestedName);
}
