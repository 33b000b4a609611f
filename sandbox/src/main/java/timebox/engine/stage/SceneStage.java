package timebox.engine.stage;

import java.util.List;
import java.util.Objects;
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
import timebox.api.Countdown;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.ItemManager;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.Pointer;
import timebox.api.SaveLoadManager;
import timebox.api.Stage;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.api.internal.Setting;
import timebox.engine.entity.SceneEntityBuilder;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Sprite;
import timebox.physics.Ids;
import timebox.physics.state.Point;
import timebox.save.SavedCamera;

/** The {@link Stage} that a scene sees. It keeps no state, and passes each call on to one of the {@link RunParts}. */
public final class SceneStage implements Stage {
    private final RunParts parts;

    public SceneStage(OptionValues options, long seed) {
        parts = new RunParts(this, options, seed);
    }

    public RunParts parts() {
        return parts;
    }

    @Override
    public World world() {
        SceneThread.check();
        return parts.world;
    }

    @Override
    public long tick() {
        return parts.clock.tick();
    }

    @Override
    public RandomGenerator random() {
        SceneThread.check();
        return parts.random;
    }

    @Override
    public boolean flag(String option) {
        return Boolean.parseBoolean(parts.options.get(option, Setting.Flag.class, "flag"));
    }

    @Override
    public int number(String option) {
        return Integer.parseInt(parts.options.get(option, Setting.Range.class, "number"));
    }

    @Override
    public String choice(String option) {
        return parts.options.get(option, Setting.Choice.class, "choice");
    }

    @Override
    public EntityBuilder box(String id, float width, float height) {
        return SceneEntityBuilder.box(parts.entities, parts.prefabs, id, width, height);
    }

    @Override
    public EntityBuilder circle(String id, float radius) {
        return SceneEntityBuilder.circle(parts.entities, parts.prefabs, id, radius);
    }

    @Override
    public EntityBuilder polygon(String id, float... points) {
        return SceneEntityBuilder.polygon(parts.entities, parts.prefabs, id, points.clone());
    }

    @Override
    public EntityBuilder chain(String id, float... points) {
        return SceneEntityBuilder.chain(parts.entities, parts.prefabs, id, points.clone());
    }

    @Override
    public Entity spawn(String prefab, float x, float y) {
        return parts.prefabs.spawnAt(prefab, x, y);
    }

    @Override
    public Entity spawn(String id, String prefab, float x, float y) {
        return parts.prefabs.spawnAt(id, prefab, x, y);
    }

    @Override
    public Joint joint(String id, JointDef definition) {
        SceneThread.check();
        return parts.world.createJoint(id, definition);
    }

    @Override
    public List<Entity> entities() {
        SceneThread.check();
        return List.copyOf(parts.entities.all());
    }

    @Override
    public Optional<Entity> findEntity(String id) {
        SceneThread.check();
        return parts.entities.find(id).map(Entity.class::cast);
    }

    @Override
    public Entity entityOf(Body body) {
        return parts.entities.of(body);
    }

    @Override
    public String idOf(Body body) {
        return ids().of(body);
    }

    @Override
    public String idOf(Fixture fixture) {
        return ids().of(fixture);
    }

    @Override
    public String idOf(Joint joint) {
        return ids().of(joint);
    }

    @Override
    public Optional<Body> findBody(String id) {
        return ids().body(id);
    }

    @Override
    public Optional<Fixture> findFixture(String id) {
        return ids().fixture(id);
    }

    @Override
    public Optional<Joint> findJoint(String id) {
        return ids().joint(id);
    }

    @Override
    public Subscription onTick(Runnable action) {
        SceneThread.check();
        return parts.tickCallbacks.add(action);
    }

    @Override
    public Subscription onStart(String name, Runnable step) {
        return parts.startSteps.add(name, step);
    }

    @Override
    public Subscription onContact(BiConsumer<Entity, Entity> action) {
        return parts.contacts.onContact(action);
    }

    @Override
    public Subscription onSeparation(BiConsumer<Entity, Entity> action) {
        return parts.contacts.onSeparation(action);
    }

    @Override
    public Subscription button(String label, Runnable action) {
        return parts.controls.button(label, action);
    }

    @Override
    public KeyControl key(Key key, String purpose) {
        return parts.controls.key(key, purpose);
    }

    @Override
    public Pointer pointer() {
        SceneThread.check();
        return parts.pointer.take();
    }

    @Override
    public Countdown countdown(String name, Runnable action) {
        return parts.countdowns.declare(name, action);
    }

    @Override
    public void level(String name, Runnable setUp) {
        parts.levels.declare(name, setUp);
    }

    @Override
    public void enterLevel(String name) {
        SceneThread.check();
        parts.levels.request(name);
    }

    @Override
    public String currentLevel() {
        return parts.levels.current();
    }

    @Override
    public void effect(String name) {
        parts.displays.showEffect(name, null);
    }

    @Override
    public void effect(String name, Entity where) {
        parts.displays.showEffect(name, Point.of(where.body().getPosition()));
    }

    @Override
    public Subscription watch(String name, DoubleSupplier value) {
        return parts.displays.watch(name, value);
    }

    @Override
    public Subscription banner(Supplier<String> text) {
        return parts.displays.banner(text);
    }

    @Override
    public Subscription watchText(String name, Supplier<String> value) {
        return parts.displays.watchText(name, value);
    }

    @Override
    public Subscription hud(Supplier<String> text) {
        return parts.displays.hud(text);
    }

    @Override
    public void sprite(String name, float width, float height, String svg) {
        parts.sprites.declare(name, new Sprite(width, height, Objects.requireNonNull(svg, "the SVG text is null")));
    }

    @Override
    public void camera(float centreX, float centreY, float width, float height) {
        parts.camera.show(new Point(centreX, centreY), width, height);
    }

    @Override
    public void cameraFollow(Entity target, float width, float height) {
        parts.camera.follow(target, width, height);
    }

    @Override
    public void cameraLimits(float left, float bottom, float right, float top) {
        parts.camera.setLimits(new SavedCamera.Limits(left, bottom, right, top));
    }

    @Override
    public StateMachine machine(String name) {
        return parts.machines.create(Objects.requireNonNull(name, "the machine's name is null"));
    }

    @Override
    public SaveLoadManager saves() {
        SceneThread.check();
        return parts.participants;
    }

    @Override
    public ItemManager items() {
        SceneThread.check();
        return parts.pickups;
    }

    private Ids ids() {
        SceneThread.check();
        return parts.world.ids();
    }
}
