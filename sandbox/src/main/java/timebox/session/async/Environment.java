package timebox.session.async;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * All that a session needs from outside that involves time or threads.
 *
 * @param ui runs on the one thread that calls the session and gets its callbacks
 * @param background runs work that needs no scene, such as reading a file
 * @param sceneExecutors makes a scene thread: one at the start, and another whenever a stuck scene is abandoned
 */
public record Environment(
        Clock clock, Executor ui, Executor background, Supplier<SceneExecutor> sceneExecutors, FileWatcher files) {
    /** Returns an environment with real threads, which watches real files. */
    public static Environment withThreads(Clock clock, Executor ui) {
        Executor background = Executors.newCachedThreadPool(work -> {
            Thread thread = new Thread(work, "timebox-background");
            thread.setDaemon(true);
            return thread;
        });
        return new Environment(clock, ui, background, SceneThreadExecutor::start, FileWatcher::watchOnDisk);
    }
}
