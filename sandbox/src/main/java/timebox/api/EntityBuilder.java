package timebox.api;

import java.util.function.Consumer;

/**
 * Describes an entity, which by default is dynamic: gravity and collisions move it. Finish with {@link #add} to put it
 * in the world, or with {@link #prefab()} to keep it as a template for {@link Stage#spawn}.
 */
public interface EntityBuilder {
    /** Sets the position. */
    EntityBuilder at(float x, float y);

    /** Sets the angle, anticlockwise. */
    EntityBuilder angle(float radians);

    /** Sets the starting velocity, in metres a second. */
    EntityBuilder velocity(float x, float y);

    /** Sets the starting spin, in radians a second. */
    EntityBuilder spin(float radiansPerSecond);

    /** Makes it static, like a wall: nothing can push it. */
    EntityBuilder fixed();

    /** Makes it move only as the scene says, by its velocity or by {@link Entity#moveTo}. */
    EntityBuilder kinematic();

    /** Makes it scenery: fixed, behind other things, and with no collisions. */
    EntityBuilder decoration();

    /**
     * Lets things pass through it while still reporting contacts. A contact is reported only if one of the two is
     * dynamic.
     */
    EntityBuilder sensor();

    /** Stops it from passing through other dynamic bodies when it is fast. */
    EntityBuilder bullet();

    /** Keeps it from turning. */
    EntityBuilder upright();

    /** Sets the density in kilograms per square metre; 1 by default. */
    EntityBuilder density(float density);

    /** Sets the friction, from 0 for ice; 0.4 by default. */
    EntityBuilder friction(float friction);

    /** Sets the bounce, from 0 (the default) to 1. */
    EntityBuilder restitution(float restitution);

    /** Sets the colour, as {@code "#rrggbb"} or from the {@link Palette}. */
    EntityBuilder color(String color);

    /** Sets the text drawn with it. */
    EntityBuilder label(String label);

    /** Draws a {@linkplain Stage#sprite sprite} in place of its shapes. */
    EntityBuilder sprite(String name);

    /** Sets the layer; higher ones are drawn in front. It is 0 by default, and -1 for a decoration. */
    EntityBuilder layer(int layer);

    /** Puts the entity in the world. Its id must not be in use. */
    Entity add();

    /**
     * Keeps this description as a prefab: a template for {@link Stage#spawn}, named by the builder's id. Call this in
     * {@code build}.
     */
    void prefab();

    /**
     * Keeps this description as a prefab with logic. The set-up runs for each entity spawned from it, and again when
     * a load brings that entity back, so it should fire no effects. The subscriptions, machines and participants
     * that it makes end when the entity is removed.
     */
    void prefab(Consumer<Entity> setUp);
}
