package timebox.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.catalog.Catalog;
import timebox.export.web.WebPage;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.lesson.LessonPage;
import timebox.lesson.LessonSource;
import timebox.lesson.LessonStarter;
import timebox.lesson.Plan;
import timebox.session.async.Environment;
import timebox.session.async.FileWatcher;
import timebox.session.async.Pending;

/**
 * Reads a lesson in the background, and again whenever its file changes, and writes its page. Use it on the UI thread.
 */
final class LessonFiles {
    /** Takes a lesson that has been read: for the first time, or after an edit. */
    interface Reader {
        void read(LessonSource source, Plan plan, boolean edited);
    }

    private record Read(Plan plan, List<String> notices) {}

    private final Environment environment;
    private final BackgroundTasks tasks;
    private final SceneQueue queue;
    private final Catalog catalog;
    private final Preferences preferences;
    private final Messages messages;
    private Reader reader = (source, plan, edited) -> {};
    private Runnable problemChanged = () -> {};
    private FileWatcher.@Nullable Watch watch;
    private @Nullable LessonSource wanted;
    private @Nullable LessonSource shown;
    private int readings;
    private String problem = "";

    LessonFiles(
            Environment environment,
            BackgroundTasks tasks,
            SceneQueue queue,
            Catalog catalog,
            Preferences preferences,
            Messages messages) {
        this.environment = environment;
        this.tasks = tasks;
        this.queue = queue;
        this.catalog = catalog;
        this.preferences = preferences;
        this.messages = messages;
    }

    void onRead(Reader onSuccess, Runnable onFailure) {
        reader = onSuccess;
        problemChanged = onFailure;
    }

    /** Reads a lesson. A file is watched even if it has a mistake, so that a fix opens it. */
    Pending<?> open(String nameOrPath) {
        return tasks.call("", progress -> LessonSource.of(nameOrPath)).thenCompose(source -> {
            stopWatching();
            wanted = source;
            if (source instanceof LessonSource.File file) {
                preferences.addRecentFile(file.path());
                watch(file);
            }
            return read(source, false);
        });
    }

    Pending<?> create(Path file) {
        return tasks.run("", progress -> LessonStarter.write(file)).thenCompose(written -> open(file.toString()));
    }

    /** Plays a lesson on the scene thread, beside the run that is shown, and writes its page on another. */
    Pending<?> export(Plan plan, Path file) {
        String name = TextFiles.nameOf(file);
        List<String> notices = new ArrayList<>();
        return queue.call("Playing the lesson for " + name, (simulation, progress) -> {
                    AtomicFiles.requireWritable(file);
                    return simulation.replaying(
                            () -> new LessonPage(plan, catalog, notices::add, notices::add, progress)
                                    .make(WebPage.Theme.AUTO));
                })
                .thenCompose(page -> tasks.run("Writing " + name, progress -> page.write(file)))
                .thenRun(() -> messages.post(
                        notices.isEmpty()
                                ? Message.info("Wrote " + file + ".")
                                : Message.notice("Wrote " + file + ". " + notices.get(0))));
    }

    void close() {
        stopWatching();
        wanted = null;
        shown = null;
        readings++;
        problem = "";
    }

    void checkNow() {
        if (watch != null) {
            Runnable check = watch.checkNow();
            tasks.run("", progress -> check.run());
        }
    }

    /** Returns what is wrong with the file of the lesson on show, or "". */
    String problem() {
        return problem;
    }

    private void watch(LessonSource.File file) {
        Runnable changed = () -> environment.ui().execute(() -> {
            if (file.equals(wanted)) {
                read(file, true);
            }
        });
        try {
            watch = environment.files().watch(file.path().toAbsolutePath().normalize(), changed);
        } catch (BadInputException e) {
            messages.post(Message.notice(e.getMessage() + " Open the lesson again after a change."));
        }
    }

    private void stopWatching() {
        if (watch != null) {
            watch.stop().run();
            watch = null;
        }
    }

    private Pending<?> read(LessonSource source, boolean edited) {
        int reading = ++readings;
        return tasks.callQuietly("Reading the lesson", progress -> {
                    List<String> notices = new ArrayList<>();
                    return new Read(Plan.of(source.read(notices::add), catalog), notices);
                })
                .thenAccept(read -> {
                    if (reading == readings) {
                        accept(source, read, edited);
                    }
                })
                .onFailure(error -> {
                    if (reading == readings) {
                        refuse(source, Message.error(error));
                    }
                });
    }

    private void accept(LessonSource source, Read read, boolean edited) {
        shown = source;
        problem = read.plan().lesson().flaws().stream().findFirst().orElse("");
        reader.read(source, read.plan(), edited);
        read.notices().forEach(notice -> messages.post(Message.notice(notice)));
    }

    /** The last good version stays on show. */
    private void refuse(LessonSource source, Message error) {
        if (source.equals(shown)) {
            problem = error.text();
            problemChanged.run();
        } else {
            messages.post(error);
        }
    }
}
