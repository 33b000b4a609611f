package timebox.session;

import java.nio.file.Path;
import java.util.Optional;
import timebox.timeline.Recording;

/** The questions that the session has to ask the user. Each is asked on the UI thread, and returns with the answer. */
public interface Questions {
    /** The part that a recording plays in the window. */
    enum Role {
        CURRENT,
        GHOST,
        SET_ASIDE
    }

    enum Choice {
        SAVE,
        DISCARD,
        CANCEL
    }

    /** What to do with a recording, and whether to discard all later ones without asking. */
    record Answer(Choice choice, boolean stopAsking) {}

    /** Asks what to do with an unsaved recording that is about to be lost. */
    Answer keepRecording(Recording recording, Role role);

    /** Asks whether an edit of the save that has not been applied may be lost. */
    boolean discardEdit();

    /** Asks where to write a recording. It is empty if the user cancels. */
    Optional<Path> recordingFile(String suggestedName);
}
