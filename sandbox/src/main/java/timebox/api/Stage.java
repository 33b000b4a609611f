package timebox.api;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import timebox.api.internal.SpriteFile;

/**
 * Gives a scene all that it works with: the physics world, time, controls, state machines, saves and pickups.
 *
 * <p>A tick runs the inputs, then the scene's logic, then the physics step, then the contact callbacks, the
 * countdowns that are due, and last any change of level.
 *
 * <p>Each callback has an owner: the scene, state machine or spawned entity whose code subscribed it. Owners
 * take turns in the order in which they were made, with the scene first. One owner's callbacks run in the order in
 * which they were subscribed.
 */
public interface Stage {
    /** The length of a tick, in seconds. */
    float TICK_SECONDS = 1f / 60;

    /** Returns the JBox2D world. Whatever is made in it is drawn, recorded and saved. Gravity starts at 0, -10. */
    World world();

    /** Returns the number of ticks since the scene began. It is 0 in {@code build}, during a load too. */
    long tick();

    /**
     * Returns the run's random generator, whose state is saved. Any other source of random numbers breaks loads and
     * rewinds.
     */
    RandomGenerator random();

    /** Returns the value of an {@link Option#flag} option. */
    boolean flag(String option);

    /** Returns the value of an {@link Option#number} option. */
    int number(String option);

    /** Returns the value of an {@link Option#choice} option. */
    String choice(String option);

    /** Starts a box of this full width and height. */
    EntityBuilder box(String id, float width, float height);

    /** Starts a circle. */
    EntityBuilder circle(String id, float radius);

    /** Starts a convex polygon of 3 to 8 points, given as x, y, x, y and so on, relative to its position. */
    EntityBuilder polygon(String id, float... points);

    /** Starts a fixed line through 2 or more points, given as x, y, x, y and so on, relative to its position. */
    EntityBuilder chain(String id, float... points);

    /** Makes an entity from a {@linkplain EntityBuilder#prefab() prefab}, under a new id such as {@code pie#3}. */
    Entity spawn(String prefab, float x, float y);

    /** Makes an entity from a prefab under this id. If the id exists, returns that entity and leaves it as it is. */
    Entity spawn(String id, String prefab, float x, float y);

    /** Makes a joint under an id of your choice, which reads better in a save than {@code joint-7}. */
    Joint joint(String id, JointDef definition);

    /**
     * Returns every entity, oldest first. Every body has an entity, even one made directly with JBox2D. The list is a
     * copy.
     */
    List<Entity> entities();

    /** Returns the entity with this id, unless there is none or it was removed. */
    Optional<Entity> findEntity(String id);

    /** Returns the entity of a body. */
    Entity entityOf(Body body);

    /** Returns the id of a body, which is the same after a load. Save the id, never the body. */
    String idOf(Body body);

    /** Returns the id of a fixture, which is the same after a load. */
    String idOf(Fixture fixture);

    /** Returns the id of a joint, which is the same after a load. */
    String idOf(Joint joint);

    /** Returns the body with this id, unless there is none or it was destroyed. */
    Optional<Body> findBody(String id);

    /** Returns the fixture with this id, unless there is none or it was destroyed. */
    Optional<Fixture> findFixture(String id);

    /** Returns the joint with this id, unless there is none or it was destroyed. */
    Optional<Joint> findJoint(String id);

    /** Runs the action once a tick, before the physics step. */
    Subscription onTick(Runnable action);

    /**
     * Adds a start step, which runs once after {@code build}: in a new run, and in every load. In a load it may come
     * before or after any participant is restored.
     *
     * <p>A step that is added after {@code build}, for example by a prefab's set-up, runs as soon as the current
     * callback returns. A load runs it only if it is added again during that load.
     */
    Subscription onStart(String name, Runnable step);

    /** Calls back after the physics step for each pair that began to touch. It may make and remove bodies. */
    Subscription onContact(BiConsumer<Entity, Entity> action);

    /** Calls back after the physics step for each pair that stopped touching. Either may have been removed. */
    Subscription onSeparation(BiConsumer<Entity, Entity> action);

    /** Shows a button beside the canvas. Its presses are recorded, and {@code --press} finds it by its label. */
    Subscription button(String label, Runnable action);

