package timebox.engine.level;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import timebox.engine.entity.SceneEntity;
import timebox.engine.load.BuiltWorld;
import timebox.engine.load.LevelWorldLoader;
import timebox.engine.load.Steps;
import timebox.engine.schedule.Owner;
import timebox.engine.schedule.Phase;
import timebox.engine.stage.Levels;
import timebox.engine.stage.RunParts;
import timebox.engine.stage.SavedRandom;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.physics.Ids;
import timebox.physics.state.Counts;
import timebox.save.Save;
import timebox.save.SavedLevel;
import timebox.save.SavedLevels;
import timebox.save.SavedWorld;

/** Takes a run into its levels: at the start, in a load, and at the end of a tick that asked for another. */
public final class LevelChanger {
    private final RunParts parts;
    private final Steps steps;
    private final BuiltWorld scene;
    private final long seed;
    private @Nullable Visit visit;
    private List<Entry> lastChange = List.of();

    /** Makes the changer for a run whose {@code build} has just made this world. */
    public LevelChanger(RunParts parts, Steps steps, BuiltWorld scene, long seed) {
        this.parts = parts;
        this.steps = steps;
        this.scene = scene;
        this.seed = seed;
    }

    /** Returns what {@code build} and the current level's set-up made. */
    public BuiltWorld built() {
        return visit == null ? scene : scene.plus(visit.built());
    }

    /** Sets up the first level of a fresh run, if the scene has levels. */
    public void enterFirst() {
        parts.levels.first().ifPresent(name -> {
            parts.levels.begin(name);
            parts.context.enter(Phase.RESPAWNING);
            setUp(name, false, List.of());
        });
    }

    /** Sets up the level that a save was made in, and keeps the others for later. */
    public void load(Save save) {
        SavedLevels saved = save.engine().levels();
        saved.kept().forEach((name, level) -> {
            requireDeclared(name, "levels", name);
            parts.levels.keep(name, level);
        });
        saved.sprites()
                .forEach((name, sprite) ->
                        parts.sprites.restoreCarried(name, new Sprite(sprite.width(), sprite.height(), sprite.svg())));
        String name = saved.current().isEmpty() ? parts.levels.first().orElse("") : saved.current();
        if (name.isEmpty()) {
            return;
        }
        requireDeclared(name, "level");
        if (parts.levels.begin(name).isPresent()) {
            throw BadInputException.at(
                    List.of("levels", name),
                    "is the current level, whose data belongs at the top of the save. Change \"level\" back, or delete this.");
        }
        SavedLevels.Visit before = Objects.requireNonNullElse(
                saved.visit(), new SavedLevels.Visit(save.engine().made(), List.of(), List.of(), null));
        respawnCarriedBack(save.world(), before.absent());
        parts.world.ids().setCounts(before.madeBefore());
        Visit entered = setUp(name, true, before.absent());
        // The set-up has made these, since a load runs it before any field is restored. The saved run's had not.
        for (String id : before.absent()) {
            parts.entities
                    .find(id)
                    .ifPresent(save.world().spawned().containsKey(id) ? SceneEntity::leaveSetUp : SceneEntity::remove);
        }
        visit = new Visit(
                name,
                entered.owner(),
                BuiltWorld.ofLevel(parts.entities, before.madeBefore(), Set.copyOf(before.absent())),
                before.absent());
    }

    /** Forgets any change of level that the steps of a load asked for, and asks for the one that the save has. */
    public void restoreRequest(SavedLevels saved) {
        parts.levels.forgetRequest();
        if (saved.visit() != null && saved.visit().next() != null) {
            requireDeclared(saved.visit().next(), "engine", "visit", "next");
            parts.levels.request(saved.visit().next());
        }
    }

    public SavedLevels save() {
        if (visit == null) {
            return SavedLevels.NONE;
        }
        BuiltWorld built = visit.built();
        Ids ids = parts.world.ids();
        List<String> spawned = parts.entities.all().stream()
                .filter(entity -> entity.isInLevel() && !built.has(entity.id(), ids.orderOf(entity.body())))
                .map(SceneEntity::id)
                .toList();
        Map<String, SavedLevels.Sprite> sprites = new TreeMap<>();
        parts.sprites
                .carried()
                .forEach((name, sprite) ->
                        sprites.put(name, new SavedLevels.Sprite(sprite.width(), sprite.height(), sprite.svg())));
        return new SavedLevels(
                visit.name(),
                new SavedLevels.Visit(
                        built.levelOrder(),
                        spawned,
                        visit.absent(),
                        parts.levels.next().map(Levels.Request::level).orElse(null)),
                parts.levels.kept(),
                sprites);
    }

    /** Makes the change of level that the tick has asked for, if any. */
    public void changeIfAsked() {
        Levels.Request request = parts.levels.next().orElse(null);
        if (request == null || visit == null) {
            return;
        }
        LevelSaver saver = new LevelSaver(parts, visit, request);
        lastChange = parts.journal.picturing(() -> {
            saver.leave();
            enter(request.level());
        });
        parts.contacts.deliver();
    }

