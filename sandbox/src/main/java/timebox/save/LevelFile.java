package timebox.save;

import static timebox.save.FileParts.orEmpty;
import static timebox.save.FileParts.unlessEmpty;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.physics.state.Touch;

/** The schema of a level under "levels" in a save file. Its keys mean what they do in {@link SaveFile}. */
record LevelFile(
        long tick,
        @Nullable Map<String, ParticipantData> participants,
        @Nullable Map<String, Integer> countdowns,
        @Nullable Map<String, SavedWorld.Spawn> spawned,
        @Nullable List<String> removed,
        @Nullable Map<String, SavedWorld.SavedBody> bodies,
        @Nullable Map<String, SavedWorld.SavedJoint> joints,
        @Nullable List<String> removedJoints,
        @Nullable Engine engine) {
    record Engine(
            @Nullable List<Touch> touching,
            @Nullable Map<String, String> pickups,
            @Nullable List<String> unregistered,
            @Nullable List<String> destroyed,
            @Nullable List<EngineState.Waiting> dropped,
            @Nullable Map<String, String> verbatim) {
        static final Engine NONE = new Engine(null, null, null, null, null, null);
    }

    static LevelFile of(SavedLevel level) {
        Map<String, String> verbatim = new LinkedHashMap<>();
        Map<String, ParticipantData> participants = ParticipantData.of(level.participants(), verbatim);
        SavedWorld world = level.world();
        Engine engine = new Engine(
                unlessEmpty(level.touching()),
                unlessEmpty(level.pickups()),
                unlessEmpty(level.unregistered()),
                unlessEmpty(level.destroyed()),
                unlessEmpty(level.dropped()),
                unlessEmpty(verbatim));
        return new LevelFile(
                level.tick(),
                unlessEmpty(participants),
                unlessEmpty(level.countdowns()),
                unlessEmpty(world.spawned()),
                unlessEmpty(world.removed()),
                unlessEmpty(world.bodies()),
                unlessEmpty(world.joints()),
                unlessEmpty(world.removedJoints()),
                engine.equals(Engine.NONE) ? null : engine);
    }

    SavedLevel toLevel(String name) {
        Engine state = Objects.requireNonNullElse(engine, Engine.NONE);
        try {
            return new SavedLevel(
                    tick,
                    ParticipantData.toTexts(orEmpty(participants), orEmpty(state.verbatim())),
                    FileParts.countdowns(countdowns),
                    new SavedWorld(
                            orEmpty(spawned),
                            orEmpty(removed),
                            orEmpty(bodies),
                            orEmpty(joints),
                            orEmpty(removedJoints),
                            Patch.EMPTY),
                    orEmpty(state.touching()),
                    orEmpty(state.pickups()),
                    orEmpty(state.unregistered()),
                    orEmpty(state.destroyed()),
                    orEmpty(state.dropped()));
        } catch (BadInputException e) {
            throw e.under("levels", name);
        }
    }
}
