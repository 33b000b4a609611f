package timebox.session;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.session.async.Alarm;
import timebox.session.async.Environment;
import timebox.session.async.Pending;
import timebox.timeline.Progress;

/**
 * Passes jobs from the UI thread to the scene thread, brings snapshots back, and notices a scene that is stuck. Only
 * this package can submit a job, so the window reaches the simulation through named operations alone.
 */
public final class SceneQueue {
    private static final Duration STUCK_AFTER = Duration.ofSeconds(3);
    private static final Duration CHECK_EVERY = Duration.ofMillis(500);

    private final Environment environment;
    private final BackgroundTasks tasks;
    private final Messages messages;
    private final Consumer<Snapshot> snapshots;
    private final Alarm stuckCheck;
    private final AtomicReference<@Nullable Snapshot> undelivered = new AtomicReference<>();
    private final Map<String, Consumer<Simulation>> settings = new HashMap<>();
    private final Listeners listeners = new Listeners();
    private volatile SceneWorker worker;
    private Snapshot latest = Snapshot.EMPTY;
    private Optional<StackTraceElement> stuckAt = Optional.empty();
    private boolean closed;

    SceneQueue(Environment environment, BackgroundTasks tasks, Messages messages, Consumer<Snapshot> snapshots) {
        this.environment = environment;
        this.tasks = tasks;
        this.messages = messages;
        this.snapshots = snapshots;
        stuckCheck = new Alarm(environment.clock(), this::checkForStuckScene);
        worker = new SceneWorker(environment, this::postFromScene, this::publishFromScene);
    }

    /** Returns the line of its own code that the scene is stuck in, if it is stuck. */
    public Optional<StackTraceElement> stuckAt() {
        return stuckAt;
    }

    public void onStuckChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Gives up on a stuck scene. What was recorded of it is kept, and it can be reset. */
    public void stopStuckScene() {
        replaceWorker(null);
        messages.post(Message.notice("The scene was stopped. Mend its code, press Reset, or open another scene."));
    }

    /**
     * Returns whether the calling thread is playing ticks out of sight, so that what the scene prints should be
     * dropped.
     */
    public boolean isReplayingOnThisThread() {
        return worker.isReplayingOnThisThread();
    }

    /** Runs something quick, with no progress bar. */
    Pending<?> run(Consumer<Simulation> work) {
        return run("", (simulation, progress) -> work.accept(simulation));
    }

    /**
     * Runs something with no result. If it takes long, it shows a progress bar with this title and can be cancelled.
     */
    Pending<?> run(String title, BiConsumer<Simulation, Progress> work) {
        return run(Job.Kind.USUAL, title, work);
    }

    Pending<?> run(Job.Kind kind, String title, BiConsumer<Simulation, Progress> work) {
        return submit(kind, title, (simulation, progress) -> {
            work.accept(simulation, progress);
            return true;
        });
    }

    /** Runs something that has a result. With "" as its title it shows no progress bar. */
    <T> Pending<T> call(String title, BiFunction<Simulation, Progress, T> work) {
        return submit(Job.Kind.USUAL, title, work);
    }

    /** Like {@link #call}, with no progress bar, and a failure is left to the caller to show. */
    <T> Pending<T> callQuietly(BiFunction<Simulation, Progress, T> work) {
        return submit(Job.Kind.QUIET, "", work);
    }

    /** Applies a named setting now, and again to any simulation that replaces a stuck one. */
    void set(String name, Consumer<Simulation> setting) {
        settings.put(name, setting);
        run(setting);
    }

    /** Returns whether a job waits for the scene thread. Any thread may ask. */
    boolean hasWaitingJob() {
        return !worker.waitingJobs().isEmpty();
    }

    void close() {
        closed = true;
        stuckCheck.cancel();
        worker.shutDown(stuckAt.isPresent());
    }

    private <T> Pending<T> submit(Job.Kind kind, String title, BiFunction<Simulation, Progress, T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        if (!closed) {
            worker.submit(new Job<>(kind, tasks.begin(title), work, result));
            stuckCheck.setIfIdle(CHECK_EVERY);
            if (kind == Job.Kind.REPLACES_RUN && stuckAt.isPresent()) {
                checkForStuckScene();
            }
        }
        return new Pending<>(result);
    }

    private void checkForStuckScene() {
        Optional<StackTraceElement> line = worker.stuckAt(STUCK_AFTER);

        Optional<Job<?>> replacement = worker.waitingJobs().stream()
                .filter(job -> job.kind() == Job.Kind.REPLACES_RUN)
                .reduce((earlier, later) -> later);
        if (line.isPresent() && replacement.isPresent()) {
            replaceWorker(replacement.get());
        } else {
            setStuckAt(line);
        }
        if (!worker.isIdle()) {
            stuckCheck.setIfIdle(CHECK_EVERY);
        }
    }

    /** Abandons the scene thread and starts another. Every unfinished job is cancelled, except one to run next. */
    private void replaceWorker(@Nullable Job<?> next) {
        worker.shutDown(true);
        List<Job<?>> cancelled = worker.unfinishedJobs().stream()
                .filter(job -> !job.equals(next))
                .toList();
        worker = new SceneWorker(environment, this::postFromScene, this::publishFromScene);
        setStuckAt(Optional.empty());
        Snapshot last = latest;
        run(simulation -> simulation.recover(last));
        settings.values().forEach(this::run);
        if (next != null) {
            worker.submit(next);
        }
        for (Job<?> job : cancelled) {
            job.task().finish();
            job.result().cancel(false);
        }
    }

    private void setStuckAt(Optional<StackTraceElement> line) {
        if (!line.equals(stuckAt)) {
            stuckAt = line;
            listeners.fire();
        }
    }

    private void postFromScene(Message message) {
        environment.ui().execute(() -> messages.post(message));
    }

    /** Hands a snapshot to the UI thread. If that has fallen behind, it gets only the newest. */
    private void publishFromScene(Snapshot snapshot) {
        if (undelivered.getAndSet(snapshot) == null) {
            environment.ui().execute(() -> {
                Snapshot newest = undelivered.getAndSet(null);
                if (newest != null && !closed) {
                    latest = newest;
                    snapshots.accept(newest);
                    stuckCheck.setIfIdle(CHECK_EVERY);
                }
            });
        }
    }
}
