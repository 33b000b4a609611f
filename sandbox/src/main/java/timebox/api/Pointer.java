package timebox.api;

/**
 * The mouse, as a point in the world with one button. Get it from {@link Stage#pointer}. Timebox records what it does,
 * and saves where it is and whether it is held.
 */
public interface Pointer {
    /** Returns its x, in metres. It is 0 until the pointer first moves. */
    float x();

    /** Returns its y, in metres. It is 0 until the pointer first moves. */
    float y();

    /** Returns whether its button is held in this tick. */
    boolean isDown();

    /** Runs the action each time its button goes down. */
    Subscription onPress(Runnable action);

    /** Runs the action each time its button goes up. */
    Subscription onRelease(Runnable action);
}
