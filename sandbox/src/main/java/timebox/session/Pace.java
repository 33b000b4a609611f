package timebox.session;

import java.time.Duration;
import timebox.session.async.Clock;

/** Says when the next tick is due. A scene that cannot keep up slows down; it never skips or stretches a tick. */
final class Pace {
    private static final long SECOND = 1_000_000_000;
    private static final long MOST_CATCHING_UP = SECOND / 10;

    private final Clock clock;
    private double speed = 1;
    private double reached = 1;
    private long due;
    private long countedSince;
    private int counted;

    Pace(Clock clock) {
        this.clock = clock;
    }

    void setSpeed(double value) {
        speed = value;
        restart();
    }

    void restart() {
        due = clock.nanoTime();
        countedSince = due;
        counted = 0;
        reached = speed;
    }

    Duration untilNextTick() {
        return Duration.ofNanos(due - clock.nanoTime());
    }

    void ticked() {
        long now = clock.nanoTime();
        due = Math.max(due + (long) (SECOND / (60 * speed)), now - MOST_CATCHING_UP);
        counted++;
        if (now - countedSince > SECOND * 3 / 2) {
            reached = counted / 60.0 * SECOND / (now - countedSince);
            countedSince = now;
            counted = 0;
        }
    }

    /** Returns the speed that the scene reaches if that is well below the one asked for, or else 0. */
    double slowedTo() {
        return reached < 0.85 * speed ? reached : 0;
    }
}
