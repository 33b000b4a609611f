package timebox.timeline;

import java.util.function.LongPredicate;

/** Receives the progress of long work. It may throw a {@code CancellationException} to stop the work. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    void report(long done, long total);

    /** Returns what a script runner asks before each of so many ticks: it reports, and always goes on. */
    default LongPredicate before(long ticks) {
        return played -> {
            report(played, ticks);
            return true;
        };
    }
}
