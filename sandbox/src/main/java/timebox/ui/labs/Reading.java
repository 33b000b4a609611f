package timebox.ui.labs;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import timebox.timeline.Recording;
import timebox.ui.session.Message;
import timebox.ui.session.Workbench;

/**
 * Something worked out from the window's recording in the background. A recording that is being made grows all the
 * time, so it is read again only after a rest, which is the longer the more the last reading took.
 */
final class Reading<T> {
    private static final int RESTS_PER_WORK = 5;

    private final Workbench bench;
    private final long leastRest; // nanoseconds
    private final Function<Recording, T> work;
    private final Runnable done;
    private @Nullable Recording asked;
    private @Nullable T value;
    private Object take = new Object();
    private long notBefore = System.nanoTime();
    private boolean busy;

    Reading(Workbench bench, Duration leastRest, Function<Recording, T> work, Runnable done) {
        this.bench = bench;
        this.leastRest = leastRest.toNanos();
        this.work = work;
        this.done = done;
    }

    /** Returns the newest value for this take, and starts on a newer one if that is due. */
    Optional<T> of(Recording recording) {
        if (!take.equals(bench.now().take())) {
            take = bench.now().take();
            value = null;
            asked = null;
        }
        // While it grows, a later frame asks again, so this needs no timer.
        boolean grows = bench.now().isLive() && !bench.now().paused();
        boolean resting = grows && asked != null && System.nanoTime() - notBefore < 0;
        if (!recording.equals(asked) && !busy && !resting) {
            start(recording, take);
        }
        return Optional.ofNullable(value);
    }

    private void start(Recording recording, Object forTake) {
        busy = true;
        asked = recording;
        long began = System.nanoTime();
        bench.tasks()
                .run(
                        "",
                        progress -> work.apply(recording),
                        result -> {
                            busy = false;
                            long now = System.nanoTime();
                            notBefore = now + Math.max(leastRest, RESTS_PER_WORK * (now - began));
                            value = forTake.equals(take) ? result : null;
                            done.run();
                        },
                        error -> {
                            busy = false;
                            bench.tell(Message.error(error));
                        });
    }
}
