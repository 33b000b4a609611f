package timebox.session;

import java.util.concurrent.CancellationException;
import timebox.timeline.Progress;

/** Some long work, which one thread does while the UI thread shows its progress and may cancel it. */
public final class Task implements Progress {
    private final String title;
    private final long beganNanos;
    private volatile double share = -1;
    private volatile boolean cancelled;
    private volatile boolean finished;

    Task(String title, long beganNanos) {
        this.beganNanos = beganNanos;
        this.title = title;
    }

    @Override
    public void report(long done, long total) {
        if (cancelled) {
            throw new CancellationException();
        }
        share = total > 0 ? (double) done / total : -1;
    }

    public String title() {
        return title;
    }

    /** Returns how much is done, from 0 to 1, or less than 0 if that is not known. */
    public double share() {
        return share;
    }

    public void cancel() {
        cancelled = true;
    }

    long beganNanos() {
        return beganNanos;
    }

    /** Returns whether it gets a progress bar when it takes long. */
    boolean isShown() {
        return !title.isEmpty();
    }

    void finish() {
        finished = true;
    }

    boolean isFinished() {
        return finished;
    }
}
