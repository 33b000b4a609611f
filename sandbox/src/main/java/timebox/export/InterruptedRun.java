package timebox.export;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Frame;
import timebox.io.BadInputException;
import timebox.script.Playable;
import timebox.script.ScriptRunner;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;

/**
 * The run that a load interrupted, as the ghost of the loaded run. Up to the tick of the load its frames are recorded.
 * From there it is played on with the loaded run's inputs, so that what differs is due to the load.
 *
 * <p>It is a copy that is played on, with its classes loaded afresh. The run itself shares its static fields with the
 * loaded run, and playing it would change that run. The ghost ends if the copy turns out differently or fails.
 */
final class InterruptedRun {
    private final SceneEntry scene;
    private final Recording recorded;
    private final String lastHash;
    private @Nullable Run copy;

    /** Takes a player that has been recording since the save. */
    InterruptedRun(SceneEntry scene, TakePlayer interrupted) {
        this.scene = scene;
        recorded = interrupted.recording().orElseThrow();
        lastHash = interrupted.run().hash();
    }

    /** Returns the ghost at the loaded run's tick, or null if it has ended. */
    @Nullable
    Frame frame(long tick) {
        try {
            return recorded.has(tick) ? recorded.frame(tick) : copy == null ? null : copy.frame();
        } catch (SceneFailure ghostFailed) {
            copy = null;
            return null;
        }
    }

    /** Keeps up with the loaded run, which is about to play a tick with these inputs. */
    void follow(Run loaded, List<Input> inputs) {
        try {
            List<Input> all = new ArrayList<>(inputs);
            if (loaded.tick() == recorded.lastTick()) {
                Run replayed = replay();
                all.addAll(0, inputsToMatch(replayed, loaded));
                copy = replayed.hash().equals(lastHash) ? replayed : null;
            }
            if (copy != null) {
                copy.step(all);
            }
        } catch (SceneFailure | BadInputException ghostFailed) {
            copy = null;
        }
    }

    private Run replay() {
        Run run = Run.start(scene.restarted()::create, recorded.take().origin());
        ScriptRunner.of(Playable.of(run), recorded.take().track()).playTo(recorded.lastTick());
        return run;
    }

    /** Returns the inputs after which the ghost holds the keys that the loaded run holds. */
    private static List<Input> inputsToMatch(Run ghost, Run loaded) {
        List<Input> inputs = new ArrayList<>(ghost.inputsToRelease());
        for (Input release : loaded.inputsToRelease()) {
            if (!inputs.remove(release) && release instanceof Input.MoveKey key) {
                inputs.add(new Input.MoveKey(key.key(), true));
            }
        }
        return inputs;
    }
}
