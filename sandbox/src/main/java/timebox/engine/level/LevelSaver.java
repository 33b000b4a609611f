package timebox.engine.level;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jbox2d.dynamics.Body;
import org.jspecify.annotations.Nullable;
import timebox.api.Pickup;
import timebox.engine.entity.SceneEntity;
import timebox.engine.load.WorldSaver;
import timebox.engine.participant.SavedData;
import timebox.engine.schedule.FailureText;
import timebox.engine.stage.Levels;
import timebox.engine.stage.RunParts;
import timebox.frame.Event;
import timebox.io.Names;
import timebox.physics.WorldPart;
import timebox.physics.WorldReader;
import timebox.physics.WorldRestorer;
import timebox.physics.state.JointState;
import timebox.physics.state.Touch;
import timebox.physics.state.WorldState;
import timebox.save.EngineState;
import timebox.save.SavedLevel;
import timebox.save.SavedWorld;

/** Saves the current level, and removes it from the run. */
final class LevelSaver {
    private final RunParts parts;
    private final Visit visit;
    private final Levels.Request request;
    private final Set<SceneEntity> carried = new LinkedHashSet<>();

    LevelSaver(RunParts parts, Visit visit, Levels.Request request) {
        this.parts = parts;
        this.visit = visit;
        this.request = request;
    }

    /** Leaves the level. Whatever the removal takes out of the run's own lists is the level's, and is kept. */
    void leave() {
        // Both sides hear of a separation, so that a count of contacts is right on either side afterwards.
        parts.context.callScene(parts.context.sceneOwner(), () -> WorldPart.separate(parts.world, this::isLevels));
        parts.contacts.deliver();
        findCarried();

        SavedWorld world = saveWorld();
        List<Touch> touching = WorldPart.touches(parts.world, this::isLevels);
        SavedData data = parts.participants.serialize();
        Map<String, String> participants = new LinkedHashMap<>(data.byId());
        Map<String, Integer> countdowns = parts.countdowns.save();
        Map<String, String> pickups = parts.pickups.save();
        List<String> unregistered = new ArrayList<>(parts.participants.unregistered());
        List<String> destroyed = new ArrayList<>(parts.machines.destroyed());
        List<EngineState.Waiting> dropped = new ArrayList<>(parts.waitingRequests.save());
        parts.journal.record(new Event.LevelLeft(visit.name()));

        carried.forEach(this::carry);
        parts.waitingRequests.whileLeaving(visit.name(), this::remove);
        parts.entities.all().forEach(entity -> parts.sprites.carry(entity.look().sprite()));

        Set<String> stillSaved = new HashSet<>(parts.participants.unclaimed().keySet());
        parts.participants.all().forEach(registration -> stillSaved.add(registration.id()));
        stillSaved.addAll(parts.participants.unregistered());
        SavedData.Failure failure = data.failure();
        if (failure != null && !stillSaved.contains(failure.saveId())) {
            throw refusal("The level " + visit.name() + " cannot be left, because " + Names.quote(failure.saveId())
                    + " cannot be saved: " + FailureText.describe(failure.thrown()));
        }
        participants.keySet().removeAll(stillSaved);
        countdowns.keySet().removeAll(parts.countdowns.save().keySet());
        pickups.keySet().removeAll(parts.pickups.save().keySet());
        unregistered.removeAll(parts.participants.unregistered());
        destroyed.removeAll(parts.machines.destroyed());
        dropped.removeAll(Set.copyOf(parts.waitingRequests.save()));
        parts.levels.keep(
                visit.name(),
                new SavedLevel(
                        parts.clock.tick(),
                        participants,
                        countdowns,
                        world,
                        touching,
                        pickups,
                        unregistered,
                        destroyed,
                        dropped));
    }

    /** Finds the level's pickups that go with a holder, which may itself be a pickup that goes. */
    private void findCarried() {
        boolean found = true;
        while (found) {
            found = carried.addAll(parts.entities.all().stream()
                    .filter(entity -> isLevels(entity) && travels(entity.pickup()))
                    .toList());
        }
    }

    /** A load may have left a held pickup with no holder yet. It travels unless one in the level waits for it. */
    private boolean travels(@Nullable Pickup pickup) {
        return pickup != null
                && pickup.isPickedUp()
                && pickup.grip()
                        .filter(grip -> !grip.holder().isRemoved())
                        .map(grip -> !isLevels((SceneEntity) grip.holder()))
                        .orElseGet(() -> !parts.waitingRequests.isWantedInLevel(pickup.getSaveId()));
    }

    private void carry(SceneEntity entity) {
        Pickup pickup = Objects.requireNonNull(entity.pickup());
        if (!parts.pickups.carry(entity)) {
            throw refusal("The pickup " + Names.quote(pickup.getSaveId()) + " cannot be carried out of " + visit.name()
                    + ", because no other level could make a "
                    + pickup.getClass().getName() + " in a load. Place it in the set-up of a prefab, and spawn that.");
        }
        entity.leaveSetUp();
        parts.journal.record(new Event.PickupCarried(pickup.getSaveId(), visit.name()));
    }

    private SavedWorld saveWorld() {
        WorldState all = WorldReader.visibleState(parts.world);
        List<SceneEntity> entities =
                parts.entities.all().stream().filter(this::isLevels).toList();
        Set<String> ids = entities.stream().map(SceneEntity::id).collect(Collectors.toSet());
        WorldState own = new WorldState(
                visit.built().settings(),
                all.bodies().stream().filter(body -> ids.contains(body.id())).toList(),
                all.joints().stream()
                        .filter(joint -> visit.built().has(joint) || !Collections.disjoint(ids, joint.bodies()))
                        .toList());
        SavedWorld saved = WorldSaver.save(own, visit.built(), entities, parts.prefabs.all());
        List<String> removed = Stream.concat(saved.removed().stream(), visit.absent().stream())
                .distinct()
                .sorted()
                .toList();
        return new SavedWorld(
                saved.spawned(), removed, saved.bodies(), saved.joints(), saved.removedJoints(), saved.settings());
    }

    private void remove() {
        Set<String> builtJoints = WorldReader.visibleState(parts.world).joints().stream()
                .filter(visit.built()::has)
                .map(JointState::id)
                .collect(Collectors.toSet());
        parts.world.setMuted(true);
        parts.context.callScene(parts.context.sceneOwner(), () -> {
            visit.owner().end();
            WorldRestorer.destroyJoints(
                    parts.world, joint -> builtJoints.contains(parts.world.ids().of(joint)));
            parts.entities.all().stream().filter(this::isLevels).toList().forEach(SceneEntity::remove);
        });
        // An onDisable may have spawned something.
        parts.entities.all().stream().filter(this::isLevels).toList().forEach(SceneEntity::remove);
        parts.world.setMuted(false);
    }

    private boolean isLevels(Body body) {
        return isLevels(parts.entities.of(body));
    }

    private boolean isLevels(SceneEntity entity) {
        return entity.isInLevel() && !carried.contains(entity);
    }

    /** Returns an error that has the line of the call to {@code enterLevel}. */
    private IllegalStateException refusal(String message) {
        IllegalStateException refusal = new IllegalStateException(message);
        refusal.setStackTrace(request.call().getStackTrace());
        return refusal;
    }
}
