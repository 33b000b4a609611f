package timebox.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.catalog.Catalog;
import timebox.catalog.CompileErrors;
import timebox.catalog.SceneEntry;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.session.async.Environment;
import timebox.session.async.FileWatcher;
import timebox.session.async.LatestRequest;
import timebox.session.async.Pending;

/** Compiles a scene's file again when it changes, and replays the run with the new code. */
final class HotReload {
    private record Watched(Path file, FileWatcher.Watch watch) {}

    private final Environment environment;
    private final BackgroundTasks tasks;
    private final Playhead playhead;
    private final Catalog catalog;
    private final SceneOpener opener;
    private final Messages messages;
    private final LatestRequest compilation = new LatestRequest();
    private final Listeners errorListeners = new Listeners();
    private @Nullable Watched watched;
    private List<CompileErrors.Problem> errors = List.of();

    HotReload(
            Environment environment,
            BackgroundTasks tasks,
            Playhead playhead,
            Catalog catalog,
            SceneOpener opener,
            Messages messages) {
        this.environment = environment;
        this.tasks = tasks;
        this.playhead = playhead;
        this.catalog = catalog;
        this.opener = opener;
        this.messages = messages;
    }

    /** Watches this file from now on, or none. */
    void watch(Optional<Path> wanted) {
        Path file = wanted.map(path -> path.toAbsolutePath().normalize()).orElse(null);
        if (file != null && isWatching(file)) {
            return;
        }
        setErrors(List.of());
        if (watched != null) {
            watched.watch().stop().run();
            watched = null;
        }
        if (file != null) {
            Runnable changed = () -> environment.ui().execute(() -> compilation.submit(() -> compile(file)));
            try {
                watched = new Watched(file, environment.files().watch(file, changed));
            } catch (BadInputException e) {
                messages.post(Message.notice(e.getMessage() + " Use Reload the plugins after a change."));
            }
        }
    }

    /** Returns why the watched file does not compile, or nothing if it does. */
    List<CompileErrors.Problem> errors() {
        return errors;
    }

    void onErrorsChange(Runnable listener) {
        errorListeners.add(listener);
    }

    void setErrors(List<CompileErrors.Problem> found) {
        if (!found.equals(errors)) {
            errors = found;
            errorListeners.fire();
        }
    }

    void checkNow() {
        if (watched != null) {
            Runnable check = watched.watch().checkNow();
            tasks.run("", progress -> check.run());
        }
    }

    /** Replays the run with a newer version of its scene. If there is no such run, opens the scene afresh. */
    void useNewCode(SceneEntry entry) {
        setErrors(List.of());
        Snapshot now = playhead.snapshot();
        boolean hasRun = now.isLive() || now.isScrubbing() || now.live().frame().tick() > 0;
        if (!hasRun
                || opener.isStuck()
                || !entry.id().equals(now.scene().id())
                || now.scene().entry() == null) {
            opener.open(entry);
            return;
        }
        long tick = playhead.tick();
        opener.replayWithCode(entry).thenAccept(misfit -> {
            playhead.seek(tick);
            misfit.ifPresent(reason -> {
                messages.post(
                        Message.notice("The run does not fit the new code, which has to start afresh: " + reason));
                opener.open(entry);
            });
        });
    }

    private Pending<?> compile(Path file) {
        if (!isWatching(file)) {
            return Pending.done();
        }
        String id = playhead.snapshot().scene().id();
        return tasks.callQuietly("Compiling " + TextFiles.nameOf(file), progress -> catalog.add(file, id))
                .thenAccept(entry -> ifStillWanted(file, () -> useNewCode(entry)))
                .onFailure(error -> ifStillWanted(file, () -> {
                    messages.post(Message.error(error));
                    setErrors(CompileErrors.behind(error));
                }));
    }

    private void ifStillWanted(Path file, Runnable action) {
        if (!compilation.isSuperseded() && isWatching(file)) {
            action.run();
        }
    }

    private boolean isWatching(Path file) {
        return watched != null && watched.file().equals(file);
    }
}