    /** Returns the events of this run's last change of level, each with a picture. */
    public List<Entry> lastChange() {
        return lastChange;
    }

    /** Does for one level what a fresh start or a load does for the whole scene. */
    private void enter(String name) {
        SavedLevel kept = parts.levels.begin(name).orElse(null);
        Set<SceneEntity> others = Set.copyOf(parts.entities.all());
        Set<?> oldSteps = Set.copyOf(parts.startSteps.all());
        parts.context.enter(Phase.RESPAWNING);
        Visit entered = setUp(
                name, kept != null, kept == null ? List.of() : kept.world().removed());
        Supplier<List<Steps.Step>> startSteps = () -> steps.startSteps(
                parts.pickups.endBuilding(),
                false,
                parts.startSteps.all().stream()
                        .filter(step -> !oldSteps.contains(step))
                        .toList());
        if (kept == null) {
            List<Steps.Step> starts = startSteps.get();
            parts.context.enter(Phase.STARTING);
            steps.run(starts);
            parts.machines.startAll();
        } else {
            try {
                restore(entered, kept, others, startSteps);
            } catch (BadInputException e) {
                throw e.path().isEmpty() ? e : e.under("levels", name);
            }
        }
        parts.context.enter(Phase.PLAYING);
    }

    private void restore(
            Visit entered, SavedLevel kept, Set<SceneEntity> others, Supplier<List<Steps.Step>> startSteps) {
        parts.context.runAs(
                entered.owner(),
                () -> LevelWorldLoader.load(
                        parts.entities, parts.prefabs, parts.sprites, entered.built(), kept, others));
        parts.pickups.remake(kept.pickups());
        List<Steps.Step> starts = startSteps.get();
        parts.context.enter(Phase.RESTORING);
        parts.machines.destroy(kept.destroyed());
        parts.participants.expect(kept.participants(), kept.unregistered());
        parts.journal.record(new Event.WorldRestored(kept.tick()));
        parts.countdowns.restore(kept.countdowns());
        parts.countdowns.reportRestored(kept.countdowns());
        steps.run(steps.restoreSteps());
        steps.run(starts);
        parts.countdowns.restore(kept.countdowns());
        parts.machines.startAll();
        parts.participants.notifyAllRestored(Owner::isInLevel);
        parts.journal.record(new Event.LevelRestored(entered.name()));
    }

    /**
     * Runs a level's set-up. It draws the same random numbers on every visit, whatever the run has drawn before.
     *
     * @param removed the ids that an earlier visit removed. One that exists has been carried back
     */
    private Visit setUp(String name, boolean visitedBefore, List<String> removed) {
        Ids ids = parts.world.ids();
        Counts before = ids.counts();
        ids.skipBody(); // The level's place in the order of owners, after every entity that exists.
        Owner owner = parts.context.newLevelOwner(ids.counts().bodies());
        long random = parts.random.state();
        parts.random.setState(new SavedRandom(seed * 31 + name.hashCode()).nextLong());
        parts.entities.setCarriedBack(removed.stream()
                .filter(id ->
                        parts.entities.find(id).filter(SceneEntity::isInLevel).isPresent())
                .collect(Collectors.toSet()));
        Runnable setUp = Objects.requireNonNull(parts.levels.setUps().get(name));
        parts.journal.around(
                new Event.LevelEntered(name, visitedBefore),
                () -> ids.within(name, () -> parts.context.runAs(owner, setUp)));
        parts.entities.setCarriedBack(Set.of());
        parts.random.setState(random);
        BuiltWorld built = BuiltWorld.ofLevel(parts.entities, before, Set.of());
        visit = new Visit(
                name,
                owner,
                built,
                removed.stream().filter(id -> !built.bodies().containsKey(id)).toList());
        return visit;
    }

    /**
     * Spawns the prefabs that were carried out of this level and back. They are older than all that its set-up makes.
     */
    private void respawnCarriedBack(SavedWorld world, List<String> absent) {
        for (String id : absent) {
            SavedWorld.Spawn spawn = world.spawned().get(id);
            if (spawn != null && spawn.prefab() != null && parts.prefabs.all().containsKey(spawn.prefab())) {
                long order = Math.max(1, Math.min(Counts.MOST, SavedWorld.orderOf(id, spawn.order())));
                parts.world.ids().setCounts(new Counts(order - 1, 0, 0));
                String prefab = spawn.prefab();
                parts.context.runAs(parts.context.newLevelOwner(0), () -> parts.prefabs.spawn(id, prefab, null));
            }
        }
    }

    private void requireDeclared(String name, String... path) {
        Set<String> declared = parts.levels.setUps().keySet();
        if (!declared.contains(name)) {
            throw BadInputException.at(
                    List.of(path),
                    "names the level " + Names.quote(name)
                            + (declared.isEmpty()
                                    ? ", but the scene has no levels."
                                    : ", but the scene's levels are " + Names.listWithHint(name, declared)));
        }
    }
}
