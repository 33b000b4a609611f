package timebox.save;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.json.JsonText;
import timebox.physics.state.SolverState;

/**
 * The state of a run at one tick, before that tick's inputs. {@link SaveFile} gives its form in a file.
 *
 * @param seed the run's first seed, with which a load builds the scene again
 * @param participants what each participant's {@code serializeState} gave, by save id
 */
public record Save(
        String scene,
        int sceneVersion,
        long seed,
        long tick,
        Map<String, String> options,
        Map<String, String> participants,
        SavedWorld world,
        EngineState engine,
        @Nullable SolverState solver) {
    /** The version of the file format. */
    public static final int FORMAT = 2;

    /** The most that a save, or a chunk of a recording, may take as text or once inflated. */
    public static final int MAX_BYTES = 64 << 20;

    /** How deep a participant's JSON may nest and still fit inside a save. */
    public static final int MAX_DATA_DEPTH = JsonText.MAX_DEPTH - 2;

    /** The last tick that a file may name: some 580 years of play. */
    public static final long MAX_TICK = 1L << 40;

    public Save withParticipants(Map<String, String> changed) {
        return new Save(scene, sceneVersion, seed, tick, options, changed, world, engine, solver);
    }

    public Save withSolver(SolverState state) {
        return new Save(scene, sceneVersion, seed, tick, options, participants, world, engine, state);
    }

    /** Returns this save with another world. The solver state is dropped, as it belonged to the old one. */
    public Save withWorld(SavedWorld changed) {
        return new Save(scene, sceneVersion, seed, tick, options, participants, changed, engine, null);
    }
}
