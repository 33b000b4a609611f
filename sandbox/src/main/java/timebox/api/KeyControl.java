package timebox.api;

/** A key that a scene has taken. Its presses are recorded, and whether it is held is saved. */
public interface KeyControl {
    /** Returns whether the key is held in this tick. */
    boolean isDown();

    /** Runs the action each time the key goes down. */
    Subscription onPress(Runnable action);
}
