package timebox.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Gives {@link Pickup}s to their holders. In a load, a holder may be restored before its item is ready. So it requests
 * the item, and the request waits until the item registers.
 */
public interface ItemManager {
    /** Adds a pickup to the scene, and returns it. It is saved from now on, and registers in its start step. */
    Pickup place(Pickup pickup);

    /**
     * Calls back with the pickup of this save id: at once if it is registered, otherwise when it registers, however
     * long that takes. If the holder is unregistered or the scene changes first, the callback never runs.
     *
     * <p>While its request waits, a holder should save the id that it waits for, or a second save loses the item.
     */
    Subscription requestPickup(SaveParticipant holder, String saveId, Consumer<Pickup> callback);

    /** Makes a pickup findable, and fulfils every request that waits for it, oldest first. */
    void registerPickup(Pickup pickup);

    /** Returns the pickup if it is registered now. While restoring, use {@link #requestPickup} instead. */
    Optional<Pickup> findPickupBySaveId(String saveId);

    /**
     * Spawns a prefab, at the prefab's own position, as a registered pickup with this id. If a pickup with the id
     * exists, registers and returns that one.
     */
    Pickup spawnPickup(String saveId, String prefab);

    /** Spawns a prefab at this position, as a registered pickup with a new id such as {@code pie#3}. */
    Pickup spawnPickup(String prefab, float x, float y);

    /** Returns the registered pickups, oldest entity first. The list is a copy. */
    List<Pickup> pickups();

    /** Returns the save ids that requests are waiting for, each once, in alphabetical order. */
    List<String> wantedIds();
}
