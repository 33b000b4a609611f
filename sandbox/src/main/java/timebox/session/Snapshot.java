package timebox.session;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.timeline.Recording;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/**
 * All that the UI thread knows of the session at one moment. It is immutable.
 *
 * @param takes the take tree, in which a running take may be a few ticks behind the live frame
 */
public record Snapshot(
        SessionState state, RunInfo run, TakeTree takes, LiveView live, Cues.Last lastCue, LessonProgress lesson) {
    static final Snapshot EMPTY = new Snapshot(
            new SessionState.Empty(),
            RunInfo.NONE,
            TakeTree.EMPTY,
            LiveView.BLANK,
            Cues.Last.NONE,
            LessonProgress.NONE);

    /** Which take is shown, and whether from its recording. It changes with an opening, a load, a resume or a stop. */
    public record ShownTake(@Nullable TakeId id, boolean scrubbed) {}

    public ShownTake shownTake() {
        return new ShownTake(takes.roles().current(), isScrubbing());
    }

    public OpenScene scene() {
        return run.scene();
    }

    /** Returns the frames of the current take, if it is being recorded or scrubbed. */
    public Optional<Recording> recording() {
        return takes.current().filter(take -> take.recorded() || isScrubbing()).flatMap(TakeNode::recording);
    }

    public Optional<Recording> ghost() {
        return takes.ghost().flatMap(TakeNode::recording);
    }

    public Optional<Walk> walk() {
        return state instanceof SessionState.InsideLoad inside ? Optional.of(inside.walk()) : Optional.empty();
    }

    /** Returns what the demo last said, if one is playing. */
    public Optional<SessionState.Narration> narration() {
        return Optional.ofNullable(state instanceof SessionState.Live playing ? playing.demo() : null);
    }

    public boolean isScrubbing() {
        return state instanceof SessionState.Scrubbing;
    }

    /** Returns whether there is a live run that can take inputs. */
    public boolean isLive() {
        return state instanceof SessionState.Live || state instanceof SessionState.InsideLoad;
    }

    /** Returns whether the live run is playing, and not paused. */
    public boolean isRunning() {
        return state instanceof SessionState.Live playing && !playing.paused();
    }

    public boolean isRecording() {
        return isLive() && recording().isPresent();
    }

    /** Returns whether there is a moment that the scene's code can save. */
    public boolean canSave() {
        return scene().entry() != null && (isLive() || isScrubbing());
    }
}
