package timebox.ui.session;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.timeline.Recording;

/**
 * The recording and the ghost, and whether the user would miss either. One that Timebox began by itself, for a demo or
 * after a load, is not missed until the user stops it; nor is a future that the user chose to abandon.
 */
public record Kept(
        @Nullable Recording recording,
        boolean unsaved,
        @Nullable Recording ghost,
        boolean ghostUnsaved) {
    static final Kept NOTHING = new Kept(null, false, null, false);

    /** Returns what would be lost by leaving the scene or starting it again. */
    public List<Recording> lostByLeaving() {
        return Stream.concat(Stream.ofNullable(unsaved ? recording : null), lostWithTheGhost().stream())
                .toList();
    }

    /** Returns what would be lost by a load of the same scene, which makes the recording the ghost. */
    public List<Recording> lostByLoading() {
        return unsaved ? lostWithTheGhost() : List.of();
    }

    /** Returns what would be lost by taking another ghost. */
    public List<Recording> lostWithTheGhost() {
        return ghostUnsaved && ghost != null ? List.of(ghost) : List.of();
    }

    Kept with(@Nullable Recording newer, boolean nowUnsaved) {
        return new Kept(newer, nowUnsaved, ghost, ghostUnsaved);
    }

    Kept afterLoad() {
        return recording != null && (unsaved || !ghostUnsaved)
                ? new Kept(null, false, recording, unsaved)
                : with(null, false);
    }

    Kept afterWriting(Recording written) {
        return written.equals(ghost)
                ? new Kept(recording, unsaved, ghost, false)
                : with(recording, unsaved && !written.equals(recording));
    }
}
