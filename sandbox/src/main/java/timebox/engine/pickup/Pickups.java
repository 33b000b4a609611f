package timebox.engine.pickup;

import static timebox.engine.pickup.PickupRegistry.entityOf;
import static timebox.engine.pickup.PickupRegistry.pickupOf;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import timebox.api.ItemManager;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;
import timebox.api.Subscription;
import timebox.engine.entity.Entities;
import timebox.engine.entity.Prefabs;
import timebox.engine.entity.SceneEntity;
import timebox.engine.participant.Participants;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.Owner;
import timebox.engine.schedule.Phase;
import timebox.engine.schedule.SceneThread;
import timebox.engine.schedule.TickClock;
import timebox.frame.Event;
import timebox.io.Names;

/** The {@link ItemManager} that a scene sees. It makes pickups, runs their start steps and has them saved. */
public final class Pickups implements ItemManager {
    private final TickClock clock;
    private final CallContext context;
    private final Journal journal;
    private final Entities entities;
    private final Prefabs prefabs;
    private final Participants participants;
    private final PickupRegistry registry;
    private final PickupRequests requests;

    /** The pickups that the save has to list, because no build, set-up or start step will make them again. */
    private final Set<SceneEntity> madeInPlay = new LinkedHashSet<>();

    public Pickups(
            TickClock clock,
            CallContext context,
            Journal journal,
            Entities entities,
            Prefabs prefabs,
            Participants participants,
            PickupRegistry registry,
            PickupRequests requests) {
        this.clock = clock;
        this.context = context;
        this.journal = journal;
        this.entities = entities;
        this.prefabs = prefabs;
        this.participants = participants;
        this.registry = registry;
        this.requests = requests;
    }

    @Override
    public Subscription requestPickup(SaveParticipant holder, String saveId, Consumer<Pickup> callback) {
        // A holder that outlasts the level keeps its request, even if the level's code made it.
        Owner owner = participants
                .ownerOf(holder)
                .filter(own -> context.owner().isInLevel() && !own.isInLevel() && !(holder instanceof Pickup))
                .orElse(context.owner());
        PickupRequest request =
                new PickupRequest(context, journal, requests, holder, saveId, callback, owner, clock.tick());
        requests.request(request);
        return request;
    }

    @Override
    public void registerPickup(Pickup pickup) {
        if (isCarriedBack(pickup)) {
            return;
        }
        attachToEntity(pickup);
        if (registry.isRegistered(pickup)) {
            return;
        }
        addToSaves(pickup);
        registry.register(pickup);
        journal.record(
                new Event.PickupRegistered(pickup.getSaveId(), context.phase() != Phase.PLAYING && isRoutine(pickup)));
        requests.pickupRegistered(pickup);
    }

    @Override
    public Pickup place(Pickup pickup) {
        if (isCarriedBack(pickup)) {
            return pickupOf(entityOf(pickup));
        }
        attachToEntity(pickup);
        if (registry.place(pickup) && context.phase().stepsHaveBegun()) {
            context.afterCallback(() -> start(entityOf(pickup)));
        }
        return pickup;
    }

    @Override
    public Optional<Pickup> findPickupBySaveId(String saveId) {
        SceneThread.check();
        Optional<Pickup> pickup = registry.find(saveId);
        if (pickup.isEmpty() && context.phase() == Phase.RESTORING) {
            context.observer().pickupNotFound(saveId);
        }
        return pickup;
    }

    @Override
    public Pickup spawnPickup(String saveId, String prefab) {
        SceneThread.check();
        Optional<Pickup> existing = registry.findAny(saveId);
        existing.ifPresent(this::registerPickup);
        existing.ifPresent(pickup -> entities.adopt(entityOf(pickup)));
        return existing.orElseGet(() -> registerSpawned(prefabs.spawn(saveId, prefab, null)));
    }

    @Override
    public Pickup spawnPickup(String prefab, float x, float y) {
        return registerSpawned(prefabs.spawnAt(prefab, x, y));
    }

    @Override
    public List<Pickup> pickups() {
        return registry.registered();
    }

    @Override
    public List<String> wantedIds() {
        return requests.waiting().all().stream()
                .map(PickupRequest::pickupId)
                .distinct()
                .sorted()
                .toList();
    }

    /**
     * Adds the placed pickups to the saves, and returns them. Until now, {@code build} could still change their save
     * ids.
     */
    public List<SceneEntity> endBuilding() {
        List<SceneEntity> placed = registry.placed();
        placed.forEach(entity -> addToSaves(pickupOf(entity)));
        return placed;
    }

