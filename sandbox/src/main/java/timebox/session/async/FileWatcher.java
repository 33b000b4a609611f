package timebox.session.async;

import java.nio.file.Path;
import timebox.catalog.SceneWatcher;

/** Reports changes to a scene's source file or jar. */
public interface FileWatcher {
    /**
     * A file that is being watched.
     *
     * @param checkNow looks for a change at once, on the calling thread
     */
    record Watch(Runnable checkNow, Runnable stop) {}

    /** Starts to watch a file. The callback may run on any thread. */
    Watch watch(Path file, Runnable onChange);

    static Watch watchOnDisk(Path file, Runnable onChange) {
        SceneWatcher watcher = SceneWatcher.start(file, onChange);
        return new Watch(watcher::checkNow, watcher::close);
    }
}
