package timebox.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import timebox.api.internal.DemoScript;
import timebox.catalog.Catalog;
import timebox.catalog.CompileErrors;
import timebox.catalog.SceneEntry;
import timebox.catalog.Source;
import timebox.catalog.Starter;
import timebox.grading.Exercise;
import timebox.io.TextFiles;
import timebox.lesson.LessonReader;
import timebox.lesson.LessonSource;
import timebox.session.async.Pending;

/** Opens, restarts and reloads scenes, and opens files of every kind. */
public final class Scenes {
    private static final String FIRST_SCENE = "falling";
    private static final String LAST_SCENE_KEY = "scene";

    private final SceneOpener opener;
    private final HotReload hotReload;
    private final Saves saves;
    private final Lessons lessons;
    private final BackgroundTasks tasks;
    private final Playhead playhead;
    private final Catalog catalog;
    private final Preferences preferences;
    private final Messages messages;

    Scenes(
            SceneOpener opener,
            HotReload hotReload,
            Saves saves,
            Lessons lessons,
            BackgroundTasks tasks,
            Playhead playhead,
            Catalog catalog,
            Preferences preferences,
            Messages messages) {
        this.opener = opener;
        this.hotReload = hotReload;
        this.saves = saves;
        this.lessons = lessons;
        this.tasks = tasks;
        this.playhead = playhead;
        this.catalog = catalog;
        this.preferences = preferences;
        this.messages = messages;
        playhead.watch(now -> now.snapshot().scene(), scene -> {
            SceneEntry entry = scene.entry();
            if (entry != null) {
                preferences.put(LAST_SCENE_KEY, entry.id());
                hotReload.watch(entry.file());
            }
        });
    }

    /**
     * Opens the scene, lesson or file that the command line named. Otherwise opens the last scene, if the catalog has
     * it.
     */
    public void openFirst(Optional<String> source) {
        Optional<SceneEntry> named = source.flatMap(catalog::find);
        Optional<String> lesson = source.filter(name -> named.isEmpty() && LessonSource.looksLikeOne(name));
        if (source.isPresent() && named.isEmpty() && lesson.isEmpty()) {
            openFile(Path.of(source.get()));
        } else {
            named.or(() -> catalog.find(preferences.text(LAST_SCENE_KEY, FIRST_SCENE)))
                    .or(() -> catalog.find(FIRST_SCENE))
                    .or(() -> catalog.scenes().stream().findFirst())
                    .<Pending<?>>map(opener::open)
                    .orElseGet(Pending::done)
                    .onEnd(() -> lesson.ifPresent(lessons::open));
        }
    }

    /**
     * Opens a scene of the catalog. One from a file is compiled again first, because only the open scene's file is
     * watched. If that fails, its last good code opens.
     */
    public void open(SceneEntry entry) {
        Path file = entry.file().orElse(null);
        if (file == null) {
            opener.open(entry);
            return;
        }
        tasks.callQuietly("Opening " + TextFiles.nameOf(file), progress -> catalog.add(file, entry.id()))
                .thenAccept(opener::open)
                // The error is posted after the opening, which clears the message.
                .onFailure(error -> opener.open(entry).thenRun(() -> {
                    messages.post(Message.error(error));
                    hotReload.setErrors(CompileErrors.behind(error));
                }));
    }

    /**
     * Opens a scene's source or jar, a save, a recording or a lesson. A scene's file is watched even if it fails, so
     * that a fix opens.
     */
    public void openFile(Path file) {
        if (LessonReader.isLesson(file.toString())) {
            lessons.open(file.toString());
            return;
        }
        tasks.call("Opening " + TextFiles.nameOf(file), progress -> Source.of(file, catalog, progress))
                .thenAccept(source -> {
                    preferences.addRecentFile(file);
                    hotReload.setErrors(List.of());
                    open(source, file);
                })
                .onFailure(error -> {
                    if (TextFiles.nameOf(file).endsWith(".java") && Files.exists(file)) {
                        hotReload.watch(Optional.of(file));
                        hotReload.setErrors(CompileErrors.behind(error));
                    }
                });
    }

    /** Starts the open scene again, with some options changed. */
    public Pending<?> restart(Map<String, String> changes) {
        return restart(changes, playhead.snapshot().run().seed());
    }

    public Pending<?> restart(Map<String, String> changes, long seed) {
        RunInfo run = playhead.snapshot().run();
        Map<String, String> options = new HashMap<>(run.options());
        options.putAll(changes);
        return opener.open(run.scene().requireEntry(), options, seed);
    }

    /** Plays the run's inputs, saves and loads again with some options changed. */
    public Pending<?> replayWith(Map<String, String> changes) {
        return opener.replayWithOptions(changes);
    }

    public Pending<?> play(DemoScript demo) {
        return opener.play(demo);
    }

    /** Writes a starter scene with this class name, and opens it. */
    public Pending<?> createScene(Path folder, String name) {
        return writeAndOpen(() -> Starter.write(folder, name));
    }

    /** Writes an exercise's starter and assignment, and opens the starter. */
    public Pending<?> startExercise(Exercise exercise, Path folder) {
        return writeAndOpen(() -> exercise.copyTo(folder).scene());
    }

    /** Reads every plugin again, and replays the run if its scene has changed. */
    public Pending<?> reloadPlugins() {
        return tasks.run("Reloading the plugins", progress -> catalog.reload()).thenRun(() -> {
            OpenScene open = playhead.snapshot().scene();
            catalog.find(open.id()).filter(entry -> !entry.equals(open.entry())).ifPresent(hotReload::useNewCode);
            messages.post(
                    catalog.broken().isEmpty()
                            ? Message.info("There are " + catalog.scenes().size() + " scenes.")
                            : Message.notice(catalog.broken().stream()
                                    .map(broken -> broken.source() + " is broken: " + broken.reason())
                                    .collect(Collectors.joining("\n"))));
        });
    }

    /** Looks at once whether the open scene's file has changed, since some file systems report that late or never. */
    public void checkForChanges() {
        hotReload.checkNow();
        lessons.checkForChanges();
    }

    /** Succeeds once the user has saved or discarded all that closing the session would lose. */
    public Pending<?> confirmClosing() {
        return opener.allowLeaving();
    }

    void close() {
        hotReload.watch(Optional.empty());
    }

    private void open(Source source, Path file) {
        if (source instanceof Source.Saved saved) {
            saves.load(saved);
        } else if (source instanceof Source.Recorded recorded) {
            opener.open(recorded);
        } else if (source instanceof Source.Scene scene) {
            opener.open(scene.entry()).onFailure(error -> hotReload.watch(Optional.of(file)));
        } else {
            throw new IllegalStateException("no case for " + source);
        }
    }

    private Pending<?> writeAndOpen(Supplier<Path> write) {
        return tasks.call("Writing the scene", progress -> write.get()).thenAccept(file -> {
            openFile(file);
            System.out.println("Open " + file
                    + " in any text editor. Each time you save it, Timebox compiles it and replays your run.");
        });
    }
}
