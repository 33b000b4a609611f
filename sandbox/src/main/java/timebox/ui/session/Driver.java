package timebox.ui.session;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import timebox.timeline.Progress;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The Swing thread's way to the session. It never waits for it, so no scene can freeze the window. */
public final class Driver implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    /** Hears from the session, on the Swing thread. */
    public interface Listener {
        void snapshot(Snapshot snapshot);

        void message(Message message);

        /** The scene has not returned from this line for some seconds; or, with none, it has after all. */
        void stuck(Optional<StackTraceElement> where);
    }

    private final Listener listener;
    private final Tasks tasks;
    private final AtomicReference<@Nullable Snapshot> undelivered = new AtomicReference<>();
    private final Timer watchdog = new Timer(500, event -> watch());
    private volatile Worker worker;
    private boolean stuck;
    private boolean closed;

    public Driver(Listener listener, Tasks tasks) {
        this.listener = listener;
        this.tasks = tasks;
        worker = new Worker(this::post, this::publish);
    }

    /** Has the session do something quick. */
    public void tell(Consumer<Session> command) {
        submit(new Worker.Command(command, tasks.begin(""), false));
    }

    /** Has the session do something that may take long, with a progress bar and a way to cancel if it does. */
    public void work(String title, BiConsumer<Session, Progress> command) {
        ask(title, (session, progress) -> {
            command.accept(session, progress);
            return true;
        }, done -> {});
    }

    /** Like {@link #work}, and hands the result to the Swing thread after the snapshot that follows from it. */
    public <T> void ask(String title, BiFunction<Session, Progress, T> question, Consumer<T> then) {
        Task task = tasks.begin(title);
        Worker asked = worker;
        submit(new Worker.Command(session -> {
            T answer = question.apply(session, (done, total) -> {
                asked.stillAlive();
                task.report(done, total);
            });
            asked.publish();
            SwingUtilities.invokeLater(() -> then.accept(answer));
        }, task, false));
    }

    /** Has the session open another scene, giving up on the present one if that is stuck. */
    public void leaveScene(Consumer<Session> command) {
        submit(new Worker.Command(command, tasks.begin("Opening"), true));
        if (stuck) {
            watch();
        }
    }

    /** Returns whether commands are waiting, for which idle work should make way. Any thread may ask. */
    public boolean isInDemand() {
        return worker.hasQueued();
    }

    /** Returns whether the calling thread is playing ticks again, so that what the scene prints is old news. */
    public boolean isReplayingHere() {
        return worker.isReplayingHere();
    }

    /** Gives up on a stuck scene, and starts a new session that has nothing open. */
    public void abandon() {
        worker.abandon(true);
        worker = new Worker(this::post, this::publish);
        stuck = false;
        listener.stuck(Optional.empty());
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
            listener.stuck(where);
        } else if (worker.isIdle()) {
            watchdog.stop();
        }
    }

    private void post(Message message) {
        SwingUtilities.invokeLater(() -> listener.message(message));
    }

    /** A window that falls behind skips to the newest snapshot. */
    private void publish(Snapshot snapshot) {
        if (undelivered.getAndSet(snapshot) == null) {
            SwingUtilities.invokeLater(() -> {
                Snapshot newest = undelivered.getAndSet(null);
                if (newest != null && !closed) {
                    listener.snapshot(newest);
                    watchdog.start();
                }
            });
        }
    }
}
