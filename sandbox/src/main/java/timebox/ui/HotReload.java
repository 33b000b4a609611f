package timebox.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import timebox.catalog.SceneEntry;
import timebox.catalog.SceneWatcher;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.ui.session.Message;
import timebox.ui.session.Snapshot;
import timebox.ui.session.Workbench;

/** Compiles a scene's file again when it changes, and replays the run with the new code. */
final class HotReload implements AutoCloseable {
    private final Workbench bench;
    private final Consumer<SceneEntry> openAfresh;
    private Optional<Path> file = Optional.empty();
    private Optional<SceneWatcher> watcher = Optional.empty();
    private boolean compiling;
    private boolean changedAgain;

    HotReload(Workbench bench, Consumer<SceneEntry> openAfresh) {
        this.bench = bench;
        this.openAfresh = openAfresh;
    }

    /** Watches this file from now on, or none. */
    void follow(Optional<Path> wanted) {
        Optional<Path> absolute = wanted.map(path -> path.toAbsolutePath().normalize());
        if (absolute.equals(file)) {
            return;
        }
        close();
        file = absolute;
        try {
            watcher = file.map(path -> SceneWatcher.start(path, () -> SwingUtilities.invokeLater(this::changed)));
        } catch (BadInputException e) {
            bench.tell(Message.notice(e.getMessage() + " Use Reload the plugins after a change."));
        }
    }

    void checkNow() {
        watcher.ifPresent(watching -> bench.tasks()
                .run(
                        "",
                        progress -> {
                            watching.checkNow();
                            return true;
                        },
                        checked -> {}));
    }

    /** Replays the run with a newer version of its scene, or opens the scene if another is showing. */
    void swapIn(SceneEntry entry) {
        Snapshot now = bench.now();
        boolean hasRun =
                !bench.driver().isStuck() && !(now.failed() && now.frame().tick() == 0 && !now.isScrubbing());
        if (entry.id().equals(now.scene().id()) && now.scene().entry() != null && hasRun) {
            bench.unlessLost(now.kept().lostWithTheGhost(), () -> replay(entry));
        } else {
            openAfresh.accept(entry);
        }
    }

    private void replay(SceneEntry entry) {
        long cursor = bench.viewing().tick();
        bench.driver()
                .ask(
                        "Replaying with the new code",
                        (session, progress) -> session.replays().withCode(entry, progress),
                        misfit -> {
                            bench.viewing().seek(cursor);
                            misfit.ifPresent(reason -> {
                                bench.tell(Message.notice(
                                        "The run does not fit the new code, which has to start afresh: " + reason));
                                openAfresh.accept(entry);
                            });
                        });
    }

    @Override
    public void close() {
        watcher.ifPresent(SceneWatcher::close);
        watcher = Optional.empty();
    }

    private void changed() {
        changedAgain = compiling;
        if (compiling || file.isEmpty()) {
            return;
        }
        Path path = file.get();
        String id = bench.now().scene().id();
        compiling = true;
        bench.tasks()
                .run(
                        "Compiling " + TextFiles.nameOf(path),
                        progress -> bench.catalog().add(path, id),
                        entry -> compiled(path, () -> swapIn(entry)),
                        error -> compiled(path, () -> bench.tell(Message.error(error))));
    }

    private void compiled(Path path, Runnable outcome) {
        compiling = false;
        if (changedAgain) {
            changed();
        } else if (file.equals(Optional.of(path))) {
            outcome.run();
        }
    }
}
