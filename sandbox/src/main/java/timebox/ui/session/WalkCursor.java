package timebox.ui.session;

import java.util.List;
import java.util.Optional;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import timebox.frame.Entry;

/** The user's place in a walk through a load. */
public final class WalkCursor {
    private static final int READING_TIME = 2600; // milliseconds a step

    private final Runnable changed;
    private final Timer slowly = new Timer(READING_TIME, event -> playOn());
    private List<Entry> steps = List.of();
    private int step;

    WalkCursor(Runnable changed) {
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
        return slowly.isRunning();
    }

    public void move(int by) {
        slowly.stop();
        goTo(step + by);
    }

    /** Starts or stops going on at reading speed. */
    public void togglePlaying() {
        if (slowly.isRunning()) {
            move(0);
        } else {
            slowly.start();
            goTo(isAtEnd() ? 0 : step);
        }
    }

    Optional<Entry> entry() {
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(step));
    }

    /** Goes to the start of a walk, or of none. */
    void begin(@Nullable Walk walk) {
        slowly.stop();
        steps = walk == null ? List.of() : walk.steps();
        step = 0;
    }

    private void playOn() {
        if (step + 2 >= steps.size()) {
            slowly.stop();
        }
        goTo(step + 1);
    }

    private void goTo(int wanted) {
        step = Math.max(0, Math.min(wanted, steps.size() - 1));
        changed.run();
    }
}
