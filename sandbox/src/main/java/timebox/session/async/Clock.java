package timebox.session.async;

import java.time.Duration;

/** The session's only source of time. */
public interface Clock {
    /** Returns nanoseconds since some fixed moment, as {@link System#nanoTime} does. */
    long nanoTime();

    /** Runs an action once on the UI thread, after a delay. */
    void runAfter(Duration delay, Runnable action);
}
