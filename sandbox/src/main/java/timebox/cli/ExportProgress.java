package timebox.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import timebox.io.BadInputException;
import timebox.timeline.Progress;

/** Tells now and then how far an export is, and turns Ctrl+C into a cancellation, so that no draft is left behind. */
final class ExportProgress implements Progress, AutoCloseable {
    private static final int PATIENCE_SECONDS = 3;
    private static final Duration QUIET = Duration.ofSeconds(2);

    private final PrintWriter err;
    private final Thread onExit = new Thread(this::cancelAndWait);
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean cancelled;
    private long lastWord = System.nanoTime();

    ExportProgress(PrintWriter err) {
        this.err = err;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    @Override
    public void report(long done, long total) {
        if (cancelled) {
            throw new BadInputException("The export was cancelled. Nothing was written.");
        }
        if (System.nanoTime() - lastWord > QUIET.toNanos()) {
            lastWord = System.nanoTime();
            err.println("Exporting: " + (long) (100.0 * done / Math.max(1, total)) + "%");
        }
    }

    @Override
    public void close() {
        finished.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook is running, and has just been told that it may end.
        }
    }

    private void cancelAndWait() {
        cancelled = true;
        try {
            finished.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
