package timebox.api;

/**
 * A timer that runs an action when a number of ticks have passed. Get one from {@link Stage#countdown}. Timebox saves
 * how many ticks it has left, so a load resumes it.
 */
public interface Countdown {
    /**
     * Starts it, or starts it anew if it is running. The present tick counts as the first, and the action runs once, as
     * the last one ends. To repeat, call this in the action. 0 is taken as 1.
     */
    void start(int ticks);

    /** Stops it, so that its action does not run. Does nothing if it is not running. */
    void cancel();

    /** Returns how many ticks are left, or 0 if it is not running. */
    int ticksLeft();
}
