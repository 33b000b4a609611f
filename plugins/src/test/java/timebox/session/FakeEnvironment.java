package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import timebox.session.async.Clock;
import timebox.session.async.Environment;
import timebox.session.async.FileWatcher;
import timebox.session.async.SceneExecutor;

/** Runs all of a session's threads on the test's own, with a clock that moves only when the test moves it. */
final class FakeEnvironment implements Clock {
    private record Delayed(long due, long order, Runnable action) {}

    private final Queue<Runnable> ready = new ArrayDeque<>();
    private final Queue<Delayed> delayed =
            new PriorityQueue<>(Comparator.comparingLong(Delayed::due).thenComparingLong(Delayed::order));
    private final Map<Path, Runnable> watched = new HashMap<>();
    private FakeSceneThread sceneThread;
    private long now;
    private long nanosPerReading;
    private long order;
    private long ticksRun;
    private boolean busy;

    Environment environment() {
        return new Environment(
                this, this::execute, this::execute, () -> sceneThread = new FakeSceneThread(), (file, onChange) -> {
                    watched.put(file, onChange);
                    return new FileWatcher.Watch(() -> {}, () -> watched.remove(file));
                });
    }

    @Override
    public long nanoTime() {
        now += nanosPerReading;
        return now;
    }

    /** Makes work take time, by moving the clock on whenever it is read. */
    void spendOnEachReading(Duration time) {
        nanosPerReading = time.toNanos();
    }

    @Override
    public void runAfter(Duration delay, Runnable action) {
        delayed.add(new Delayed(now + Math.max(0, delay.toNanos()), order++, action));
    }

    /** Lets time pass. */
    void advance(Duration time) {
        long end = now + time.toNanos();
        while (!delayed.isEmpty() && delayed.peek().due() <= end) {
            runNextDelayed();
        }
        now = end;
    }

    /** Lets time pass until the scene thread has been woken for this many ticks. */
    void runTicks(int count) {
        long limit = now + Duration.ofSeconds(count).toNanos();
        for (long target = ticksRun + count; ticksRun < target; runNextDelayed()) {
            assertThat(!delayed.isEmpty() && now <= limit)
                    .as("the scene is running")
                    .isTrue();
        }
    }

    /** Does several things before any other thread gets to work, as a quick user does. */
    void atOnce(Runnable actions) {
        execute(actions);
    }

    /** Reports a change to a file, if it is watched. */
    void fileChanged(Path file) {
        watched.getOrDefault(file, () -> {}).run();
    }

    /** Makes the scene thread do no more work, as if it were in an endless loop at this line. */
    void hangSceneAt(StackTraceElement line) {
        sceneThread.stuckAt = line;
    }

    private void runNextDelayed() {
        Delayed next = delayed.remove();
        now = next.due();
        execute(next.action());
    }

    /** Runs work at once, unless other work is running. Real threads do not interrupt their own work either. */
    private void execute(Runnable work) {
        ready.add(work);
        if (!busy) {
            busy = true;
            try {
                while (!ready.isEmpty()) {
                    ready.remove().run();
                }
            } finally {
                busy = false;
            }
        }
    }

    private final class FakeSceneThread implements SceneExecutor {
        private StackTraceElement stuckAt;
        private boolean ended;
        private long ticksScheduled;

        @Override
        public void execute(Runnable work) {
            FakeEnvironment.this.execute(() -> {
                if (stuckAt == null && !ended) {
                    work.run();
                }
            });
        }

        @Override
        public void scheduleTick(Duration delay, Runnable tick) {
            long number = ++ticksScheduled;
            runAfter(delay, () -> {
                if (number == ticksScheduled) {
                    ticksRun++;
                    execute(tick);
                }
            });
        }

        @Override
        public Optional<StackTraceElement> lineInScene() {
            return Optional.ofNullable(stuckAt);
        }

        @Override
        public boolean isCurrentThread() {
            return true;
        }

        @Override
        public void shutDown(boolean stuck) {
            ended = true;
        }
    }
}
