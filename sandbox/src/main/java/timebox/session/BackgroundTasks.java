package timebox.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import timebox.session.async.Alarm;
import timebox.session.async.Environment;
import timebox.session.async.Pending;
import timebox.timeline.Progress;

/** Runs work that needs no scene on other threads, and keeps track of all long work. Use it on the UI thread. */
public final class BackgroundTasks {
    /** Work that ends sooner than this shows no progress bar. */
    private static final Duration SHOWN_AFTER = Duration.ofMillis(300);

    private static final Duration POLL_EVERY = Duration.ofMillis(100);

    private final Environment environment;
    private final Messages messages;
    private final List<Task> active = new ArrayList<>();
    private final Listeners listeners = new Listeners();
    private final Alarm poll;
    private boolean closed;

    BackgroundTasks(Environment environment, Messages messages) {
        this.environment = environment;
        this.messages = messages;
        poll = new Alarm(environment.clock(), this::poll);
    }

    /** Runs work, and shows a failure as a message. If it takes long it has a progress bar, unless its title is "". */
    public <T> Pending<T> call(String title, Function<Progress, T> work) {
        return callQuietly(title, work).onFailure(error -> messages.post(Message.error(error)));
    }

    /** Like {@link #call}, for work with no result. */
    Pending<?> run(String title, Consumer<Progress> work) {
        return call(title, progress -> {
            work.accept(progress);
            return true;
        });
    }

    /** Returns the oldest task that has been running for long enough to need a progress bar. */
    public Optional<Task> slowTask() {
        long now = environment.clock().nanoTime();
        return active.stream()
                .filter(task -> !task.isFinished() && now - task.beganNanos() > SHOWN_AFTER.toNanos())
                .findFirst();
    }

    /** Calls back several times a second while any task runs, and once after the last has ended. */
    public void onProgress(Runnable listener) {
        listeners.add(listener);
    }

    /** Like {@link #call}, but a failure is left to the caller to show. */
    <T> Pending<T> callQuietly(String title, Function<Progress, T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        if (!closed) {
            Task task = begin(title);
            environment.background().execute(() -> perform(task, work, result));
        }
        return new Pending<>(result);
    }

    /** Starts to keep track of work, on whichever thread it runs. */
    Task begin(String title) {
        Task task = new Task(title, environment.clock().nanoTime());
        if (task.isShown()) {
            active.add(task);
            poll.setIfIdle(POLL_EVERY);
        }
        return task;
    }

    void close() {
        closed = true;
        active.forEach(Task::cancel);
        poll.cancel();
    }

    private <T> void perform(Task task, Function<Progress, T> work, CompletableFuture<T> result) {
        Executor ui = environment.ui();
        try {
            T value = work.apply(task);
            ui.execute(() -> result.complete(value));
        } catch (CancellationException cancelled) {
            ui.execute(() -> {
                messages.post(Message.CANCELLED);
                result.cancel(false);
            });
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
            ui.execute(() -> result.completeExceptionally(e));
        } finally {
            task.finish();
        }
    }

    private void poll() {
        active.removeIf(Task::isFinished);
        listeners.fire();
        if (!active.isEmpty()) {
            poll.set(POLL_EVERY);
        }
    }
}
