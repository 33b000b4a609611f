package timebox.timeline;

/** Hears how far some long work has come. It may throw a {@code CancellationException} to stop the work. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    void report(long done, long total);
}
