package timebox.engine.load;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import timebox.api.OldSave;
import timebox.api.ScenePlugin;
import timebox.engine.entity.Baseline;
import timebox.engine.schedule.FailureText;
import timebox.io.BadInputException;
import timebox.physics.state.Counts;
import timebox.save.EngineState;
import timebox.save.MachineData;
import timebox.save.Patch;
import timebox.save.Save;
import timebox.save.SavedWorld;

/** The {@link OldSave} that a scene's {@code migrate} edits. It works on a copy of the save. */
public final class Migration implements OldSave {
    /**
     * A save that is up to date.
     *
     * @param changes what the migration changed, such as "Pursue became Chase in Gardener"
     */
    public record Result(Save save, List<String> changes) {}

    private static final int LONGEST_DATA = 60; // characters

    private final List<String> changes = new ArrayList<>();
    private final Save save;
    private final Map<String, String> options;
    private final Map<String, String> participants;
    private final Map<String, SavedWorld.Spawn> spawned;
    private final Map<String, SavedWorld.SavedBody> bodies;
    private final Map<String, SavedWorld.SavedJoint> joints;
    private final Map<String, String> pickups;
    private final List<String> removed;

    private Migration(Save save) {
        this.save = save;
        options = new LinkedHashMap<>(save.options());
        participants = new LinkedHashMap<>(save.participants());
        spawned = new LinkedHashMap<>(save.world().spawned());
        bodies = new LinkedHashMap<>(save.world().bodies());
        joints = new LinkedHashMap<>(save.world().joints());
        pickups = new LinkedHashMap<>(save.engine().pickups());
        removed = new ArrayList<>(save.world().removed());
    }

    /** Returns the save as the scene's present version wants it, or refuses one from a newer version. */
    public static Result upToDate(Save save, ScenePlugin plugin, String sceneId, int version) {
        if (save.sceneVersion() > version) {
            throw BadInputException.at(
                    List.of("sceneVersion"),
                    "is " + save.sceneVersion() + ", which is newer than this " + sceneId + " scene (" + version
                            + "). Get the newer scene.");
        }
        if (save.sceneVersion() == version) {
            return new Result(save, List.of());
        }
        Migration migration = new Migration(save);
        try {
            plugin.migrate(migration);
        } catch (RuntimeException e) {
            throw BadInputException.at(
                    List.of("sceneVersion"),
                    "is " + save.sceneVersion() + ", and the scene's migration failed: " + FailureText.describe(e)
                            + ".",
                    e);
        }
        return new Result(migration.result(version), List.copyOf(migration.changes));
    }

    @Override
    public int version() {
        return save.sceneVersion();
    }

    @Override
    public Optional<String> data(String saveId) {
        return Optional.ofNullable(participants.get(saveId));
    }

    @Override
    public void setData(String saveId, String data) {
        String old = participants.put(saveId, Objects.requireNonNull(data));
        note(!data.equals(old), old == null ? saveId + " got the data " + shown(data) : dataChange(saveId, old, data));
    }

    @Override
    public void removeData(String saveId) {
        note(participants.remove(saveId) != null, "the data of " + saveId + " was removed");
    }

    @Override
    public void renameParticipant(String oldId, String newId) {
        note(participants.containsKey(oldId), "the save id " + oldId + " became " + newId);
        rename(participants, oldId, newId);
        pickups.replaceAll((entity, saveId) -> saveId.equals(oldId) ? newId : saveId);
    }

    @Override
    public void renameState(String saveId, String oldName, String newName) {
        changeMachine(saveId, oldName, saved -> new MachineData(newName, saved.data()));
    }

    @Override
    public void changeStateData(String saveId, String state, UnaryOperator<String> change) {
        changeMachine(saveId, state, saved -> new MachineData(state, change.apply(saved.data())));
    }

    @Override
    public void renameEntity(String oldId, String newId) {
        note(hasEntity(oldId), "the entity " + oldId + " became " + newId);
        UnaryOperator<String> renamed = id -> id.equals(oldId) ? newId : id;
        spawned.computeIfPresent(oldId, (id, spawn) -> {
            long order = SavedWorld.orderOf(oldId, spawn.order());
            return order > Counts.MOST ? spawn : new SavedWorld.Spawn(spawn.prefab(), order);
        });
        bodies.computeIfPresent(
                oldId, (id, body) -> withShapeId(body, Baseline.shapeId(oldId), Baseline.shapeId(newId)));
        List.of(spawned, bodies, pickups).forEach(map -> rename(map, oldId, newId));
        removed.replaceAll(renamed);
        joints.replaceAll((id, joint) -> joint.bodies() == null
                ? joint
                : new SavedWorld.SavedJoint(
                        joint.type(),
                        joint.order(),
                        joint.bodies().stream().map(renamed).toList(),
                        joint.joints(),
                        joint.settings()));
    }

    @Override
    public void removeEntity(String id) {
        note(hasEntity(id), "the entity " + id + " was removed");
        Optional.ofNullable(pickups.get(id)).ifPresent(participants::remove);
        List.of(spawned, bodies, pickups).forEach(map -> map.remove(id));
        removed.remove(id);
        joints.values()
                .removeIf(joint -> joint.bodies() != null && joint.bodies().contains(id));
    }

    @Override
    public void renamePrefab(String oldName, String newName) {
        note(
                spawned.values().stream().anyMatch(spawn -> oldName.equals(spawn.prefab())),
                "the prefab " + oldName + " became " + newName);
        spawned.replaceAll(
                (id, spawn) -> oldName.equals(spawn.prefab()) ? new SavedWorld.Spawn(newName, spawn.order()) : spawn);
    }

    @Override
    public void removeOption(String name) {
        note(options.remove(name) != null, "the option " + name + " was removed");
    }

    private Save result(int version) {
        EngineState old = save.engine();
        return new Save(
                save.scene(),
                version,
                save.seed(),
                save.tick(),
                options,
                participants,
                new SavedWorld(
                        spawned,
                        removed,
                        bodies,
                        joints,
                        save.world().removedJoints(),
                        save.world().settings()),
                new EngineState(
                        old.random(),
                        old.built(),
                        old.made(),
                        old.keys(),
                        old.drag(),
                        old.waiting(),
                        pickups,
                        old.unregistered(),
                        old.destroyed()),
                save.solver());
    }

    private void changeMachine(String saveId, String state, UnaryOperator<MachineData> change) {
        data(saveId)
                .map(MachineData::parse)
                .filter(saved -> saved.state().equals(state))
                .ifPresent(saved -> {
                    MachineData changed = change.apply(saved);
                    participants.put(saveId, changed.text());
                    note(!changed.state().equals(state), state + " became " + changed.state() + " in " + saveId);
                    note(!changed.data().equals(saved.data()), dataChange(state, saved.data(), changed.data()));
                });
    }

    private boolean hasEntity(String id) {
        return spawned.containsKey(id) || bodies.containsKey(id) || removed.contains(id);
    }

    private void note(boolean happened, String change) {
        if (happened) {
            changes.add(change);
        }
    }

    private static String dataChange(String owner, String before, String after) {
        return "the data of " + owner + ", " + shown(before) + ", became " + shown(after);
    }

    private static String shown(String data) {
        String line = data.strip().replaceAll("\\s+", " ");
        return line.isEmpty() ? "none" : line.length() <= LONGEST_DATA ? line : line.substring(0, LONGEST_DATA) + "...";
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
