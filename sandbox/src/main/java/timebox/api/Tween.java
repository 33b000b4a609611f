package timebox.api;

/**
 * A movement from 0 to 1 over a set time, which starts and ends slowly. Its only state is one float: save {@link
 * #progress}, and pass it to {@link #resume} in a load.
 */
public final class Tween {
    private final float duration; // seconds
    private float progress; // 0 at the start, 1 at the end, and linear in time

    /** Makes a tween of this duration, at progress 0. */
    public Tween(float seconds) {
        if (!(seconds > 0) || Float.isInfinite(seconds)) {
            throw new IllegalArgumentException("A tween must last more than 0 seconds, not " + seconds + ".");
        }
        duration = seconds;
    }

    /** Goes back to the start. */
    public void restart() {
        progress = 0;
    }

    /** Continues from a saved {@link #progress}. */
    public void resume(float savedProgress) {
        if (!(savedProgress >= 0 && savedProgress <= 1)) {
            throw new IllegalArgumentException("A tween's progress is from 0 to 1, not " + savedProgress + ".");
        }
        progress = savedProgress;
    }

    /** Lets time pass. Call it from {@link State#onUpdate} or {@link Stage#onTick}. */
    public void advance(float seconds) {
        progress = Math.min(1, progress + seconds / duration);
    }

    /** Returns the fraction of its time that has passed, from 0 to 1. */
    public float progress() {
        return progress;
    }

    /** Returns whether it has reached its end. */
    public boolean isCompleted() {
        return progress >= 1;
    }

    /** Returns the current value of a movement between two values, which starts and ends slowly. */
    public float between(float from, float to) {
        return from + (to - from) * progress * progress * (3 - 2 * progress);
    }
}
