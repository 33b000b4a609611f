package timebox.ui.session;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.timeline.Recording;

/**
 * The recording and the ghost, and whether the user would miss either. One that Timebox began by itself, for a demo or a
 * replay, is not missed until the user stops it; nor is a future that the user chose to abandon.
 *
 * @param ghostScenes makes the scene that the ghost was recorded with, which may be older code
 */
public record Kept(
        @Nullable Recording recording,
        boolean unsaved,
        @Nullable Recording ghost,
        boolean ghostUnsaved,
        Supplier<ScenePlugin> ghostScenes) {
    static final Kept NOTHING = new Kept(null, false, null, false, OpenScene.NONE.maker());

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
        return new Kept(newer, nowUnsaved, ghost, ghostUnsaved, ghostScenes);
    }

    Kept withGhost(@Nullable Recording newer, boolean newerUnsaved, Supplier<ScenePlugin> scenes) {
        return new Kept(recording, unsaved, newer, newerUnsaved, scenes);
    }

    /** The recording becomes the ghost, unless the ghost matters more. If the user was recording, the next is theirs too. */
    Kept afterLoad(Supplier<ScenePlugin> scenes, boolean wasRecording) {
        Kept aside = recording != null && (unsaved || !ghostUnsaved) ? withGhost(recording, unsaved, scenes) : this;
        return aside.with(null, unsaved && wasRecording);
    }

    /** The old future becomes the ghost, which is missed only for the bookmarks in it. */
    Kept afterResume(Recording before, long tick, Supplier<ScenePlugin> scenes) {
        boolean marked = unsaved && before.about().bookmarks().stream().anyMatch(mark -> mark.tick() > tick);
        return (tick < before.lastTick() ? withGhost(before, marked, scenes) : this).with(null, true);
    }

    Kept swapped(Supplier<ScenePlugin> scenes) {
        return new Kept(ghost, ghostUnsaved, recording, unsaved, scenes);
    }

    Kept afterWriting(Recording written) {
        return written.equals(ghost)
                ? withGhost(ghost, false, ghostScenes)
                : with(recording, unsaved && !written.equals(recording));
    }
}
