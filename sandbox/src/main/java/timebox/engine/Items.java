package timebox.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import timebox.api.ItemManager;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;
import timebox.api.Subscription;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.io.Names;
import timebox.save.EngineState;

/** The pickups of a run, and the requests that wait for them. */
final class Items implements ItemManager {
    private final class Request implements Subscription {
        final SaveParticipant holder;
        final String holderId;
        final String pickupId;
        final Consumer<Pickup> callback;
        final Owner owner = logic.owner();
        final Logic.Places places = logic.reserve(Logic.PLACES_PER_REQUEST);
        long since = stage.tick();

        Request(SaveParticipant holder, String pickupId, Consumer<Pickup> callback) {
            this.holder = holder;
            this.holderId = String.valueOf(holder.getSaveId());
            this.pickupId = Objects.requireNonNull(pickupId, "the save id of the requested pickup is null");
            this.callback = Objects.requireNonNull(callback, "the callback is null");
        }

        @Override
        public void cancel() {
            drop(owner.hasEnded() ? "its holder was removed" : "it was cancelled");
        }

        void drop(String reason) {
            if (stopWaiting()) {
                stage.journal().record(new Event.RequestDropped(holderId, pickupId, reason));
            }
        }

        boolean stopWaiting() {
            owner.disown(this);
            return waiting.remove(this);
        }

        void fulfil(Pickup pickup, boolean waited) {
            stage.journal()
                    .around(
                            new Event.RequestFulfilled(holderId, pickupId, waited),
                            () -> logic.as(owner, places, () -> callback.accept(pickup)));
        }
    }

    private static final Comparator<Pickup> OLDEST_FIRST =
            Comparator.comparingLong(pickup -> entityOf(pickup).serial());

    private final SceneStage stage;
    private final Logic logic;
    private final Map<String, Pickup> registered = new HashMap<>();
    private final Set<Request> waiting = new LinkedHashSet<>();

    /** Those placed whose start step has not run, oldest first. */
    private final Set<SceneEntity> unstarted = new LinkedHashSet<>();

    private final Set<SceneEntity> withheld = new LinkedHashSet<>();

    /** Those that neither a build, a set-up nor a start step makes, so that the save has to list them. */
    private final Set<SceneEntity> madeInPlay = new LinkedHashSet<>();

    Items(SceneStage stage, Logic logic) {
        this.stage = stage;
        this.logic = logic;
    }

    @Override
    public Subscription requestPickup(SaveParticipant holder, String saveId, Consumer<Pickup> callback) {
        SceneThread.check();
        Request request = new Request(holder, saveId, callback);
        Pickup pickup = registered.get(saveId);
        if (pickup != null) {
            request.fulfil(pickup, false);
        } else {
            waiting.add(request);
            request.owner.own(request);
            stage.journal().record(new Event.RequestQueued(request.holderId, saveId));
        }
        return request;
    }

