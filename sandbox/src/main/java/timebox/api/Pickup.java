package timebox.api;

import java.util.Objects;
import java.util.Optional;
import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;
import timebox.api.internal.PickupOwner;

/**
 * An entity that can be held. Add it to a scene with {@link ItemManager#place}, or spawn one with
 * {@link ItemManager#spawnPickup}.
 *
 * <p>A pickup saves whether it is picked up, but not by whom. Its holder saves the pickup's id, and after a load
 * requests it and picks it up again. Until then it is hidden.
 */
public class Pickup implements SaveParticipant {
    /** Who holds a pickup, and where it is drawn: this many metres right of and above the holder. */
    public record Grip(Entity holder, float right, float up) {}

    private record Saved(boolean pickedUp) {}

    // Written once, as every pickup is asked on every tick.
    private static final String PICKED_UP = Json.write(new Saved(true));
    private static final String NOT_PICKED_UP = Json.write(new Saved(false));

    private final Entity entity;
    private String saveId;
    private boolean pickedUp;
    private @Nullable Grip grip;

    /** Makes a pickup whose save id is the entity's id. */
    public Pickup(Entity entity) {
        this.entity = entity;
        this.saveId = entity.id();
    }

    /**
     * Registers the pickup; this is its start step. A pickup must register even when it is held and hidden, because its
     * holder is waiting for it.
     */
    public void onStart() {
        entity.stage().items().registerPickup(this);
    }

    /** Returns the entity. Removing the entity removes the pickup too. */
    public final Entity entity() {
        return entity;
    }

    @Override
    public final String getSaveId() {
        return saveId;
    }

    /**
     * Gives it a save id other than its entity's id.
     *
     * @throws IllegalStateException if it has registered
     */
    public final void setCustomSaveId(String customId) {
        if (entity.stage()
                .items()
                .findPickupBySaveId(saveId)
                .filter(this::equals)
                .isPresent()) {
            throw new IllegalStateException(
                    "Pickup \"" + saveId + "\" has registered, so its save id is fixed. Set it before it registers.");
        }
        saveId = customId;
    }

    /** Returns whether it has been picked up and not dropped. */
    public final boolean isPickedUp() {
        return first().pickedUp;
    }

    /** Returns who holds it. After a load this is empty until the holder picks it up again. */
    public final Optional<Grip> grip() {
        return Optional.ofNullable(first().grip);
    }

    /** Takes it out of the physics, and draws it with the holder, this many metres right of and above it. */
    public final void pickUp(Entity holder, float right, float up) {
        first().pickedUp = true;
        first().grip = new Grip(holder, right, up);
        changed();
        entity.body().setActive(false);
    }

    /** Puts it back into the physics, at rest, at this position. */
    public final void drop(float x, float y) {
        first().pickedUp = false;
        first().grip = null;
        changed();
        entity.moveTo(x, y);
        entity.body().setLinearVelocity(new Vec2());
        entity.body().setAngularVelocity(0);
        entity.body().setActive(true);
        entity.body().setAwake(true);
    }

    @Override
    public String serializeState() {
        return first().pickedUp ? PICKED_UP : NOT_PICKED_UP;
    }

    @Override
    public void restoreState(String data) {
        first().pickedUp = Json.read(data, Saved.class).pickedUp();
        changed();
    }

    private void changed() {
        if (entity instanceof PickupOwner owner) {
            owner.pickupChanged();
        }
    }

    /**
     * Returns the pickup that has this one's data, which is nearly always this one. But a level's set-up makes a second
     * object for an item that has been carried back, while the holder still has the first.
     */
    private Pickup first() {
        return entity instanceof PickupOwner owner ? Objects.requireNonNullElse(owner.pickup(), this) : this;
    }
}
