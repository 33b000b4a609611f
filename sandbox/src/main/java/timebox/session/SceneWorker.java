package timebox.session;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.engine.schedule.SceneThread;
import timebox.session.async.Clock;
import timebox.session.async.Environment;
import timebox.session.async.SceneExecutor;

/**
 * Runs one simulation on one scene thread: its jobs, and its ticks in between. Both are replaced if the scene is stuck.
 */
final class SceneWorker {
    private final Clock clock;
    private final Executor ui;
    private final SceneExecutor thread;
    private final Consumer<Message> messages;
    private final Consumer<Snapshot> snapshots;
    private final Simulation simulation;

    private final Queue<Job<?>> waiting = new ConcurrentLinkedQueue<>();
    private volatile @Nullable Job<?> running;

    private volatile long lastProgressNanos;
    private volatile boolean ticking;

    /** Both listeners are called on the scene thread. */
    SceneWorker(Environment environment, Consumer<Message> messages, Consumer<Snapshot> snapshots) {
        this.messages = messages;
        this.snapshots = snapshots;
        clock = environment.clock();
        ui = environment.ui();
        thread = environment.sceneExecutors().get();
        simulation = new Simulation(clock, messages);
        lastProgressNanos = clock.nanoTime();
    }

    void submit(Job<?> job) {
        waiting.add(job);
        thread.execute(() -> run(job));
    }

    /** Returns the jobs that have not begun, oldest first. */
    List<Job<?>> waitingJobs() {
        return List.copyOf(waiting);
    }

    /** Returns the job that is running, if any, and those that wait. */
    List<Job<?>> unfinishedJobs() {
        return Stream.<Job<?>>concat(Stream.ofNullable(running), waiting.stream())
                .toList();
    }

    boolean isIdle() {
        return waiting.isEmpty() && running == null && !ticking;
    }

    /** Returns whether the caller is on the scene thread, which is playing ticks out of sight. */
    boolean isReplayingOnThisThread() {
        return thread.isCurrentThread() && simulation.isReplaying();
    }

    /** Returns the line of the scene's own code that the thread is in, if it has made no progress for this long. */
    Optional<StackTraceElement> stuckAt(Duration limit) {
        long since = lastProgressNanos;
        return clock.nanoTime() - since < limit.toNanos()
                ? Optional.empty()
                : thread.lineInScene().filter(line -> since == lastProgressNanos);
    }

    void shutDown(boolean stuck) {
        thread.shutDown(stuck);
    }

    private <T> void run(Job<T> job) {
        running = job;
        waiting.remove(job);
        Runnable reply;
        try {
            noteProgress();
            T result = job.work().apply(simulation, (done, total) -> {
                noteProgress();
                job.task().report(done, total);
            });
            reply = () -> job.result().complete(result);
        } catch (CancellationException cancelled) {
            if (job.task().isShown()) {
                messages.accept(Message.CANCELLED);
            }
            reply = () -> job.result().cancel(false);
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
            SceneThread.check();
            if (job.kind() != Job.Kind.QUIET) {
                messages.accept(Message.error(e));
            }
            reply = () -> job.result().completeExceptionally(e);
        }
        job.task().finish();
        publishAndSchedule();
        running = null;
        ui.execute(reply); // After the snapshot, so that a callback sees what its job has done.
    }

    private void tick() {
        if (!simulation.isRunning()) {
            return;
        }
        try {
            noteProgress();
            simulation.tick();
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
            halt(e);
        }
        publishAndSchedule();
    }

    private void publishAndSchedule() {
        try {
            SceneThread.check();
            Snapshot snapshot = simulation.snapshot();
            SceneThread.check();
            snapshots.accept(snapshot);
        } catch (RuntimeException | OutOfMemoryError e) {
            halt(e);
        }
        ticking = simulation.isRunning();
        if (ticking) {
            thread.scheduleTick(simulation.pace().untilNextTick(), this::tick);
        }
    }

    private void halt(Throwable error) {
        SceneThread.check();
        simulation.halt();
        messages.accept(Message.error(error));
    }

    private void noteProgress() {
        lastProgressNanos = clock.nanoTime();
    }
}
