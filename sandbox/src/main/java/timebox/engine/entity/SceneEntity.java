package timebox.engine.entity;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.ContactEdge;
import org.jbox2d.dynamics.joints.JointEdge;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.Pickup;
import timebox.api.Stage;
import timebox.api.Subscription;
import timebox.api.internal.PickupOwner;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Owner;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Figure;
import timebox.frame.Look;
import timebox.physics.jbox2d.Attachments;
import timebox.physics.jbox2d.Shapes;
import timebox.physics.state.Geometry;
import timebox.physics.state.PhysicsException;

/** The {@link Entity} that a scene sees: a body with an id, a look and a scale. */
public final class SceneEntity implements Entity, PickupOwner {
    public static final float SMALLEST_SCALE = 0.01f;
    public static final float LARGEST_SCALE = 100;

    private final Stage stage;
    private final CallContext context;
    private final Sprites sprites;
    private final String id;
    private final Body body;
    private final FigureCache figures = new FigureCache();
    private long serial;
    private String prefab = "";
    private Look look = Look.PLAIN;
    private float scale = 1;
    private boolean removed;
    private final boolean inLevel;
    private boolean madePickupByPrefab;

    private @Nullable Geometry originalShape;
    private @Nullable Owner owner;
    private @Nullable Pickup pickup;
    private Runnable forgetPickup = () -> {};
    private Runnable onPickupChanged = () -> {};
    private @Nullable ContactCallbacks contacts;

    SceneEntity(Stage stage, CallContext context, Sprites sprites, String id, Body body, long serial) {
        this.stage = stage;
        this.context = context;
        this.sprites = sprites;
        this.id = id;
        this.body = body;
        this.serial = serial;
        inLevel = context.owner().isInLevel();
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Body body() {
        SceneThread.check();
        return body;
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public String prefab() {
        return prefab;
    }

    @Override
    public float x() {
        return body().getPosition().x;
    }

    @Override
    public float y() {
        return body().getPosition().y;
    }

    @Override
    public void moveTo(float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new PhysicsException("It cannot move to " + x + ", " + y + ". Look for a division by zero.")
                    .about("Entity", id);
        }
        if (x != x() || y != y()) {
            body.setTransform(new Vec2(x, y), body.getAngle());
            wakeWithNeighbours();
        }
    }

    @Override
    public float scale() {
        return scale;
    }

    @Override
    public void setScale(float newScale) {
        if (!(newScale >= SMALLEST_SCALE && newScale <= LARGEST_SCALE)) {
            throw new PhysicsException("Its scale must be from 0.01 to 100, not " + newScale + ".").about("Entity", id);
        }
        if (newScale == scale || removed) {
            return;
        }
        try {
            figures.resizing(body(), () -> {
                for (Fixture fixture : Attachments.fixturesOf(body)) {
                    Shapes.write(
                            fixture.getShape(),
                            Baseline.rescale(originalShape, Shapes.read(fixture.getShape()), scale, newScale));
                }
            });
        } catch (PhysicsException e) {
            throw e.about("Entity", id);
        }
        scale = newScale;
        body.resetMassData();
        body.setTransform(body.getPosition().clone(), body.getAngle()); // Tells the broad phase.
        wakeWithNeighbours();
    }

    @Override
    public void setColor(String color) {
        change(look.withColor(color));
    }

    @Override
    public void setLabel(String label) {
        change(look.withLabel(Objects.toString(label, "")));
    }

    @Override
    public void setSprite(String name) {
        sprites.require(name);
        change(look.withSprite(name));
    }

    @Override
    public void setMirrored(boolean mirrored) {
        change(look.withMirrored(mirrored));
    }

    @Override
    public void setVisible(boolean visible) {
        change(look.withVisible(visible));
    }

    @Override
    public Subscription onContact(Consumer<Entity> action) {
        return subscribe(true, action);
    }

    @Override
    public Subscription onSeparation(Consumer<Entity> action) {
        return subscribe(false, action);
    }

    @Override
    public void remove() {
        if (!removed) {
            body().getWorld().destroyBody(body);
        }
    }

    @Override
    public boolean isRemoved() {
        SceneThread.check();
        return removed;
    }

    @Override
    public String toString() {
        return id;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** Follows from the id, so that a {@code HashSet} of entities has the same order in every process. */
    @Override
    public int hashCode() {
        return id.hashCode();
    }

    /** Returns whether it belongs to the current level. Otherwise it stays when the level changes. */
    public boolean isInLevel() {
        return inLevel;
    }

    /** Forgets the shape that a level's set-up gave it, since no load of another level knows that shape. */
    public void leaveSetUp() {
        originalShape = prefab.isEmpty() ? null : originalShape;
    }

    /** Returns a number that is higher for newer entities. */
    public long serial() {
        return serial;
    }

    void setSerial(long value) {
        serial = value;
    }

    public Look look() {
        return look;
    }

    /** Sets the look and the scale of a body whose shapes have that scale already. */
    public void restore(Look savedLook, float savedScale) {
        look = savedLook;
        scale = savedScale;
    }

    public @Nullable Geometry originalShape() {
        return originalShape;
    }

    void setOriginalShape(@Nullable Geometry shape) {
        originalShape = shape;
    }

    void setPrefab(String name) {
        prefab = name;
    }

    void setOwner(Owner setUp) {
        owner = setUp;
    }

    @Override
    public @Nullable Pickup pickup() {
        return pickup;
    }

    /** Makes this entity a pickup. {@code onRemoved} runs if the entity is removed. */
    public void setPickup(Pickup value, Runnable onChanged, Runnable onRemoved) {
        pickup = value;
        madePickupByPrefab = context.entityInSetUp().isPresent();
        onPickupChanged = onChanged;
        forgetPickup = onRemoved;
    }

    /** Returns whether its pickup was made by the set-up of a prefab, which every load runs again. */
    public boolean isMadePickupByPrefab() {
        return madePickupByPrefab;
    }

    @Override
    public void pickupChanged() {
        onPickupChanged.run();
    }

    Optional<ContactCallbacks> contactCallbacks() {
        return Optional.ofNullable(contacts);
    }

    public Figure figure(Look shown) {
        return figures.figure(this, shown);
    }

    /** Ends all that belongs to this entity, after its body has been destroyed. */
    void ended() {
        removed = true;
        if (contacts != null) {
            contacts.began().cancelAll();
            contacts.ended().cancelAll();
        }
        if (owner != null) {
            owner.end();
        }
        forgetPickup.run();
    }

    private void change(Look changed) {
        SceneThread.check();
        look = changed.equals(look) ? look : changed;
    }

    private Subscription subscribe(boolean touching, Consumer<Entity> action) {
        if (contacts == null) {
            contacts = new ContactCallbacks(context);
        }
        return contacts.of(touching).add(new WithOther(this, Objects.requireNonNull(action, "the callback is null")));
    }

    /** Calls an entity's contact callback with the other entity of the pair. */
    record WithOther(Entity self, Consumer<Entity> action) implements BiConsumer<Entity, Entity> {
        @Override
        public void accept(Entity a, Entity b) {
            action.accept(a == self ? b : a);
        }
    }

    /**
     * Wakes this body and those that it touches or is joined to. JBox2D would leave one that rested on it asleep in
     * mid-air.
     */
    private void wakeWithNeighbours() {
        body.setAwake(true);
        for (ContactEdge edge = body.getContactList(); edge != null; edge = edge.next) {
            edge.other.setAwake(true);
        }
        for (JointEdge edge = body.getJointList(); edge != null; edge = edge.next) {
            edge.other.setAwake(true);
        }
    }
}
