package timebox.scenes;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;

/**
 * A place that holds one pickup. It saves the pickup's id, and gets the pickup back by requesting it, so it does not
 * matter which of the two a load restores first.
 */
public final class ItemSlot implements SaveParticipant {
    private record Saved(String held) {}

    private final Entity entity;
    private final float right; // where the item is drawn, in metres from the entity
    private final float up;
    private String held = ""; // the save id of the item that it holds or waits for
    private @Nullable Pickup item; // null while the request for it waits

    /** Makes an empty slot, whose save id is the entity's id. Register it with {@code stage.saves()}. */
    public ItemSlot(Entity entity, float right, float up) {
        this.entity = entity;
        this.right = right;
        this.up = up;
    }

    /** Returns the entity that the item is drawn with. */
    public Entity entity() {
        return entity;
    }

    /** Returns whether it neither holds an item nor waits for one. */
    public boolean isFree() {
        return held.isEmpty();
    }

    /** Returns the item, unless it has none or still waits for it. */
    public Optional<Pickup> item() {
        return Optional.ofNullable(item);
    }

    /** Takes an item in. */
    public void hold(Pickup pickup) {
        held = pickup.getSaveId();
        item = pickup;
        pickup.pickUp(entity, right, up);
    }

    /** Gives up its item, if it has one, for the caller to drop or hand on. */
    public Optional<Pickup> release() {
        Optional<Pickup> released = item();
        if (released.isPresent()) {
            held = "";
            item = null;
        }
        return released;
    }

    @Override
    public String getSaveId() {
        return entity.id();
    }

    @Override
    public String serializeState() {
        return Json.write(new Saved(held));
    }

    @Override
    public void restoreState(String data) {
        held = Json.read(data, Saved.class).held();
        if (!held.isEmpty()) {
            entity.stage().items().requestPickup(this, held, this::hold);
        }
    }
}
