package timebox.session;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import timebox.session.async.Clock;
import timebox.session.async.LatestRequest;
import timebox.session.async.Pending;
import timebox.timeline.Recording;

/**
 * Works something out from the current recording in the background, such as a plot. A recording that is being made
 * changes all the time, so there is a rest between two analyses, which is longer if the last one took long.
 */
public final class RecordingAnalysis<T> {
    private static final int REST_PER_WORK = 5;

    /** Makes analyses of one session's recordings. */
    public static final class Factory {
        private final Clock clock;
        private final BackgroundTasks tasks;
        private final Playhead playhead;

        Factory(Clock clock, BackgroundTasks tasks, Playhead playhead) {
            this.clock = clock;
            this.tasks = tasks;
            this.playhead = playhead;
        }

        /** Makes an analysis, which calls back on the UI thread whenever it has a new value. */
        public <T> RecordingAnalysis<T> create(Duration leastRest, Function<Recording, T> work, Runnable onValue) {
            return new RecordingAnalysis<>(this, leastRest, work, onValue);
        }
    }

    private final Clock clock;
    private final BackgroundTasks tasks;
    private final Playhead playhead;
    private final Duration leastRest;
    private final Function<Recording, T> work;
    private final Runnable onValue;
    private final LatestRequest requests = new LatestRequest();
    private Snapshot.ShownTake take = Snapshot.EMPTY.shownTake();
    private @Nullable Recording analysed;
    private @Nullable T value;
    private long notBeforeNanos;

    private RecordingAnalysis(Factory factory, Duration leastRest, Function<Recording, T> work, Runnable onValue) {
        this.leastRest = leastRest;
        this.work = work;
        this.onValue = onValue;
        clock = factory.clock;
        tasks = factory.tasks;
        playhead = factory.playhead;
    }

    /** Returns the newest value for the current take, and starts on a newer one if that is due. */
    public Optional<T> latest() {
        if (!take.equals(playhead.snapshot().shownTake())) {
            take = playhead.snapshot().shownTake();
            value = null;
            analysed = null;
        }
        requests.submit(this::analyse);
        return Optional.ofNullable(value);
    }

    private Pending<?> analyse() {
        Snapshot now = playhead.snapshot();
        Recording recording = now.recording().orElse(null);
        long began = clock.nanoTime();
        // A rest needs no alarm: while the recording grows, the caller asks again on every frame.
        boolean resting = now.isRunning() && analysed != null && began - notBeforeNanos < 0;
        if (recording == null || recording.equals(analysed) || resting || !take.equals(now.shownTake())) {
            return Pending.done();
        }
        analysed = recording;
        return tasks.call("", progress -> work.apply(recording)).thenAccept(result -> {
            long ended = clock.nanoTime();
            notBeforeNanos = ended + Math.max(leastRest.toNanos(), REST_PER_WORK * (ended - began));
            value = now.shownTake().equals(take) ? result : null;
            onValue.run();
        });
    }
}
