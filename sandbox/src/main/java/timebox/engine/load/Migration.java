package timebox.engine.load;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import timebox.api.OldSave;
import timebox.api.ScenePlugin;
import timebox.engine.schedule.FailureText;
import timebox.io.BadInputException;
import timebox.save.EngineState;
import timebox.save.MachineData;
import timebox.save.Save;
import timebox.save.SavedCamera;
import timebox.save.SavedLevel;
import timebox.save.SavedLevels;

/** The {@link OldSave} that a scene's {@code migrate} edits. It works on a copy of the save and of its levels. */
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
    private final MigratedPart top;
    private final Map<String, MigratedPart> levels = new LinkedHashMap<>();
    private final List<MigratedPart> parts = new ArrayList<>();
    private final Map<String, String> renamedEntities = new HashMap<>();

    private Migration(Save save) {
        this.save = save;
        options = new LinkedHashMap<>(save.options());
        EngineState engine = save.engine();
        top = new MigratedPart(save.participants(), engine.pickups(), engine.countdowns(), save.world());
        engine.levels()
                .kept()
                .forEach((name, level) -> levels.put(
                        name,
                        new MigratedPart(level.participants(), level.pickups(), level.countdowns(), level.world())));
        parts.add(top);
        parts.addAll(levels.values());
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
        return Optional.ofNullable(partWith(saveId).participants.get(saveId));
    }

    @Override
    public void setData(String saveId, String data) {
        String old = partWith(saveId).participants.put(saveId, Objects.requireNonNull(data));
        note(!data.equals(old), old == null ? saveId + " got the data " + shown(data) : dataChange(saveId, old, data));
    }

    @Override
    public void removeData(String saveId) {
        note(data(saveId).isPresent(), "the data of " + saveId + " was removed");
        parts.forEach(part -> part.participants.remove(saveId));
    }

    @Override
    public void renameParticipant(String oldId, String newId) {
        note(data(oldId).isPresent(), "the save id " + oldId + " became " + newId);
        parts.forEach(part -> part.renameParticipant(oldId, newId));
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
        parts.forEach(part -> part.renameEntity(oldId, newId));
        renamedEntities.replaceAll((id, latest) -> latest.equals(oldId) ? newId : latest);
        renamedEntities.putIfAbsent(oldId, newId);
    }

    @Override
    public void removeEntity(String id) {
        note(hasEntity(id), "the entity " + id + " was removed");
        parts.forEach(part -> part.removeEntity(id));
    }

    @Override
    public void renamePrefab(String oldName, String newName) {
        note(parts.stream().anyMatch(part -> part.hasPrefab(oldName)), "the prefab " + oldName + " became " + newName);
        parts.forEach(part -> part.renamePrefab(oldName, newName));
    }

    @Override
    public void removeOption(String name) {
        note(options.remove(name) != null, "the option " + name + " was removed");
    }

    private Save result(int version) {
        EngineState old = save.engine();
        SavedCamera camera = old.camera();
        if (camera != null && camera.follows() != null) {
            camera = new SavedCamera(
                    camera.centre(), camera.width(), camera.height(), renamed(camera.follows()), camera.limits());
        }
        return new Save(
                save.scene(),
                version,
                save.seed(),
                save.tick(),
                options,
                top.participants,
                top.world(),
                new EngineState(
                        old.random(),
                        old.built(),
                        old.made(),
                        old.keys(),
                        old.drag(),
                        old.waiting(),
                        top.pickups,
                        old.unregistered(),
                        old.destroyed(),
                        old.pointer(),
                        top.countdowns,
                        camera,
                        migrated(old.levels())),
                save.solver());
    }

    private SavedLevels migrated(SavedLevels old) {
        Map<String, SavedLevel> kept = new LinkedHashMap<>();
        old.kept().forEach((name, level) -> {
            MigratedPart part = Objects.requireNonNull(levels.get(name));
            kept.put(
                    name,
                    new SavedLevel(
                            level.tick(),
                            part.participants,
                            part.countdowns,
                            part.world(),
                            level.touching(),
                            part.pickups,
                            level.unregistered(),
                            level.destroyed(),
                            level.dropped()));
        });
        SavedLevels.Visit visit = old.visit();
        if (visit != null) {
            visit = new SavedLevels.Visit(
                    visit.madeBefore(),
                    visit.spawned().stream().map(this::renamed).toList(),
                    visit.absent().stream().map(this::renamed).toList(),
                    visit.next());
        }
        return new SavedLevels(old.current(), visit, kept, old.sprites());
    }

    private String renamed(String entity) {
        return renamedEntities.getOrDefault(entity, entity);
    }

    /** Returns the first part that has data under this id, or the top of the save if none has. */
    private MigratedPart partWith(String saveId) {
        return parts.stream()
                .filter(part -> part.participants.containsKey(saveId))
                .findFirst()
                .orElse(top);
    }

    /** Changes a state wherever a machine with this id has it: at the top of its stack or beneath, in any level. */
    private void changeMachine(String saveId, String state, UnaryOperator<MachineData> change) {
        parts.forEach(part -> part.participants.computeIfPresent(saveId, (id, text) -> {
            MachineData before = MachineData.parse(text);
            MachineData after = before.changeEach(saved -> {
                MachineData changed = saved.state().equals(state) ? change.apply(saved) : saved;
                note(!changed.state().equals(saved.state()), state + " became " + changed.state() + " in " + saveId);
                note(!changed.data().equals(saved.data()), dataChange(state, saved.data(), changed.data()));
                return changed;
            });
            return after.equals(before) ? text : after.text();
        }));
    }

    private boolean hasEntity(String id) {
        return parts.stream().anyMatch(part -> part.hasEntity(id));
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
}
