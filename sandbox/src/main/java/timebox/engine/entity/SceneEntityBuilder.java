package timebox.engine.entity;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jbox2d.dynamics.BodyType;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Look;
import timebox.physics.state.BodyMotion;
import timebox.physics.state.BodySettings;
import timebox.physics.state.BodyState;
import timebox.physics.state.FixtureState;
import timebox.physics.state.Geometry;
import timebox.physics.state.PhysicsException;
import timebox.physics.state.Point;

/** Collects the description of an entity with one fixture. */
public final class SceneEntityBuilder implements EntityBuilder {
    private final Entities entities;
    private final Prefabs prefabs;
    private final String id;
    private final Supplier<Geometry> shape;
    private float x;
    private float y;
    private float angle;
    private float velocityX;
    private float velocityY;
    private float spin;
    private float density = 1;
    private float friction = 0.4f;
    private float restitution;
    private BodyType type = BodyType.DYNAMIC;
    private boolean active = true;
    private boolean sensor;
    private boolean bullet;
    private boolean upright;
    private Look look = Look.PLAIN;

    private SceneEntityBuilder(Entities entities, Prefabs prefabs, String id, Supplier<Geometry> shape) {
        SceneThread.check();
        this.entities = entities;
        this.prefabs = prefabs;
        this.id = id;
        this.shape = shape;
    }

    public static EntityBuilder box(Entities entities, Prefabs prefabs, String id, float width, float height) {
        return new SceneEntityBuilder(entities, prefabs, id, () -> {
            if (!(width > 0 && height > 0)) {
                throw new PhysicsException("A box's size must be more than 0, not " + width + " by " + height + ".");
            }
            float right = width / 2;
            float top = height / 2;
            return new Geometry.Polygon(points(-right, -top, right, -top, right, top, -right, top));
        });
    }

    public static EntityBuilder circle(Entities entities, Prefabs prefabs, String id, float radius) {
        return new SceneEntityBuilder(entities, prefabs, id, () -> new Geometry.Circle(Point.ZERO, radius));
    }

    public static EntityBuilder polygon(Entities entities, Prefabs prefabs, String id, float[] coordinates) {
        return new SceneEntityBuilder(entities, prefabs, id, () -> Geometry.Polygon.around(points(coordinates)));
    }

    public static EntityBuilder chain(Entities entities, Prefabs prefabs, String id, float[] coordinates) {
        return new SceneEntityBuilder(entities, prefabs, id, () -> new Geometry.Chain(points(coordinates), null, null))
                .fixed();
    }

    @Override
    public EntityBuilder at(float newX, float newY) {
        x = newX;
        y = newY;
        return this;
    }

    @Override
    public EntityBuilder angle(float radians) {
        angle = radians;
        return this;
    }

    @Override
    public EntityBuilder velocity(float newX, float newY) {
        velocityX = newX;
        velocityY = newY;
        return this;
    }

    @Override
    public EntityBuilder spin(float radiansPerSecond) {
        spin = radiansPerSecond;
        return this;
    }

    @Override
    public EntityBuilder fixed() {
        type = BodyType.STATIC;
        return this;
    }

    @Override
    public EntityBuilder kinematic() {
        type = BodyType.KINEMATIC;
        return this;
    }

    @Override
    public EntityBuilder decoration() {
        active = false;
        return fixed().layer(look.layer() == 0 ? -1 : look.layer());
    }

    @Override
    public EntityBuilder sensor() {
        sensor = true;
        return this;
    }

    @Override
    public EntityBuilder bullet() {
        bullet = true;
        return this;
    }

    @Override
    public EntityBuilder upright() {
        upright = true;
        return this;
    }

    @Override
    public EntityBuilder density(float value) {
        density = value;
        return this;
    }

    @Override
    public EntityBuilder friction(float value) {
        friction = value;
        return this;
    }

    @Override
    public EntityBuilder restitution(float value) {
        restitution = value;
        return this;
    }

    @Override
    public EntityBuilder color(String color) {
        look = look.withColor(color);
        return this;
    }

    @Override
    public EntityBuilder label(String label) {
        look = look.withLabel(label);
        return this;
    }

    @Override
    public EntityBuilder sprite(String name) {
        look = look.withSprite(name);
        return this;
    }

    @Override
    public EntityBuilder layer(int layer) {
        look = look.withLayer(layer);
        return this;
    }

    @Override
    public Entity add() {
        return entities.add(describe());
    }

    @Override
    public void prefab() {
        prefabs.declare(id, new Prefab(describe(), null));
    }

    @Override
    public void prefab(Consumer<Entity> setUp) {
        prefabs.declare(id, new Prefab(describe(), setUp));
    }

    private Baseline describe() {
        try {
            Geometry geometry = shape.get();
            BodyMotion motion = new BodyMotion(new Point(x, y), angle, new Point(velocityX, velocityY), spin);
            BodySettings settings = new BodySettings(type, active, bullet, upright, true, 0, 0, 1, null, null);
            FixtureState fixture =
                    FixtureState.of(Baseline.shapeId(id), geometry, density, friction, restitution, sensor);
            return new Baseline(new BodyState(id, 0, motion, settings, List.of(fixture)), look, 1, geometry);
        } catch (PhysicsException e) {
            throw e.about("Entity", id);
        }
    }

    private static List<Point> points(float... coordinates) {
        if (coordinates.length % 2 != 0) {
            throw new PhysicsException(
                    "Its points need an x and a y each, but there are " + coordinates.length + " numbers.");
        }
        return IntStream.range(0, coordinates.length / 2)
                .mapToObj(i -> new Point(coordinates[2 * i], coordinates[2 * i + 1]))
                .toList();
    }
}
