package timebox.engine.load;

import java.util.Map;
import timebox.api.Key;
import timebox.engine.stage.RunParts;
import timebox.physics.WorldReader;
import timebox.physics.state.WorldState;
import timebox.save.EngineState;
import timebox.save.Save;
import timebox.save.SavedLevels;

/** Collects a run's state into a {@link Save}. */
public final class RunSaver {
    private RunSaver() {}

    public static Save save(
            String sceneId,
            int sceneVersion,
            long seed,
            RunParts parts,
            BuiltWorld built,
            SavedLevels levels,
            Map<String, String> participants) {
        WorldState world = WorldReader.visibleState(parts.world);
        return new Save(
                sceneId,
                sceneVersion,
                seed,
                parts.clock.tick(),
                parts.options.all(),
                participants,
                WorldSaver.save(world, built, parts.entities.all(), parts.prefabs.all()),
                engineState(parts, built, levels),
                WorldReader.solverState(parts.world, world));
    }

    private static EngineState engineState(RunParts parts, BuiltWorld built, SavedLevels levels) {
        return new EngineState(
                parts.random.state(),
                built.unnamed(),
                parts.world.ids().counts(),
                parts.controls.held().stream().map(Key::name).toList(),
                parts.dragging.state(),
                parts.waitingRequests.save(),
                parts.pickups.save(),
                parts.participants.unregistered(),
                parts.machines.destroyed(),
                parts.pointer.save(),
                parts.countdowns.save(),
                parts.camera.save(),
                levels);
    }
}
