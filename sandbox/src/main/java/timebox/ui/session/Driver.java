package timebox.ui.session;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import timebox.timeline.Progress;

/** The Swing thread's way to the session. It never waits for it, so no scene can freeze the window. */
public final class Driver implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final Consumer<Snapshot> snapshots;
    private final Consumer<Message> messages;
    private final Consumer<Optional<StackTraceElement>> stuckAt;
    private final Tasks tasks;
    private final AtomicReference<@Nullable Snapshot> undelivered = new AtomicReference<>();
    private final Timer watchdog = new Timer(500, event -> watch());
    private final Map<String, Consumer<Session>> settings = new HashMap<>();
    private volatile Worker worker;
    private Snapshot latest = Snapshot.EMPTY;
    private boolean stuck;
    private boolean closed;
    private int generation;

    /** All three listeners are called on the Swing thread. The last gets the line that a scene is stuck in, or none once it is not. */
    Driver(
            Consumer<Snapshot> snapshots,
            Consumer<Message> messages,
            Consumer<Optional<StackTraceElement>> stuckAt,
            Tasks tasks) {
        this.snapshots = snapshots;
        this.messages = messages;
        this.stuckAt = stuckAt;
        this.tasks = tasks;
        worker = new Worker(this::post, this::publish);
    }

    /** Has the session do something quick. */
    public void tell(Consumer<Session> command) {
        submit(new Worker.Command(command, tasks.begin(""), false));
    }

    /** Gives the session a named setting, which also holds for any session that has to replace it. */
    public void set(String setting, Consumer<Session> command) {
        settings.put(setting, command);
        tell(command);
    }

    /** Has the session do something that may take long, with a progress bar and a way to cancel if it does. */
    public void work(String title, BiConsumer<Session, Progress> command) {
        ask(
                title,
                (session, progress) -> {
                    command.accept(session, progress);
                    return true;
                },
                done -> {});
    }

    /** Like {@link #work}, and hands the result to the Swing thread after the snapshot that follows from it. */
    public <T> void ask(String title, BiFunction<Session, Progress, T> question, Consumer<T> then) {
        Task task = tasks.begin(title);
        Worker asked = worker;
        submit(new Worker.Command(
                session -> {
                    T answer = question.apply(session, (done, total) -> {
                        asked.stillAlive();
                        task.report(done, total);
                    });
                    asked.publish();
                    SwingUtilities.invokeLater(() -> then.accept(answer));
                },
                task,
                false));
    }

    /** Has the session open another scene, giving up on the present one if that is stuck. */
    public void leaveScene(Consumer<Session> command) {
        submit(new Worker.Command(command, tasks.begin("Opening"), true));
        if (stuck) {
            watch();
        }
    }

    /** Returns a number that changes when a scene is given up on, and with it every question not yet answered. */
    public int generation() {
        return generation;
    }

    /** Returns whether commands are waiting, for which idle work should make way. Any thread may ask. */
    public boolean isInDemand() {
        return worker.hasQueued();
    }

    /** Returns whether the calling thread is playing ticks again, so that what the scene prints is old news. */
    public boolean isReplayingHere() {
        return worker.isReplayingHere();
    }

    public boolean isStuck() {
        return stuck;
    }

    /** Gives up on a stuck scene. The new session has its recording, and can reset it. */
    public void abandon() {
        worker.abandon(true);
        worker = new Worker(this::post, this::publish);
        stuck = false;
        generation++;
        stuckAt.accept(Optional.empty());
        Snapshot last = latest;
        tell(session -> session.salvage(last));
        settings.values().forEach(this::tell);
    }

    @Override
    public void close() {
        closed = true;
        watchdog.stop();
        worker.abandon(stuck);
        worker.awaitEnd();
    }

    private void submit(Worker.Command command) {
        if (!closed) {
            worker.submit(command);
            watchdog.start();
        }
    }

    private void watch() {
        Optional<StackTraceElement> where = worker.stuckAt(PATIENCE);
        Optional<Worker.Command> leaving = worker.waitingToLeave();
        if (where.isPresent() && leaving.isPresent()) {
            abandon();
            submit(leaving.get());
        } else if (where.isPresent() || stuck) {
            stuck = where.isPresent();
            stuckAt.accept(where);
        } else if (worker.isIdle()) {
            watchdog.stop();
        }
    }

    private void post(Message message) {
        SwingUtilities.invokeLater(() -> messages.accept(message));
    }

    /** A window that falls behind skips to the newest snapshot. */
    private void publish(Snapshot snapshot) {
        if (undelivered.getAndSet(snapshot) == null) {
            SwingUtilities.invokeLater(() -> {
                Snapshot newest = undelivered.getAndSet(null);
                if (newest != null && !closed) {
                    latest = newest;
                    snapshots.accept(newest);
                    watchdog.start();
                }
            });
        }
    }
}