    /**
     * Listens to a key, and lists it beside the canvas with its purpose, such as "Walk left". A second call for the
     * same key returns the same control, and keeps the first purpose.
     */
    KeyControl key(Key key, String purpose);

    /** Returns the mouse. In a scene that calls this, a click on the canvas goes to the scene, and drags no body. */
    Pointer pointer();

    /**
     * Declares a countdown, which is not running yet. Call this in {@code build}, or in the set-up of a level or a
     * prefab, so that a load finds its action. Each entity of a prefab has its own, under the same name.
     */
    Countdown countdown(String name, Runnable action);

    /**
     * Declares a level, in {@code build}. The first one declared is entered at the start. Leaving a level is a save and
     * coming back is a load: the set-up runs again, and the level's bodies, countdowns and participants are restored.
     *
     * <p>What the set-up makes belongs to the level, and so does what its callbacks spawn. What {@code build} and its
     * callbacks make stays. A held pickup travels with its holder. Like {@code build}, a set-up runs in a load before
     * any field is restored, so it must make the same things each time and fire no effects.
     */
    void level(String name, Runnable setUp);

    /**
     * Changes to a level when this tick ends. The last call in a tick counts. Naming the current level changes nothing.
     */
    void enterLevel(String name);

    /** Returns the name of the current level, or "" in {@code build} and in a scene with no levels. */
    String currentLevel();

    /** Fires a one-time effect, which stands for a sound or a reward. Its name pops up on the canvas and is counted. */
    void effect(String name);

    /** Fires a one-time effect that pops up over an entity. */
    void effect(String name, Entity where);

    /** Shows, records and audits a number. The supplier is called once a tick and must change nothing. */
    Subscription watch(String name, DoubleSupplier value);

    /** Like {@link #watch}, for text. */
    Subscription watchText(String name, Supplier<String> value);

    /** Shows a line of text across the top of the canvas, unless it is empty. The supplier is called once a tick. */
    Subscription banner(Supplier<String> text);

    /**
     * Shows text in the top left corner of the canvas, below that of earlier calls, unless it is empty. It may have
     * several lines, and 12 are shown in all. The supplier is called once a tick and must change nothing.
     */
    Subscription hud(Supplier<String> text);

    /**
     * Declares, in {@code build} or a level's set-up, a picture that {@linkplain EntityBuilder#sprite can be drawn} in
     * place of an entity's shapes. It is drawn centred on the entity, at this size in metres.
     *
     * @param svg the text of an SVG document with a {@code viewBox}
     */
    void sprite(String name, float width, float height, String svg);

    /**
     * Declares, in {@code build} or a level's set-up, a {@linkplain #sprite sprite} for each name. It is read from
     * {@code NAME.svg} beside the scene's {@code .java} file, or beside its class in a jar. If there is no such file,
     * it is the built-in sprite of that name, such as {@code "fox"}. The SVG's {@code viewBox} gives its size, at 40
     * units to the metre.
     */
    default void loadSprites(String... names) {
        for (String name : names) {
            SpriteFile file = SpriteFile.load(name);
            sprite(name, file.width(), file.height(), file.svg());
        }
    }

    /** {@linkplain #loadSprites Loads a sprite}, and starts a box of the same size that is drawn as that sprite. */
    default EntityBuilder spriteBox(String id, String spriteName) {
        SpriteFile file = SpriteFile.load(spriteName);
        sprite(spriteName, file.width(), file.height(), file.svg());
        return box(id, file.width(), file.height()).sprite(spriteName);
    }

    /**
     * Sets the part of the world that the canvas fits into view, and stops following. Without a camera, the canvas fits
     * all bodies. Timebox saves the camera.
     */
    void camera(float centreX, float centreY, float width, float height);

    /** Keeps a view of this size centred on an entity. If the entity is removed, the camera stays where it is. */
    void cameraFollow(Entity target, float width, float height);

    /** Keeps a camera that {@linkplain #cameraFollow follows} from showing what lies beyond these edges. */
    void cameraLimits(float left, float bottom, float right, float top);

    /** Makes a state machine. It enters its default state once the scene has started, unless a load restores it. */
    StateMachine machine(String name);

    /** Returns the place where a scene's logic registers to be saved. */
    SaveLoadManager saves();

    /** Returns the place where pickups register and holders ask for them. */
    ItemManager items();
}
