package timebox.timeline;

import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.engine.Input;
import timebox.engine.Run;
import timebox.io.BadInputException;

/**
 * Checks a resumed run against the rest of its recording, for as long as its inputs are the same. A difference means
 * that the keyframe it started from was incomplete, so the run is replaced by a replay from the origin.
 */
final class ResumeVerifier {
    private final Take take;
    private final boolean replaysInputs;

    /** Steps the resumed run, until its inputs differ from the recording's or the recording ends. */
    private @Nullable Replayer replayer;

    ResumeVerifier(Replayer replayer, boolean replaysInputs) {
        take = replayer.take();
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
