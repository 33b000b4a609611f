package timebox.session;

import org.jspecify.annotations.Nullable;

/** What the session is doing, as the window sees it. */
public sealed interface SessionState {
    /** No scene is open. */
    record Empty() implements SessionState {}

    /**
     * A run is playing or paused, and takes inputs.
     *
     * @param slowedTo the speed that the scene reaches if it is too heavy for the one asked for, or else 0
     * @param demo what the demo last said, if one is playing
     */
    record Live(boolean paused, double slowedTo, @Nullable Narration demo) implements SessionState {}

    /** A run has just been loaded, and waits while the user steps through that load. */
    record InsideLoad(Walk walk) implements SessionState {}

    /** A recording is being scrubbed, with physics off. */
    record Scrubbing() implements SessionState {}

    /** The scene threw an exception or was stuck, and there is no recording to scrub. */
    record Failed() implements SessionState {}

    record Narration(String title, String caption) {}
}
