package timebox.api;

/** A keyboard key that a scene listens to. Timebox records its presses, and saves whether it is held. */
public interface KeyControl {
    /** Returns whether the key is held in this tick. */
    boolean isDown();

    /** Runs the action each time the key goes down. */
    Subscription onPress(Runnable action);

    /** Runs the action each time the key goes up. */
    Subscription onRelease(Runnable action);
}