    @Override
    public void registerPickup(Pickup pickup) {
        SceneEntity entity = adopt(pickup);
        String id = pickup.getSaveId();
        if (registered.get(id) == pickup) {
            return;
        }
        signUp(pickup);
        registered.put(id, pickup);
        unstarted.remove(entity);
        withheld.remove(entity);
        List<Request> due =
                waiting.stream().filter(request -> request.pickupId.equals(id)).toList();
        stage.journal()
                .record(new Event.PickupRegistered(id, logic.phase() != Logic.Phase.PLAYING && isRoutine(pickup)));
        RuntimeException failure = null;
        for (Request request : due) {
            try {
                if (request.stopWaiting()) {
                    request.fulfil(pickup, true);
                }
            } catch (RuntimeException e) { // The requests behind it still get their turn.
                failure = Objects.requireNonNullElse(failure, e);
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public Pickup place(Pickup pickup) {
        SceneEntity entity = adopt(pickup);
        if (registered.get(pickup.getSaveId()) != pickup
                && unstarted.add(entity)
                && logic.phase() != Logic.Phase.BUILDING) {
            logic.later(() -> start(entity));
        }
        return pickup;
    }

    @Override
    public Optional<Pickup> findPickupBySaveId(String saveId) {
        SceneThread.check();
        if (logic.probe() != null && stage.isLoading() && !registered.containsKey(saveId)) {
            logic.probe().missed(saveId);
        }
        return Optional.ofNullable(registered.get(saveId));
    }

    @Override
    public Pickup spawnPickup(String saveId, String prefab) {
        SceneThread.check();
        Pickup existing = Optional.ofNullable(registered.get(saveId))
                .or(() -> Stream.concat(unstarted.stream(), withheld.stream())
                        .map(Items::pickupOf)
                        .filter(pickup -> pickup.getSaveId().equals(saveId))
                        .findFirst())
                .orElse(null);
        if (existing != null) {
            registerPickup(existing);
            return existing;
        }
        return asRegistered(stage.entitiesById().spawn(saveId, prefab, null));
    }

    @Override
    public Pickup spawnPickup(String prefab, float x, float y) {
        return asRegistered(stage.spawn(prefab, x, y));
    }

    @Override
    public List<Pickup> pickups() {
        return registered.values().stream().sorted(OLDEST_FIRST).toList();
    }

    @Override
    public List<String> wantedIds() {
        return waiting.stream()
                .map(request -> request.pickupId)
                .distinct()
                .sorted()
                .toList();
    }

    /** Signs up the pickups that were placed while building, now that their save ids are final, and returns them. */
    List<SceneEntity> endBuilding() {
        unstarted.forEach(entity -> signUp(pickupOf(entity)));
        return List.copyOf(unstarted);
    }

    /** A pickup's start step. */
    void start(SceneEntity entity) {
        if (unstarted.remove(entity) || withheld.remove(entity)) {
            signUp(pickupOf(entity));
            pickupOf(entity).onStart();
        }
    }

    void withhold(SceneEntity entity) {
        if (unstarted.remove(entity)) {
            withheld.add(entity);
            stage.journal().record(new Event.PickupWithheld(pickupOf(entity).getSaveId(), isRoutine(pickupOf(entity))));
        }
    }

    void letIn() {
        List.copyOf(withheld).forEach(entity -> logic.call(logic.scene(), () -> start(entity)));
    }

    boolean isWithheld(SceneEntity entity) {
        return withheld.contains(entity);
    }

    void entityRemoved(SceneEntity entity) {
        Pickup pickup = entity.pickup();
        if (pickup != null) {
            registered.remove(pickup.getSaveId(), pickup);
            List.of(unstarted, withheld, madeInPlay).forEach(set -> set.remove(entity));
            stage.saves().discard(pickup);
        }
    }

    void dropRequestsOf(SaveParticipant holder) {
        List.copyOf(waiting).stream()
                .filter(request -> request.holder == holder)
                .forEach(request -> request.drop("its holder was removed"));
    }

    void dropAllRequests() {
        List.copyOf(waiting).forEach(request -> request.drop("the scene changed"));
    }

    Map<String, String> savedPickups() {
        Map<String, String> saved = new TreeMap<>();
        madeInPlay.forEach(entity -> saved.put(entity.id(), pickupOf(entity).getSaveId()));
        return saved;
    }

    /** Makes a pickup of the save again, unless its prefab's set-up has. */
    void remake(SceneEntity entity, String saveId) {
        if (entity.pickup() == null) {
            Pickup pickup = new Pickup(entity);
            pickup.setCustomSaveId(saveId);
            place(pickup);
            madeInPlay.add(entity);
        }
    }

    Map<String, Object> waitingCallbacks() {
        Map<String, Object> callbacks = new TreeMap<>();
        waiting.forEach(request ->
                callbacks.put("the request of " + request.holderId + " for " + request.pickupId, request.callback));
        return callbacks;
    }

    List<EngineState.Waiting> savedRequests() {
        return waiting.stream()
                .map(request -> new EngineState.Waiting(request.holderId, request.pickupId, request.since))
                .toList();
    }

    /** Gives the requests that a load made again their first age and order, whichever holder was restored first. */
    void restoreAges(List<EngineState.Waiting> saved) {
        List<Request> rest = new ArrayList<>(waiting);
        rest.sort(Comparator.comparing(request -> request.holderId));
        waiting.clear();
        for (EngineState.Waiting before : saved) {
            rest.stream()
                    .filter(request ->
                            request.holderId.equals(before.holder()) && request.pickupId.equals(before.pickup()))
                    .findFirst()
                    .ifPresent(request -> {
                        request.since = Math.max(0, Math.min(before.since(), stage.tick()));
                        rest.remove(request);
                        waiting.add(request);
                    });
        }
        waiting.addAll(rest);
    }

    List<Inspection.Item> itemViews() {
        return Stream.concat(registered.values().stream(), withheld.stream().map(Items::pickupOf))
                .sorted(OLDEST_FIRST)
                .map(pickup -> new Inspection.Item(
                        pickup.getSaveId(),
                        withheld.contains(entityOf(pickup)),
                        pickup.isPickedUp(),
                        pickup.grip().map(grip -> grip.holder().id()).orElse("")))
                .toList();
    }

    List<Inspection.Request> requestViews() {
        return waiting.stream()
                .map(request -> new Inspection.Request(request.holderId, request.pickupId, request.since))
                .toList();
    }

    private Pickup asRegistered(SceneEntity entity) {
        Pickup own = entity.pickup();
        Pickup pickup = own != null ? own : new Pickup(entity);
        if (logic.phase() != Logic.Phase.BUILDING) {
            start(entity); // As a load would, for one that its prefab has placed.
        }
        registerPickup(pickup);
        if (own == null && !logic.isDeclaring()) {
            madeInPlay.add(entity);
        }
        return pickup;
    }

    private SceneEntity adopt(Pickup pickup) {
        SceneThread.check();
        SceneEntity entity = entityOf(pickup);
        if (entity.pickup() == pickup) {
            return entity;
        }
        if (entity.isRemoved() || entity.pickup() != null) {
            throw new IllegalArgumentException("The entity " + Names.quote(entity.id())
                    + (entity.isRemoved()
                            ? " has been removed, so it cannot be a pickup."
                            : " is a pickup already. A load brings pickups back by itself."));
        }
        entity.setPickup(pickup);
        // Only its scene can make a subclass again. Its data waits in the save until then.
        if (logic.phase() == Logic.Phase.PLAYING && !logic.isDeclaring() && pickup.getClass() == Pickup.class) {
            madeInPlay.add(entity);
        }
        return entity;
    }

    /** A pickup lasts as long as its entity, whoever's code made it. */
    private void signUp(Pickup pickup) {
        stage.saves().followRename(pickup);
        logic.as(logic.scene(), () -> stage.saves().register(pickup));
    }

    /** A held pickup's body is inactive even before the pickup's own data is restored. */
    private boolean isRoutine(Pickup pickup) {
        return pickup.entity().body().isActive()
                && waiting.stream().noneMatch(request -> request.pickupId.equals(pickup.getSaveId()));
    }

    private static SceneEntity entityOf(Pickup pickup) {
        return (SceneEntity) pickup.entity();
    }

    private static Pickup pickupOf(SceneEntity entity) {
        return Objects.requireNonNull(entity.pickup());
    }
}
