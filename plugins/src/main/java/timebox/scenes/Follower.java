package timebox.scenes;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;

/**
 * A character that walks to the entity that it is sent to, and carries one pickup. It saves ids, never objects, and
 * gets its item back by requesting it, so it does not matter which of the two a load restores first.
 */
public final class Follower implements SaveParticipant {
    private static final float SPEED = 5; // metres a second

    private record Saved(String held, String errand) {}

    private final Entity entity;
    private final Supplier<Vec2> home;
    private final BiConsumer<Follower, Entity> onArrival;
    private String held = ""; // the save id of the item that it holds or waits for
    private String errand = ""; // the id of the entity that it is walking to
    private @Nullable Pickup item; // null while the request for it waits

    /**
     * Makes a follower whose save id is the entity's id. Register it with {@code stage.saves()}, and {@link #update} it
     * each tick.
     *
     * @param home where it goes when it has no errand
     * @param onArrival what it does with the entity that it was sent to
     */
    public Follower(Entity entity, Supplier<Vec2> home, BiConsumer<Follower, Entity> onArrival) {
        this.entity = entity;
        this.home = home;
        this.onArrival = onArrival;
    }

    /** Returns its body and look. */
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

    /** Sends it to an entity. This replaces its earlier errand. */
    public void sendTo(Entity goal) {
        errand = goal.id();
    }

    /** Picks an item up. */
    public void hold(Pickup pickup) {
        held = pickup.getSaveId();
        item = pickup;
        pickup.pickUp(entity, 1, -0.05f);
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

    /** Takes a step. While its request waits it stands still, so that it cannot end up with two items. */
    public void update() {
        boolean waiting = item == null && !isFree();
        entity.setLabel(waiting ? "waiting for " + held : "");
        if (waiting) {
            return;
        }
        Optional<Entity> goal = entity.stage().findEntity(errand);
        if (goal.isEmpty()) {
            Walk.towards(entity, home.get(), SPEED);
        } else if (Walk.towards(entity, goal.get().body().getPosition(), SPEED)) {
            errand = "";
            onArrival.accept(this, goal.get());
        }
    }

    @Override
    public String getSaveId() {
        return entity.id();
    }

    @Override
    public String serializeState() {
        return Json.write(new Saved(held, errand));
    }

    @Override
    public void restoreState(String data) {
        Saved saved = Json.read(data, Saved.class);
        held = saved.held();
        errand = saved.errand();
        if (!held.isEmpty()) {
            entity.stage().items().requestPickup(this, held, this::hold);
        }
    }
}