    /** Runs a pickup's start step, unless it has run. */
    public void start(SceneEntity entity) {
        if (registry.markStarted(entity)) {
            addToSaves(pickupOf(entity));
            pickupOf(entity).onStart();
        }
    }

    /** Puts off a pickup's start step until {@link #letIn}. */
    public void withhold(SceneEntity entity) {
        if (registry.withhold(entity)) {
            journal.record(new Event.PickupWithheld(pickupOf(entity).getSaveId(), isRoutine(pickupOf(entity))));
        }
    }

    /** Runs the start steps of the withheld pickups. */
    public void letIn() {
        registry.withheld()
                .forEach(entity -> context.callScene(context.outerOwner(entity.isInLevel()), () -> start(entity)));
    }

    /** Returns the save id of each pickup that was made in play, by the id of its entity. */
    public Map<String, String> save() {
        Map<String, String> saved = new TreeMap<>();
        madeInPlay.forEach(entity -> saved.put(entity.id(), pickupOf(entity).getSaveId()));
        return saved;
    }

    /**
     * Makes the pickups that were made in play again, oldest first. One whose entity was deleted from the save is
     * skipped.
     */
    public void remake(Map<String, String> saveIdByEntity) {
        saveIdByEntity.keySet().stream()
                .flatMap(id -> entities.find(id).stream())
                .sorted(Comparator.comparingLong(SceneEntity::serial))
                .forEach(entity -> remake(entity, Objects.requireNonNull(saveIdByEntity.get(entity.id()))));
    }

    /** Makes a saved pickup again, unless a set-up has done so. */
    private void remake(SceneEntity entity, String saveId) {
        if (entity.pickup() == null) {
            Pickup pickup = new Pickup(entity);
            pickup.setCustomSaveId(saveId);
            place(pickup);
        }
        if (!entity.isMadePickupByPrefab()) {
            madeInPlay.add(entity);
        }
    }

    /**
     * Has saves list a pickup that leaves its level, unless its prefab's set-up makes it again.
     *
     * @return false if no load could make it again, because it is of the scene's own class
     */
    public boolean carry(SceneEntity entity) {
        if (entity.isMadePickupByPrefab()) {
            return true;
        }
        madeInPlay.add(entity);
        return pickupOf(entity).getClass() == Pickup.class;
    }

    private boolean isCarriedBack(Pickup pickup) {
        return entities.isCarriedBack(entityOf(pickup)) && entityOf(pickup).pickup() != null;
    }

    private Pickup registerSpawned(SceneEntity entity) {
        Pickup fromSetUp = entity.pickup();
        Pickup pickup = fromSetUp != null ? fromSetUp : new Pickup(entity);
        if (context.phase().stepsHaveBegun()) {
            start(entity); // If the prefab's set-up placed a pickup, a load runs its start step. So play must too.
        }
        registerPickup(pickup);
        if (fromSetUp == null && !context.isDeclaring()) {
            madeInPlay.add(entity);
        }
        return pickup;
    }

    private void attachToEntity(Pickup pickup) {
        SceneThread.check();
        SceneEntity entity = entityOf(pickup);
        if (entity.pickup() == pickup) {
            return;
        }
        if (entity.isRemoved() || entity.pickup() != null) {
            throw new IllegalArgumentException("The entity " + Names.quote(entity.id())
                    + (entity.isRemoved()
                            ? " has been removed, so it cannot be a pickup."
                            : " is a pickup already. A load brings pickups back by itself."));
        }
        entity.setPickup(pickup, () -> registry.changed(pickup), () -> remove(pickup));
        // A load cannot make a subclass of Pickup. The scene must make that again, and its data is kept until then.
        if (context.phase() == Phase.PLAYING && !context.isDeclaring() && pickup.getClass() == Pickup.class) {
            madeInPlay.add(entity);
        }
    }

    private void remove(Pickup pickup) {
        registry.remove(pickup);
        madeInPlay.remove(entityOf(pickup));
        participants.discard(pickup);
    }

    /**
     * Registers a pickup as a participant. The scene is its owner, so that it lasts as long as its entity, whoever made
     * it.
     */
    private void addToSaves(Pickup pickup) {
        participants.followRename(pickup);
        context.runAs(context.sceneOwner(), () -> participants.register(pickup));
    }

    /**
     * Returns whether nobody holds the pickup or waits for it. This looks at the body, which is inactive while it is
     * held, because the pickup's own data may not have been restored yet.
     */
    private boolean isRoutine(Pickup pickup) {
        return pickup.entity().body().isActive()
                && requests.waiting().forPickup(pickup.getSaveId()).isEmpty();
    }
}
