package timebox.engine.load;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import timebox.engine.entity.Baseline;
import timebox.physics.state.Counts;
import timebox.save.Patch;
import timebox.save.SavedWorld;

/** The data and the bodies of a save, or of one level that it keeps, as copies that a migration can change. */
final class MigratedPart {
    final Map<String, String> participants;
    final Map<String, String> pickups;
    final Map<String, Integer> countdowns;
    private final SavedWorld world;
    private final Map<String, SavedWorld.Spawn> spawned;
    private final Map<String, SavedWorld.SavedBody> bodies;
    private final Map<String, SavedWorld.SavedJoint> joints;
    private final List<String> removed;

    MigratedPart(
            Map<String, String> participants,
            Map<String, String> pickups,
            Map<String, Integer> countdowns,
            SavedWorld world) {
        this.participants = new LinkedHashMap<>(participants);
        this.pickups = new LinkedHashMap<>(pickups);
        this.countdowns = new LinkedHashMap<>(countdowns);
        this.world = world;
        spawned = new LinkedHashMap<>(world.spawned());
        bodies = new LinkedHashMap<>(world.bodies());
        joints = new LinkedHashMap<>(world.joints());
        removed = new ArrayList<>(world.removed());
    }

    SavedWorld world() {
        return new SavedWorld(spawned, removed, bodies, joints, world.removedJoints(), world.settings());
    }

    boolean hasEntity(String id) {
        return spawned.containsKey(id) || bodies.containsKey(id) || removed.contains(id);
    }

    boolean hasPrefab(String name) {
        return spawned.values().stream().anyMatch(spawn -> name.equals(spawn.prefab()));
    }

    void renameParticipant(String oldId, String newId) {
        rename(participants, oldId, newId);
        pickups.replaceAll((entity, saveId) -> saveId.equals(oldId) ? newId : saveId);
    }

    void renameEntity(String oldId, String newId) {
        UnaryOperator<String> renamed = id -> id.equals(oldId) ? newId : id;
        spawned.computeIfPresent(oldId, (id, spawn) -> {
            long order = SavedWorld.orderOf(oldId, spawn.order());
            return order > Counts.MOST ? spawn : new SavedWorld.Spawn(spawn.prefab(), order);
        });
        bodies.computeIfPresent(
                oldId, (id, body) -> withShapeId(body, Baseline.shapeId(oldId), Baseline.shapeId(newId)));
        List.of(spawned, bodies, pickups).forEach(map -> rename(map, oldId, newId));
        removed.replaceAll(renamed);
        List.copyOf(countdowns.keySet()).stream()
                .filter(name -> name.startsWith(oldId + "/"))
                .forEach(name -> rename(countdowns, name, newId + name.substring(oldId.length())));
        joints.replaceAll((id, joint) -> joint.bodies() == null
                ? joint
                : new SavedWorld.SavedJoint(
                        joint.type(),
                        joint.order(),
                        joint.bodies().stream().map(renamed).toList(),
                        joint.joints(),
                        joint.settings()));
    }

    void removeEntity(String id) {
        Optional.ofNullable(pickups.get(id)).ifPresent(participants::remove);
        List.of(spawned, bodies, pickups).forEach(map -> map.remove(id));
        removed.remove(id);
        countdowns.keySet().removeIf(name -> name.startsWith(id + "/"));
        joints.values()
                .removeIf(joint -> joint.bodies() != null && joint.bodies().contains(id));
    }

    void renamePrefab(String oldName, String newName) {
        spawned.replaceAll(
                (id, spawn) -> oldName.equals(spawn.prefab()) ? new SavedWorld.Spawn(newName, spawn.order()) : spawn);
    }

    private static SavedWorld.SavedBody withShapeId(SavedWorld.SavedBody body, String oldId, String newId) {
        if (body.fixtures() == null) {
            return body;
        }
        List<Patch> fixtures = body.fixtures().stream()
                .map(fixture -> fixture.text("id").equals(Optional.of(oldId)) ? fixture.with("id", newId) : fixture)
                .toList();
        return new SavedWorld.SavedBody(
                body.position(),
                body.angle(),
                body.velocity(),
                body.spin(),
                body.scale(),
                body.settings(),
                fixtures,
                body.look());
    }

    private static <T> void rename(Map<String, T> map, String oldKey, String newKey) {
        T value = map.remove(oldKey);
        if (value != null) {
            map.put(newKey, value);
        }
    }
}
