package timebox.session.async;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one request at a time, and of those made in the meantime only the latest. It is for work that is asked for more
 * often than it can be done, such as the save under a moving slider. Use it on the UI thread.
 */
public final class LatestRequest {
    private @Nullable Supplier<Pending<?>> waiting;
    private boolean running;

    /** Starts a request now, or else when the running one has ended, unless a later one has replaced it by then. */
    public void submit(Supplier<Pending<?>> request) {
        waiting = request;
        if (!running) {
            startWaiting();
        }
    }

    public boolean isRunning() {
        return running;
    }

    /** Returns whether a later request waits, so that the result of the running one is already out of date. */
    public boolean isSuperseded() {
        return waiting != null;
    }

    private void startWaiting() {
        Supplier<Pending<?>> request = waiting;
        waiting = null;
        running = request != null;
        if (request != null) {
            Pending.done().thenCompose(unused -> request.get()).onEnd(this::startWaiting);
        }
    }
}
