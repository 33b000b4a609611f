package timebox.scenes;

import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;

/** Circles a pickup without holding it, so after a load two participants request the same one. */
final class Wasp implements SaveParticipant {
    private static final float SPEED = 6; // metres a second

    private record Saved(String wanted) {}

    private final Entity entity;
    private final Vec2 nest;
    private String wanted = ""; // the save id of the pickup that it circles or waits for
    private @Nullable Pickup target; // null while the request for it waits

    Wasp(Entity entity) {
        this.entity = entity;
        nest = entity.body().getPosition().clone();
    }

    void pester(Pickup pickup) {
        wanted = pickup.getSaveId();
        target = pickup;
    }

    /** Call this after anything that may remove a pickup, so that a save never names one that is gone. */
    void update() {
        if (target != null && target.entity().isRemoved()) {
            wanted = "";
            target = null;
        }
        entity.setLabel(target == null && !wanted.isEmpty() ? "waiting for " + wanted : "");
        if (target == null) {
            Walk.towards(entity, nest, SPEED);
            return;
        }
        Entity centre = target.grip().map(Pickup.Grip::holder).orElse(target.entity());
        double turn = entity.stage().tick() / 15.0;
        Vec2 offset = new Vec2((float) StrictMath.cos(turn), 1.3f + 0.3f * (float) StrictMath.sin(turn));
        Walk.towards(entity, centre.body().getPosition().add(offset), SPEED);
    }

    @Override
    public String getSaveId() {
        return entity.id();
    }

    @Override
    public String serializeState() {
        return Json.write(new Saved(wanted));
    }

    @Override
    public void restoreState(String data) {
        wanted = Json.read(data, Saved.class).wanted();
        if (!wanted.isEmpty()) {
            entity.stage().items().requestPickup(this, wanted, this::pester);
        }
    }
}
