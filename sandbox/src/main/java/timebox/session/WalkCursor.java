package timebox.session;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.frame.Entry;
import timebox.session.async.Alarm;
import timebox.session.async.Clock;

/** The user's place in a walk through a load. */
public final class WalkCursor {
    private static final Duration READING_TIME = Duration.ofMillis(2600);

    private final Runnable changed;
    private final Alarm nextStep;
    private List<Entry> steps = List.of();
    private int step;

    WalkCursor(Clock clock, Runnable changed) {
        nextStep = new Alarm(clock, this::playOn);
        this.changed = changed;
    }

    /** Returns the step, counted from 0. */
    public int step() {
        return step;
    }

    /** Returns whether this is the last step, or there is no walk. */
    public boolean isAtEnd() {
        return step >= steps.size() - 1;
    }

    public boolean isPlaying() {
        return nextStep.isSet();
    }

    public void move(int by) {
        nextStep.cancel();
        goTo(step + by);
    }

    /** Starts or stops stepping automatically, at reading speed. */
    public void togglePlaying() {
        if (nextStep.isSet()) {
            move(0);
        } else {
            nextStep.set(READING_TIME);
            goTo(isAtEnd() ? 0 : step);
        }
    }

    Optional<Entry> entry() {
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(step));
    }

    boolean isIn(@Nullable Walk walk) {
        return walk != null && steps.equals(walk.steps());
    }

    /** Goes to the first step of a walk, or with null ends the walk. */
    void begin(@Nullable Walk walk) {
        nextStep.cancel();
        steps = walk == null ? List.of() : walk.steps();
        step = 0;
    }

    private void playOn() {
        if (step + 2 < steps.size()) {
            nextStep.set(READING_TIME);
        }
        goTo(step + 1);
    }

    private void goTo(int wanted) {
        step = Math.max(0, Math.min(wanted, steps.size() - 1));
        changed.run();
    }
}
