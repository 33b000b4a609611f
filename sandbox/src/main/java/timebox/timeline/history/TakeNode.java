package timebox.timeline.history;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.timeline.Recording;
import timebox.timeline.Take;

/**
 * One take in a {@link TakeTree}.
 *
 * @param take its origin, inputs and checksums
 * @param frames null if the take was not recorded, or if its frames were dropped to free memory
 * @param unsaved whether the recording is the user's own work and is in no file. One that Timebox made by itself, for a
 *     demo or a replay, does not count until the user stops or bookmarks it
 */
public record TakeNode(
        TakeId id,
        @Nullable TakeId parent,
        Fork fork,
        Take take,
        @Nullable Frames frames,
        boolean unsaved) {
    /**
     * What is needed to scrub and resume a take.
     *
     * @param scenes makes the scene that it was recorded with, which may be older code than is open now
     */
    public record Frames(Recording recording, Supplier<ScenePlugin> scenes) {}

    public Optional<Recording> recording() {
        return Optional.ofNullable(frames).map(Frames::recording);
    }

    /** Returns whether it is unsaved and more than a single frame, such as a load during a pause leaves. */
    public boolean hasUnsavedWork() {
        return unsaved
                && recording()
                        .filter(recording -> recording.lastTick() > recording.firstTick()
                                || !recording.about().bookmarks().isEmpty())
                        .isPresent();
    }

    public TakeNode withTake(Take longer) {
        return new TakeNode(id, parent, fork, longer, frames, unsaved);
    }

    public TakeNode withFrames(Recording recording, Supplier<ScenePlugin> scenes) {
        return new TakeNode(id, parent, fork, take, new Frames(recording, scenes), unsaved);
    }

    public TakeNode withoutFrames() {
        return new TakeNode(id, parent, fork, take, null, false);
    }

    public TakeNode withUnsaved(boolean value) {
        return new TakeNode(id, parent, fork, take, frames, value);
    }

    /** Returns this take, joined to the tree where another was. */
    TakeNode inPlaceOf(TakeNode removed) {
        return new TakeNode(id, removed.parent, removed.fork, take, frames, unsaved);
    }
}
