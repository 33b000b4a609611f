package timebox.session;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import timebox.session.async.Clock;
import timebox.timeline.Progress;
import timebox.timeline.Take;

/**
 * Works on traces in turn, a slice at a time, so that ticks and the user's jobs get the scene thread in between. Use it
 * on the UI thread.
 */
final class Traces {
    private static final Duration SLICE_IN_PLAY = Duration.ofMillis(25);
    private static final Duration SLICE_AT_REST = Duration.ofMillis(150);
    private static final String CANCELLED = "The replay was cancelled.";

    private final Clock clock;
    private final SceneQueue queue;
    private final BackgroundTasks tasks;
    private final Runnable changed;
    private final Map<Trace<?>, Task> busy = new LinkedHashMap<>();
    private boolean sliceIsRunning;

    Traces(Clock clock, SceneQueue queue, BackgroundTasks tasks, Runnable changed) {
        this.clock = clock;
        this.queue = queue;
        this.tasks = tasks;
        this.changed = changed;
    }

    /** Has a trace work towards a tick. If that takes long, it shows a progress bar and can be cancelled. */
    void ask(Trace<?> trace, Take take, long tick) {
        trace.ask(take, tick);
        if (trace.waiting() != null) {
            busy.computeIfAbsent(trace, unused -> tasks.begin(trace.title));
            next();
        }
    }

    private void next() {
        while (!sliceIsRunning && !busy.isEmpty()) {
            Trace<?> trace = busy.keySet().iterator().next();
            Task task = Objects.requireNonNull(busy.remove(trace));
            Trace.Question question = trace.waiting();
            if (question == null) {
                task.finish();
            } else {
                busy.put(trace, task);
                runSlice(trace, question, task);
            }
        }
    }

    private <T> void runSlice(Trace<T> trace, Trace.Question question, Task task) {
        sliceIsRunning = true;
        AtomicBoolean ended = new AtomicBoolean();
        queue.callQuietly((simulation, progress) -> simulation.muted(() ->
                        slice(trace, question, task, progress, simulation.isRunning() ? SLICE_IN_PLAY : SLICE_AT_REST)))
                .thenAccept(answer -> {
                    ended.set(answer.isPresent());
                    answer.ifPresent(value -> trace.answered(question, value));
                })
                .onFailure(error -> trace.stop(Message.error(error).text()))
                .onCancel(() -> trace.stop(CANCELLED))
                .onEnd(() -> {
                    sliceIsRunning = false;
                    if (ended.get() || !trace.problem().isEmpty()) {
                        busy.remove(trace);
                        task.finish();
                        changed.run();
                    }
                    if (trace.waiting() != null) {
                        busy.computeIfAbsent(trace, unused -> tasks.begin(trace.title));
                    }
                    next();
                });
    }

    /** Returns the answer, or nothing if the slice's time ran out first. It always plays at least a tick. */
    private <T> Optional<T> slice(Trace<T> trace, Trace.Question question, Task task, Progress alive, Duration length) {
        long end = clock.nanoTime() + length.toNanos();
        AtomicBoolean hasPlayed = new AtomicBoolean();
        try {
            return Optional.of(trace.work.answer(question.take(), question.tick(), (done, total) -> {
                alive.report(done, total);
                task.report(done, total);
                if (hasPlayed.getAndSet(true) && (clock.nanoTime() - end > 0 || queue.hasWaitingJob())) {
                    throw new SliceOver();
                }
            }));
        } catch (SliceOver over) {
            return Optional.empty();
        }
    }

    private static final class SliceOver extends CancellationException {
        private static final long serialVersionUID = 1L;
    }
}
