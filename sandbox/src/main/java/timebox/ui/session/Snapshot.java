package timebox.ui.session;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.frame.Picture;
import timebox.physics.state.Point;
import timebox.save.SaveDocument;
import timebox.timeline.TimePlayer;

/**
 * All that the window knows of the session at one moment.
 *
 * @param take differs whenever the past does: after an opening, a load, a resume or a stop
 * @param frame the live run's newest frame
 * @param recent the pictures before that frame's, one a tick, oldest first
 * @param slowedTo the speed that a scene reaches if it is too heavy for the one asked for, or else 0
 * @param log the latest events, across loads and changes of scene
 * @param dropped the requests that the last change of scene dropped
 * @param lastLoad the save that this run was loaded from
 */
public record Snapshot(
        OpenScene scene,
        Object take,
        Map<String, String> options,
        long seed,
        TimePlayer.Mode mode,
        boolean paused,
        boolean failed,
        Frame frame,
        List<Picture> recent,
        List<Point> contacts,
        double slowedTo,
        Kept kept,
        List<Entry> log,
        List<Event.RequestDropped> dropped,
        @Nullable Narration narration,
        @Nullable Walk walk,
        @Nullable SaveDocument lastLoad) {
    static final Snapshot EMPTY = stopped(OpenScene.NONE, Map.of(), 1);

    /** Returns the snapshot of a session that has no run. */
    static Snapshot stopped(OpenScene scene, Map<String, String> options, long seed) {
        Frame blank =
                new Frame(0, new Picture(List.of(), new float[0], Overlay.NONE, Map.of()), Inspection.EMPTY, List.of());
        return new Snapshot(
                scene,
                scene,
                options,
                seed,
                TimePlayer.Mode.NONE,
                true,
                true,
                blank,
                List.of(),
                List.of(),
                0,
                Kept.NOTHING,
                List.of(),
                List.of(),
                null,
                null,
                null);
    }

    /** What a demo last said. */
    public record Narration(String title, String caption) {}

    public boolean isScrubbing() {
        return mode == TimePlayer.Mode.REPRODUCE;
    }

    /** Returns whether there is a live run that can take inputs. */
    public boolean isLive() {
        return !isScrubbing() && !failed;
    }
}
