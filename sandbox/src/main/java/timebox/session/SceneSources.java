package timebox.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import timebox.catalog.Catalog;
import timebox.catalog.CompileErrors;
import timebox.catalog.SceneEntry;
import timebox.catalog.SourceText;
import timebox.session.async.Pending;

/**
 * The source of the open scene: what the Code panel reads, its compile errors, and copies to edit. Use it on the UI
 * thread.
 */
public final class SceneSources {
    private final Playhead playhead;
    private final BackgroundTasks tasks;
    private final Catalog catalog;
    private final HotReload hotReload;
    private final Panels panels;
    private final Path copies;
    private Panel beforeErrors = Panel.CODE;

    /** @param copies the folder for copies of bundled scenes */
    SceneSources(
            Playhead playhead,
            BackgroundTasks tasks,
            Catalog catalog,
            HotReload hotReload,
            Panels panels,
            Path copies) {
        this.playhead = playhead;
        this.tasks = tasks;
        this.catalog = catalog;
        this.hotReload = hotReload;
        this.panels = panels;
        this.copies = copies.toAbsolutePath().normalize();
        hotReload.onErrorsChange(this::showErrors);
    }

    /** Returns the code of the take under the playhead, which may be older than the open scene's. */
    public Optional<SceneEntry> code() {
        return playhead.moment()
                .flatMap(moment -> playhead.snapshot().takes().find(moment.take()))
                .map(take -> take.code() instanceof SceneEntry entry ? entry : null)
                .or(() -> Optional.ofNullable(playhead.snapshot().scene().entry()));
    }

    /** Returns why the scene's file does not compile, or nothing if it does. */
    public List<CompileErrors.Problem> errors() {
        return hotReload.errors();
    }

    /** Returns whether {@link #fileToEdit} would succeed. Of a scene in a jar only the main file can be copied. */
    public boolean canEdit(SourceText source) {
        return source.file() != null || code().flatMap(SceneEntry::source).equals(Optional.of(source));
    }

    /** Returns the file of a source. If it has none, makes a copy, and replays the run with that from now on. */
    public Pending<Path> fileToEdit(SourceText source) {
        Path own = source.file();
        if (own != null) {
            return Pending.of(own);
        }
        return tasks.call("Copying " + source.name(), progress -> catalog.add(source.copyInto(copies)))
                .thenAccept(hotReload::useNewCode)
                .thenCompose(copy -> Pending.of(copy.file().orElseThrow()));
    }

    /** Returns whether the open scene is a copy that {@link #fileToEdit} made. */
    public boolean isCopy() {
        return openFile().filter(file -> file.startsWith(copies)).isPresent();
    }

    /** Replays the run with the scene that the open one is a copy of. The copy stays on disk. */
    public void useOriginal() {
        openFile().ifPresent(file -> {
            catalog.remove(file);
            catalog.find(playhead.snapshot().scene().id()).ifPresent(hotReload::useNewCode);
        });
    }

    private Optional<Path> openFile() {
        return Optional.ofNullable(playhead.snapshot().scene().entry()).flatMap(SceneEntry::file);
    }

    /** Shows the Code panel while there are errors, and then the panel that was shown before. */
    private void showErrors() {
        if (!errors().isEmpty() && panels.chosen() != Panel.CODE) {
            beforeErrors = panels.chosen();
            panels.show(Panel.CODE);
        } else if (errors().isEmpty()) {
            panels.show(panels.chosen() == Panel.CODE ? beforeErrors : panels.chosen());
            beforeErrors = Panel.CODE;
        }
        playhead.refresh();
    }
}
