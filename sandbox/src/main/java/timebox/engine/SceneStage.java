package timebox.engine;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.Stage;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.api.internal.Setting;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.frame.Sprite;
import timebox.physics.Ids;
import timebox.physics.PhysicsWorld;
import timebox.physics.state.PhysicsException;
import timebox.physics.state.Point;

/** The stage that a scene sees, and the hub through which the parts of a run reach each other. */
final class SceneStage implements Stage {
    record StartStep(String name, Runnable action) {}

    private final Logic logic = new Logic();
    private final OptionValues options;
    private final SavedRandom random;
    private final Journal journal = new Journal(this);
    private final Entities entities = new Entities(this, logic);
    private final PhysicsWorld world = new PhysicsWorld(entities);
    private final Participants participants = new Participants(this, logic);
    private final Machines machines = new Machines(this, logic);
    private final Items items = new Items(this, logic);
    private final Controls controls = new Controls(logic);
    private final Displays displays = new Displays(logic);
    private final Dragging dragging = new Dragging(world);
    private final Pictures pictures = new Pictures(this);
    private final Callbacks<Runnable> ticks = new Callbacks<>(logic);
    private final Callbacks<StartStep> startSteps = new Callbacks<>(logic);
    private long tick;
    private int stepCount;
    private boolean built;
    private boolean loading;

    SceneStage(OptionValues options, long seed) {
        this.options = options;
        random = new SavedRandom(seed);
    }

    @Override
    public World world() {
        SceneThread.check();
        return world;
    }

    @Override
    public long tick() {
        SceneThread.check();
        return tick;
    }

    @Override
    public SavedRandom random() {
        SceneThread.check();
        return random;
    }

    @Override
    public boolean flag(String option) {
        return Boolean.parseBoolean(options.get(option, Setting.Flag.class, "flag"));
    }

    @Override
    public int number(String option) {
        return Integer.parseInt(options.get(option, Setting.Range.class, "number"));
    }

    @Override
    public String choice(String option) {
        return options.get(option, Setting.Choice.class, "choice");
    }

    @Override
    public EntityBuilder box(String id, float width, float height) {
        return Builder.box(entities, id, width, height);
    }

    @Override
    public EntityBuilder circle(String id, float radius) {
        return Builder.circle(entities, id, radius);
    }

    @Override
    public EntityBuilder polygon(String id, float... points) {
        return Builder.polygon(entities, id, points.clone());
    }

    @Override
    public EntityBuilder chain(String id, float... points) {
        return Builder.chain(entities, id, points.clone());
    }

    @Override
    public SceneEntity spawn(String prefab, float x, float y) {
        return spawn(world.ids().nextBodyId(prefab), prefab, x, y);
    }

    @Override
    public SceneEntity spawn(String id, String prefab, float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new PhysicsException("It cannot be spawned at " + x + ", " + y + ".").about("Entity", id);
        }
        return entities.spawn(id, prefab, new Point(x, y));
    }

    @Override
    public Joint joint(String id, JointDef definition) {
        SceneThread.check();
        return world.createJoint(id, definition);
    }

    @Override
    public List<Entity> entities() {
        SceneThread.check();
        return List.copyOf(entities.all());
    }

    @Override
    public Optional<Entity> findEntity(String id) {
        SceneThread.check();
        return entities.find(id).map(Entity.class::cast);
    }

    @Override
    public Entity entityOf(Body body) {
        return entities.of(body);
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
        return ticks.add(action);
    }

    @Override
    public Subscription onStart(String name, Runnable step) {
        Subscription subscription = startSteps.add(new StartStep(name, step));
        if (logic.phase() != Logic.Phase.BUILDING) {
            logic.later(() ->
                    startSteps.callOnce(subscription, late -> late.action().run()));
        }
        return subscription;
    }

    @Override
    public Subscription onContact(BiConsumer<Entity, Entity> action) {
        return entities.everyone().began().add(action);
    }

    @Override
    public Subscription onSeparation(BiConsumer<Entity, Entity> action) {
        return entities.everyone().ended().add(action);
    }

    @Override
    public Subscription button(String label, Runnable action) {
        return controls.button(label, action);
    }

    @Override
    public KeyControl key(Key key, String purpose) {
        return controls.key(key, purpose);
    }

    @Override
    public void effect(String name) {
        fire(name, null);
    }

    @Override
    public void effect(String name, Entity where) {
        fire(name, Point.of(where.body().getPosition()));
    }

    @Override
    public Subscription watch(String name, DoubleSupplier value) {
        return displays.watch(name, value);
    }

    @Override
    public Subscription banner(Supplier<String> text) {
        return displays.banner(text);
    }

    @Override
    public void sprite(String name, float width, float height, String svg) {
        displays.declareSprite(name, new Sprite(width, height, Objects.requireNonNull(svg, "the SVG text is null")));
    }

    @Override
    public void camera(float centreX, float centreY, float width, float height) {
        displays.setCamera(new Point(centreX, centreY), width, height);
    }

    @Override
    public StateMachine machine(String name) {
        return machines.create(Objects.requireNonNull(name, "the machine's name is null"));
    }

    @Override
    public Participants saves() {
        SceneThread.check();
        return participants;
    }

    @Override
    public Items items() {
        SceneThread.check();
        return items;
    }

    Logic logic() {
        return logic;
    }

    OptionValues options() {
        return options;
    }

    Journal journal() {
        return journal;
    }

    PhysicsWorld physics() {
        return world;
    }

    Entities entitiesById() {
        return entities;
    }

    Machines machines() {
        return machines;
    }

    Controls controls() {
        return controls;
    }

    Displays displays() {
        return displays;
    }

    Dragging dragging() {
        return dragging;
    }

    Pictures pictures() {
        return pictures;
    }

    Callbacks<Runnable> ticks() {
        return ticks;
    }

    Callbacks<StartStep> startSteps() {
        return startSteps;
    }

    void setTick(long value) {
        tick = value;
    }

    int stepCount() {
        return stepCount;
    }

    void setStepCount(int count) {
        stepCount = count;
    }

    boolean isBuilt() {
        return built;
    }

    void setBuilt() {
        built = true;
    }

    /** Returns whether a load's start steps and restore steps are running. */
    boolean isLoading() {
        return loading;
    }

    void setLoading(boolean value) {
        loading = value;
    }

    Inspection inspect() {
        return new Inspection(
                machines.views(),
                items.itemViews(),
                items.requestViews(),
                displays.watched(),
                controls.labels(),
                controls.keyUses());
    }

    private Ids ids() {
        SceneThread.check();
        return world.ids();
    }

    private void fire(String name, @Nullable Point at) {
        displays.popUp(new Overlay.Popup(Objects.requireNonNull(name, "the effect's name is null"), tick(), at));
        journal.record(new Event.EffectFired(name));
    }
}
