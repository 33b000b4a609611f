package timebox.timeline;

import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.engine.Input;
import timebox.engine.Run;
import timebox.io.BadInputException;

/**
 * What a recording holds beyond the frame at which it was resumed. While the inputs are the same, the resumed run must
 * match it, which finds out a keyframe that lacked something and puts the exact run in its place.
 */
final class OldFuture {
    private final Take take;
    private final boolean replaysInputs;

    /** Has the resumed run, until that goes its own way. */
    private @Nullable Replayer replayer;

    OldFuture(Take take, Replayer replayer, boolean replaysInputs) {
        this.take = take;
        this.replayer = replayer;
        this.replaysInputs = replaysInputs;
    }

    List<Input> inputsAt(long tick) {
        return replaysInputs ? take.inputsAt(tick) : List.of();
    }

    /** Plays a tick, and returns the run to go on with. */
    Run step(Run run, List<Input> inputs) {
        if (replayer == null || run.tick() >= take.lastTick() || !inputs.equals(take.inputsAt(run.tick()))) {
            replayer = null;
            run.step(inputs);
            return run;
        }
        try {
            return replayer.stepTo(run.tick() + 1);
        } catch (BadInputException notDeterministic) {
            replayer = null;
            if (replaysInputs) {
                throw notDeterministic;
            }
            return run; // A new take need not match the old one.
        }
    }
}
