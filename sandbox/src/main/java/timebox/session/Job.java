package timebox.session;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import timebox.timeline.Progress;

/** Work for the scene thread, and the future that gets its result on the UI thread. */
record Job<T>(Kind kind, Task task, BiFunction<Simulation, Progress, T> work, CompletableFuture<T> result) {
    enum Kind {
        /** A failure is shown to the user as a message. */
        USUAL,
        /** A failure is left to the caller to show. */
        QUIET,
        /** As usual, but it replaces the run, and so need not wait for a scene that is stuck. */
        REPLACES_RUN
    }
}
