package timebox.engine.load;

import java.util.Map;
import timebox.api.Key;
import timebox.engine.stage.RunParts;
import timebox.physics.WorldReader;
import timebox.physics.state.WorldState;
import timebox.save.EngineState;
import timebox.save.Save;

/** Collects a run's state into a {@link Save}. */
public final class RunSaver {
    private RunSaver() {}

    public static Save save(
            String sceneId,
            int sceneVersion,
            long seed,
            RunParts parts,
            BuiltWorld built,
            Map<String, String> participants) {
        WorldState world = WorldReader.visibleState(parts.world);
        return new Save(
                sceneId,
                sceneVersion,
                seed,
                parts.clock.tick(),
                parts.options.all(),
                participants,
                WorldSaver.save(world, built, parts.entities, parts.prefabs.all()),
                engineState(parts, built),
                WorldReader.solverState(parts.world, world));
    }

    private static EngineState engineState(RunParts parts, BuiltWorld built) {
        return new EngineState(
                parts.random.state(),
                built.unnamed(),
                parts.world.ids().counts(),
                parts.controls.held().stream().map(Key::name).toList(),
                parts.dragging.state(),
                parts.waitingRequests.save(),
                parts.pickups.save(),
                parts.participants.unregistered(),
                parts.machines.destroyed());
    }
}
