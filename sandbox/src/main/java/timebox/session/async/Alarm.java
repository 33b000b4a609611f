package timebox.session.async;

import java.time.Duration;

/** Runs an action once after a delay, unless it is cancelled or set again first. Use it on the UI thread. */
public final class Alarm {
    private final Clock clock;
    private final Runnable action;
    private long timesSet;
    private boolean set;

    public Alarm(Clock clock, Runnable action) {
        this.clock = clock;
        this.action = action;
    }

    public void set(Duration delay) {
        long thisTime = ++timesSet;
        set = true;
        clock.runAfter(delay, () -> {
            if (set && thisTime == timesSet) {
                set = false;
                action.run();
            }
        });
    }

    /** Sets the alarm, but leaves it as it is if it is already set. */
    public void setIfIdle(Duration delay) {
        if (!set) {
            set(delay);
        }
    }

    public void cancel() {
        set = false;
    }

    public boolean isSet() {
        return set;
    }
}
