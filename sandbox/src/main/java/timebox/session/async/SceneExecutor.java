package timebox.session.async;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;

/** The one thread that runs a scene's code. It runs its work in order, and a tick only when no other work waits. */
public interface SceneExecutor extends Executor {
    /** Sets the next tick, in place of any that was set before. Call it on this executor's thread. */
    void scheduleTick(Duration delay, Runnable tick);

    /** Returns the line of the scene's own code that the thread is in, if it is in one. */
    Optional<StackTraceElement> lineInScene();

    boolean isCurrentThread();

    /**
     * Ends the thread, and drops the work that waits.
     *
     * @param stuck whether the thread is in a loop that it will not leave by itself
     */
    void shutDown(boolean stuck);
}
