package timebox.ui.session;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import timebox.timeline.Progress;

/** Some long work, which one thread does while the Swing thread shows its progress and may cancel it. */
public final class Task implements Progress {
    private final String title;
    private final long began = System.nanoTime();
    private volatile double share = -1;
    private volatile boolean cancelled;
    private volatile boolean finished;

    Task(String title) {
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

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    void finish() {
        finished = true;
    }

    boolean isFinished() {
        return finished;
    }
}
