package timebox.session;

/**
 * How far the scene thread has played a lesson.
 *
 * @param request the number of the last request that it was given
 * @param place how many of the lesson's actions it has begun
 * @param caption what a demo or a {@code say} step last said, or ""
 * @param rewoundTo the tick that a rewind goes back to, or -1 if the run is live
 * @param problem the first step that has failed since the scene's start, with its line, or ""
 */
public record LessonProgress(int request, Phase phase, int place, String caption, long rewoundTo, String problem) {
    static final LessonProgress NONE = new LessonProgress(0, Phase.HANDED_OVER, 0, "", -1, "");

    public enum Phase {
        PLAYING,
        /** Waiting at a caption. */
        PAUSED,
        /** Waiting while the user steps through a load. */
        WALKING,
        /** Waiting while the playhead goes back. */
        REWINDING,
        /** All that was asked for has been played. */
        DONE,
        /** The run is the user's. */
        HANDED_OVER
    }

    /** Returns whether the run and its takes are as the lesson made them. */
    boolean isInControl() {
        return phase != Phase.HANDED_OVER;
    }
}
