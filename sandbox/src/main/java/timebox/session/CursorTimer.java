package timebox.session;

import java.time.Duration;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import timebox.session.async.Alarm;
import timebox.session.async.Clock;

/**
 * Moves the playhead's cursor from one tick to another in real time, which plays a recording. Use it on the UI thread.
 */
final class CursorTimer {
    private static final Duration INTERVAL = Duration.ofMillis(15);

    /** The ticks that are being played, and when that began. */
    private record Playing(long from, long to, double factor, long beganNanos) {}

    private final Clock clock;
    private final LongConsumer onMove;
    private final LongConsumer onEnd;
    private final Alarm nextFrame;
    private double speed = 1;
    private @Nullable Playing playing;

    /**
     * @param onMove is given the tick that is due, which may be the same as last time
     * @param onEnd is given the last tick instead
     */
    CursorTimer(Clock clock, LongConsumer onMove, LongConsumer onEnd) {
        this.clock = clock;
        this.onMove = onMove;
        this.onEnd = onEnd;
        nextFrame = new Alarm(clock, this::playOn);
    }

    /** Starts to play, at a multiple of the chosen speed. */
    void start(long from, long to, double factor) {
        playing = new Playing(from, to, factor, clock.nanoTime());
        nextFrame.set(INTERVAL);
    }

    void stop() {
        playing = null;
        nextFrame.cancel();
    }

    boolean isPlaying() {
        return playing != null;
    }

    /** Returns 1 or -1 while it plays, or else 0. */
    int direction() {
        return playing == null ? 0 : Long.signum(playing.to() - playing.from());
    }

    double speed() {
        return speed;
    }

    /** Changes the speed from the cursor on, so that the cursor does not jump. */
    void setSpeed(double value, long cursor) {
        speed = value;
        if (playing != null) {
            playing = new Playing(cursor, playing.to(), playing.factor(), clock.nanoTime());
        }
    }

    private void playOn() {
        Playing stretch = Objects.requireNonNull(playing);
        long played = (long) ((clock.nanoTime() - stretch.beganNanos()) / 1e9 * 60 * speed * stretch.factor());
        if (played >= Math.abs(stretch.to() - stretch.from())) {
            stop();
            onEnd.accept(stretch.to());
        } else {
            nextFrame.set(INTERVAL);
            onMove.accept(stretch.from() + direction() * played);
        }
    }
}
