package timebox.engine.pickup;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import timebox.api.Pickup;
import timebox.engine.entity.SceneEntity;
import timebox.engine.schedule.Views;
import timebox.frame.Inspection;

/**
 * Knows which pickups can be found. A pickup is first placed, and registers in its start step. A load can withhold it
 * instead, to show what happens to a holder whose item comes late.
 */
public final class PickupRegistry {
    private static final Comparator<Pickup> OLDEST_FIRST =
            Comparator.comparingLong(pickup -> entityOf(pickup).serial());

    private final Map<String, Pickup> registered = new HashMap<>();

    /** The entities of the pickups whose start step has not run, oldest first. */
    private final Set<SceneEntity> placed = new LinkedHashSet<>();

    private final Set<SceneEntity> withheld = new LinkedHashSet<>();
    private final Views<Pickup, Inspection.Item> views = new Views<>(this::view);

    /** Returns the pickup with this save id, if it has registered. */
    Optional<Pickup> find(String saveId) {
        return Optional.ofNullable(registered.get(saveId));
    }

    /** Returns the pickup with this save id, even if it is only placed or withheld. */
    Optional<Pickup> findAny(String saveId) {
        return find(saveId)
                .or(() -> Stream.concat(placed.stream(), withheld.stream())
                        .map(PickupRegistry::pickupOf)
                        .filter(pickup -> pickup.getSaveId().equals(saveId))
                        .findFirst());
    }

    boolean isRegistered(Pickup pickup) {
        return registered.get(pickup.getSaveId()) == pickup;
    }

    public boolean isWithheld(SceneEntity entity) {
        return withheld.contains(entity);
    }

    /** Returns false if the pickup was placed or registered already. */
    boolean place(Pickup pickup) {
        return !isRegistered(pickup) && placed.add(entityOf(pickup));
    }

    /** Returns false if the pickup's start step has run already. */
    boolean withhold(SceneEntity entity) {
        if (!placed.remove(entity)) {
            return false;
        }
        withheld.add(entity);
        views.add(pickupOf(entity), entity.serial());
        return true;
    }

    /** Notes that a pickup's start step begins. Returns false if it has run already. */
    boolean markStarted(SceneEntity entity) {
        if (withheld.remove(entity)) {
            views.remove(pickupOf(entity));
            return true;
        }
        return placed.remove(entity);
    }

    void register(Pickup pickup) {
        registered.put(pickup.getSaveId(), pickup);
        placed.remove(entityOf(pickup));
        withheld.remove(entityOf(pickup));
        views.add(pickup, entityOf(pickup).serial());
    }

    /** Sorts the inspector's list anew, after a load has put the entities in their saved order. */
    public void sortViews() {
        List<Pickup> pickups = registered();
        pickups.forEach(views::remove);
        pickups.forEach(pickup -> views.add(pickup, entityOf(pickup).serial()));
    }

    void changed(Pickup pickup) {
        views.changed(pickup);
    }

    void remove(Pickup pickup) {
        registered.remove(pickup.getSaveId(), pickup);
        placed.remove(entityOf(pickup));
        withheld.remove(entityOf(pickup));
        views.remove(pickup);
    }

    List<Pickup> registered() {
        return registered.values().stream().sorted(OLDEST_FIRST).toList();
    }

    List<SceneEntity> placed() {
        return List.copyOf(placed);
    }

    List<SceneEntity> withheld() {
        return List.copyOf(withheld);
    }

    /** Returns what the inspector shows of the pickups that have registered or are withheld, oldest first. */
    public Views<?, Inspection.Item> views() {
        return views;
    }

    private Inspection.Item view(Pickup pickup) {
        return new Inspection.Item(
                pickup.getSaveId(),
                withheld.contains(entityOf(pickup)),
                pickup.isPickedUp(),
                pickup.grip().map(grip -> grip.holder().id()).orElse(""));
    }

    static SceneEntity entityOf(Pickup pickup) {
        return (SceneEntity) pickup.entity();
    }

    static Pickup pickupOf(SceneEntity entity) {
        return Objects.requireNonNull(entity.pickup());
    }
}
