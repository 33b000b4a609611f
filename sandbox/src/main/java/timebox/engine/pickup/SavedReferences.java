package timebox.engine.pickup;

import java.util.Optional;
import timebox.api.Entity;
import timebox.api.Pickup;
import timebox.engine.entity.Entities;
import timebox.json.References;

/** Gives the id under which typed data saves an entity or a pickup, and finds it again by that id. */
public final class SavedReferences implements References {
    private final Entities entities;
    private final PickupRegistry pickups;

    public SavedReferences(Entities entities, PickupRegistry pickups) {
        this.entities = entities;
        this.pickups = pickups;
    }

    @Override
    public boolean covers(Class<?> type) {
        return Entity.class.isAssignableFrom(type) || Pickup.class.isAssignableFrom(type);
    }

    @Override
    public Optional<String> idOf(Object reference) {
        if (reference instanceof Pickup pickup) {
            return idOf(pickup.entity()).map(id -> pickup.getSaveId());
        }
        return Optional.of((Entity) reference)
                .filter(entity -> !entity.isRemoved())
                .map(Entity::id);
    }

    /** Finds a pickup even before it registers, so that the order of a load makes no difference. */
    @Override
    public Optional<?> find(String id, Class<?> type) {
        return Pickup.class.isAssignableFrom(type) ? pickups.findAny(id) : entities.find(id);
    }
}
