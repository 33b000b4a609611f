package timebox.engine.load;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import timebox.engine.entity.Entities;
import timebox.engine.entity.Prefabs;
import timebox.engine.entity.SceneEntity;
import timebox.engine.entity.Sprites;
import timebox.io.BadInputException;
import timebox.physics.PhysicsWorld;
import timebox.physics.WorldPart;
import timebox.physics.WorldRestorer;
import timebox.physics.state.BodyState;
import timebox.physics.state.Counts;
import timebox.physics.state.JointState;
import timebox.physics.state.WorldState;
import timebox.save.Patch;
import timebox.save.SavedLevel;
import timebox.save.SavedWorld;

/** Brings the bodies and joints that a level's set-up has just made to the state in which the level was left. */
public final class LevelWorldLoader {
    private LevelWorldLoader() {}

    /**
     * Restores the level's part of the world, and leaves the rest alone. Call it as the level's owner.
     *
     * @param others the entities that were there before the set-up ran
     */
    public static void load(
            Entities entities,
            Prefabs prefabs,
            Sprites sprites,
            BuiltWorld built,
            SavedLevel kept,
            Set<SceneEntity> others) {
        PhysicsWorld world = entities.world();
        Set<String> otherIds = others.stream().map(SceneEntity::id).collect(Collectors.toSet());
        SavedWorld saved = whatStillFits(kept.world(), built, otherIds);
        WorldPlan plan = new WorldPlan(saved, Counts.NONE, built, prefabs.all(), sprites, otherIds::contains);
        WorldState state = plan.state();

        saved.removed().forEach(id -> entities.find(id).ifPresent(SceneEntity::remove));
        Set<String> oldJoints = world.ids().joints().stream()
                .map(world.ids()::of)
                .filter(id -> !built.joints().containsKey(id))
                .collect(Collectors.toSet());
        WorldRestorer.destroyJoints(
                world, joint -> saved.removedJoints().contains(world.ids().of(joint)));
        for (WorldPlan.Planned planned : plan.bodies()) {
            if (entities.find(planned.body().id()).isEmpty()) {
                WorldLoader.make(planned, world, prefabs);
            }
        }
        // The set-up of a prefab may have made bodies and joints that were gone when the level was left.
        Set<String> bodies = state.bodies().stream().map(BodyState::id).collect(Collectors.toSet());
        Set<String> joints = state.joints().stream().map(JointState::id).collect(Collectors.toSet());
        entities.all().stream()
                .filter(entity -> !others.contains(entity) && !bodies.contains(entity.id()))
                .toList()
                .forEach(SceneEntity::remove);
        WorldRestorer.destroyJoints(
                world,
                joint -> !joints.contains(world.ids().of(joint))
                        && !oldJoints.contains(world.ids().of(joint)));

        WorldPart.restore(world, state.bodies(), state.joints());
        plan.bodies()
                .forEach(planned ->
                        entities.find(planned.body().id()).orElseThrow().restore(planned.look(), planned.scale()));
        WorldPart.restoreTouches(world, kept.touching());
    }

    /** Leaves out what the set-up no longer makes, and the joints to bodies that have gone since the level was left. */
    private static SavedWorld whatStillFits(SavedWorld kept, BuiltWorld built, Set<String> others) {
        for (String id : kept.spawned().keySet()) {
            if (others.contains(id)) {
                throw BadInputException.at(
                        List.of("spawned", id),
                        "has the id of an entity that came from outside the level. Give each its own.");
            }
        }
        Predicate<String> exists =
                id -> built.bodies().containsKey(id) || kept.spawned().containsKey(id);
        Map<String, SavedWorld.SavedBody> bodies = new LinkedHashMap<>(kept.bodies());
        bodies.keySet().removeIf(exists.negate());
        Map<String, SavedWorld.SavedJoint> joints = new LinkedHashMap<>(kept.joints());
        joints.entrySet().removeIf(joint -> {
            List<String> joined = joint.getValue().bodies();
            return joined == null
                    ? !built.joints().containsKey(joint.getKey())
                    : !joined.stream().allMatch(exists.or(others::contains));
        });
        return new SavedWorld(
                kept.spawned(),
                kept.removed().stream().filter(built.bodies()::containsKey).toList(),
                bodies,
                joints,
                kept.removedJoints().stream()
                        .filter(built.joints()::containsKey)
                        .toList(),
                Patch.EMPTY);
    }
}
