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
        return placed.remove(entity) && withheld.add(entity);
    }

    /** Notes that a pickup's start step begins. Returns false if it has run already. */
    boolean markStarted(SceneEntity entity) {
        return placed.remove(entity) || withheld.remove(entity);
    }

    void register(Pickup pickup) {
        registered.put(pickup.getSaveId(), pickup);
        placed.remove(entityOf(pickup));
        withheld.remove(entityOf(pickup));
    }

    void remove(Pickup pickup) {
        registered.remove(pickup.getSaveId(), pickup);
        placed.remove(entityOf(pickup));
        withheld.remove(entityOf(pickup));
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

    public List<Inspection.Item> views() {
        return Stream.concat(registered.values().stream(), withheld.stream().map(PickupRegistry::pickupOf))
                .sorted(OLDEST_FIRST)
                .map(pickup -> new Inspection.Item(
                        pickup.getSaveId(),
                        withheld.contains(entityOf(pickup)),
                        pickup.isPickedUp(),
                        pickup.grip().map(grip -> grip.holder().id()).orElse("")))
                .toList();
    }

    static SceneEntity entityOf(Pickup pickup) {
        return (SceneEntity) pickup.entity();
    }

    static Pickup pickupOf(SceneEntity entity) {
        return Objects.requireNonNull(entity.pickup());
    }
}
