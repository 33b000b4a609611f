package timebox.ui.session;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.author.AuthorCode;
import timebox.engine.schedule.SceneThread;

/** One thread with its session and its queue. The driver replaces all three when a scene is stuck. */
final class Worker {
    /**
     * Something for the session to do.
     *
     * @param leavesScene whether it opens another scene, and so need not wait for one that is stuck
     */
    record Command(Consumer<Session> work, Task task, boolean leavesScene) {}

    private final BlockingQueue<Command> queue = new LinkedBlockingQueue<>();
    private final Session session;
    private final Consumer<Message> messages;
    private final Consumer<Snapshot> snapshots;
    private final SceneThread thread = new SceneThread(this::loop, "timebox-scene");
    private volatile long busySince;
    private volatile boolean idle = true;
    private volatile @Nullable Task current;

    Worker(Consumer<Message> messages, Consumer<Snapshot> snapshots) {
        this.messages = messages;
        this.snapshots = snapshots;
        session = new Session(messages);
        thread.start();
    }

    void submit(Command command) {
        queue.add(command);
    }

    boolean hasQueued() {
        return !queue.isEmpty();
    }

    boolean isIdle() {
        return queue.isEmpty() && idle;
    }

    /** Returns whether the calling thread is this one, and is playing ticks that have been played before. */
    boolean isReplayingHere() {
        return Thread.currentThread() == thread && session.isReplaying();
    }

    /** Notes that a long command is getting on. */
    void stillAlive() {
        busySince = System.nanoTime();
    }

    /** Returns the line of the scene's own code that the thread is in, if it has not come back for this long. */
    Optional<StackTraceElement> stuckAt(Duration patience) {
        if (idle || System.nanoTime() - busySince < patience.toNanos()) {
            return Optional.empty();
        }
        return AuthorCode.framesOf(thread.getStackTrace()).stream().findFirst();
    }

    Optional<Command> waitingToLeave() {
        return queue.stream().filter(Command::leavesScene).reduce((earlier, later) -> later);
    }

    /** Gives the thread up, with whatever it is doing or has been asked to do. */
    void abandon(boolean stuck) {
        Stream.concat(Stream.ofNullable(current), queue.stream().map(Command::task))
                .forEach(Task::finish);
        if (stuck) {
            thread.abandonStuck();
        } else {
            thread.abandon();
        }
    }

    /** Waits a little for an abandoned thread to end, so that no two use the physics at once. */
    void awaitEnd() {
        try {
            thread.join(1000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Shows the window what a command has done so far. */
    void publish() {
        Snapshot snapshot = session.snapshot();
        SceneThread.check();
        snapshots.accept(snapshot);
    }

    private void loop() {
        try {
            while (true) {
                boolean running = session.isRunning();
                stillAlive();
                idle = !running;
                Command command =
                        running ? queue.poll(session.pace().nanosUntilDue(), TimeUnit.NANOSECONDS) : queue.take();
                stillAlive();
                idle = false;
                perform(command);
            }
        } catch (InterruptedException | SceneThread.Abandoned ended) {
            idle = true;
        }
    }

    private void perform(@Nullable Command command) {
        try {
            if (command == null) {
                session.tick();
            } else {
                current = command.task();
                command.work().accept(session);
            }
        } catch (CancellationException cancelled) {
            if (command != null && !command.task().title().isEmpty()) {
                messages.accept(Message.info("Cancelled."));
            }
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
            SceneThread.check();
            messages.accept(Message.error(e));
            if (command == null) {
                session.halt();
            }
        } finally {
            if (command != null) {
                command.task().finish();
            }
        }
        SceneThread.check();
        Thread.interrupted(); // A scene's own interrupt must not end this thread.
        try {
            publish();
        } catch (RuntimeException | OutOfMemoryError e) {
            session.halt();
            messages.accept(Message.error(e));
        }
    }
}
