package timebox.catalog;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/** Calls back when a file, such as a scene or a lesson, or one of a scene's helpers has changed. It does not poll. */
public final class SceneWatcher implements AutoCloseable {
    /** Editors save in several steps, so a change counts once the files have been left alone for this long. */
    private static final long QUIET_MILLIS = 150;

    private final Path file;
    private final Runnable onChange;
    private final WatchService service;
    private Map<Path, String> seen = Map.of();
    private volatile boolean closed;

    private SceneWatcher(Path file, Runnable onChange) throws IOException {
        this.file = file;
        this.onChange = onChange;
        service = file.getFileSystem().newWatchService();
    }

    /** Starts to watch. The callback runs on a background thread, and would usually call {@link Catalog#add}. */
    public static SceneWatcher start(Path file, Runnable onChange) {
        try {
            SceneWatcher watcher = new SceneWatcher(file.toAbsolutePath().normalize(), onChange);
            watcher.hasChanged();
            Thread thread = new Thread(watcher::watch, "timebox-watcher");
            thread.setDaemon(true);
            thread.start();
            return watcher;
        } catch (IOException e) {
            throw new BadInputException("Cannot watch " + file + " for changes: " + TextFiles.reason(e) + ".", e);
        }
    }

    /**
     * Looks at the files at once, and calls back on this thread if they have changed. Call it when the window gets
     * the focus: a network drive may never report a change, and macOS reports it some seconds late.
     */
    public void checkNow() {
        if (hasChanged() && !closed) {
            onChange.run();
        }
    }

    @Override
    public void close() {
        closed = true;
        try {
            service.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void watch() {
        try {
            while (!closed) {
                if (touchesCode(service.take())) {
                    awaitQuiet();
                    checkAndReportErrors();
                }
            }
        } catch (ClosedWatchServiceException | InterruptedException stopped) {
            closed = true;
        }
    }

    /**
     * Waits until no code file has changed for a moment. Other files are ignored, or a growing log would delay the
     * reload for ever.
     */
    private void awaitQuiet() throws InterruptedException {
        long quiet = TimeUnit.MILLISECONDS.toNanos(QUIET_MILLIS);
        long end = System.nanoTime() + quiet;
        for (long left = quiet; left > 0; left = end - System.nanoTime()) {
            WatchKey key = service.poll(left, TimeUnit.NANOSECONDS);
            if (key != null && touchesCode(key)) {
                end = System.nanoTime() + quiet;
            }
        }
    }

    private void checkAndReportErrors() {
        try {
            checkNow();
        } catch (RuntimeException e) {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
        }
    }

    private boolean touchesCode(WatchKey key) {
        boolean code = false;
        for (WatchEvent<?> event : key.pollEvents()) {
            // An event with no file name means that events were lost, so any file may have changed.
            code |= !(event.context() instanceof Path name)
                    || name.equals(file.getFileName())
                    || SourceFolder.hasExtension(".java", name)
                    || SourceFolder.hasExtension(".jar", name);
        }
        key.reset();
        return code;
    }

    private synchronized boolean hasChanged() {
        try {
            watchFolderOf(file);
            Map<Path, String> now = versions();
            for (Path used : now.keySet()) {
                watchFolderOf(used);
            }
            boolean changed = !now.equals(seen);
            seen = now;
            return changed;
        } catch (IOException | BadInputException | ClosedWatchServiceException gone) {
            // An editor may have deleted the file and not yet put the new one in its place. Another event follows when
            // it has.
            return false;
        }
    }

    /** Watches a file's folder. Many editors save by replacing the file, which would end a watch on the file itself. */
    private void watchFolderOf(Path used) throws IOException {
        Objects.requireNonNull(used.getParent()).register(service, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
    }

    private Map<Path, String> versions() throws IOException {
        if (SourceFolder.hasExtension(".jar", file)) {
            return Map.of(file, Files.size(file) + " " + Files.getLastModifiedTime(file));
        }
        Map<Path, String> texts = new HashMap<>();
        new SourceFolder(file).used().forEach(source -> texts.put(source.path(), source.text()));
        return texts;
    }
}
