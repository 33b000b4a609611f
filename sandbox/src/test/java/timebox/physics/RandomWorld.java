package timebox.physics;

import static timebox.testing.Parts.ball;
import static timebox.testing.Parts.body;
import static timebox.testing.Parts.box;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactEdge;
import org.jbox2d.dynamics.joints.ConstantVolumeJoint;
import org.jbox2d.dynamics.joints.GearJoint;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.dynamics.joints.JointType;
import org.jbox2d.dynamics.joints.MouseJoint;
import org.jbox2d.dynamics.joints.PrismaticJoint;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import timebox.api.Entity;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.engine.Origin;
import timebox.physics.jbox2d.Attachments;
import timebox.testing.Parts;

/**
 * A seeded world that uses all of JBox2D and meddles with itself, before the step and after it. It has no save code:
 * all that it knows is in the world, the ids and the random generator.
 */
public final class RandomWorld implements ScenePlugin, ContactListener {
    private static final List<JointType> TYPES =
            Arrays.stream(JointType.values()).skip(1).toList();
    private static final String LOOSE = "loose";
    private static final String BRITTLE = "brittle";
    private static final String RIG = "rig ";

    private final List<String> heard;
    private Stage stage;
    private World world;
    private RandomGenerator random;
    private Body ground;
    private boolean meddles = true;

    /** @param heard gets a line for each callback, ray cast and query */
    public RandomWorld(List<String> heard) {
        this.heard = heard;
    }

    public RandomWorld withoutMeddling() {
        meddles = false;
        return this;
    }

    public static Origin origin(long seed) {
        return Origin.fresh("random", Map.of(), seed);
    }

    @Override
    public String id() {
        return "random";
    }

    @Override
    public String title() {
        return "A random world";
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    @Override
    public void build(Stage newStage) {
        stage = newStage;
        world = stage.world();
        random = stage.random();
        ChainShape bowl = new ChainShape();
        bowl.createLoop(
                new Vec2[] {
                    new Vec2(-14, 16),
                    new Vec2(-14, 1),
                    new Vec2(-6, 0),
                    new Vec2(5, 0),
                    new Vec2(14, 1),
                    new Vec2(14, 16)
                },
                6);
        ground = body(world, BodyType.STATIC, 0, 0, bowl);
        ground.createFixture(Parts.edge(-3, 3, 0, 2), 0);
        ground.createFixture(ball(2), 0).setSensor(true);
        body(world, BodyType.KINEMATIC, 4, 1.7f, box(1.4f, 0.1f)).setAngularVelocity(1);
        body(world, BodyType.STATIC, 30, 0, box(2, 0.5f));
        for (int i = 0; i < 3; i++) {
            body(world, BodyType.DYNAMIC, 30, 1 + i, box(0.5f, 0.5f)); // Out of reach, and soon asleep.
        }
        TYPES.forEach(this::rig);
        for (int i = 0; i < 12; i++) {
            loose();
        }
        stage.box("cart", 1, 0.4f).prefab(this::addWheel);
        stage.circle("train", 0.3f)
                .prefab(train -> world.createJoint(Parts.between(
                        JointType.DISTANCE,
                        train.body(),
                        stage.spawn("cart", train.x() + 1, train.y()).body(),
                        random)));
        stage.spawn("train", 0, 12);
        if (meddles) {
            subscribe();
        }
    }

    private void subscribe() {
        world.setContactListener(this);
        stage.onTick(this::meddle);
        stage.onTick(this::breakJoints);
        stage.onTick(this::look);
        stage.onContact((a, b) -> {
            heard.add("touch " + a + " " + b);
            if (random.nextInt(3) == 0) {
                meddle(LOOSE.equals(a.body().getUserData()) ? a.body() : pick(tagged(LOOSE)));
            }
        });
        stage.onSeparation((a, b) -> heard.add("part " + a + " " + b));
    }

    private void addWheel(Entity cart) {
        cart.body().setUserData(LOOSE);
        cart.body().createFixture(ball(0.3f), 2);
        Body wheel = body(world, BodyType.DYNAMIC, cart.x(), cart.y() - 0.5f, ball(0.25f));
        wheel.setUserData(LOOSE);
        world.createJoint(Parts.between(JointType.WHEEL, cart.body(), wheel, random));
        stage.onTick(() -> wheel.applyTorque(random.nextFloat(-0.1f, 0.1f)));
    }

    private Body loose() {
        Body body = piece();
        body.setUserData(LOOSE);
        return body;
    }

    private Body piece() {
        return body(world, BodyType.DYNAMIC, random.nextFloat(-11, 11), random.nextFloat(3, 9), shape());
    }

    private Shape shape() {
        float size = random.nextFloat(0.3f, 0.6f);
        PolygonShape polygon = new PolygonShape();
        if (random.nextBoolean()) {
            polygon.setAsBox(size, 0.3f, new Vec2(0.1f, 0), random.nextFloat());
        } else {
            polygon.set(new Vec2[] {new Vec2(0, size), new Vec2(size, 0), new Vec2(-size, -0.2f)}, 3);
        }
        return random.nextInt(3) == 0 ? ball(size) : polygon;
    }

    /** Takes down the rig of a joint type, if there is one, and makes another. */
    private void rig(JointType type) {
        String tag = RIG + type;
        joints().stream().filter(joint -> tag.equals(joint.getUserData())).forEach(world::destroyJoint);
        tagged(tag).forEach(world::destroyBody);
        JointDef definition = switch (type) {
            case GEAR ->
                Parts.gear(
                        world.createJoint(Parts.hinge(ground, piece())),
                        world.createJoint(Parts.between(JointType.PRISMATIC, ground, piece(), random)));
            case CONSTANT_VOLUME -> Parts.blob(world, 0, 5);
            default -> Parts.between(type, type == JointType.PULLEY ? piece() : ground, piece(), random);
        };
        definition.userData = tag;
        Attachments.bodiesOf(world.createJoint(definition)).stream()
                .filter(body -> body != ground)
                .forEach(body -> body.setUserData(tag));
    }

    private void meddle() {
        joints().forEach(this::drive);
        switch (random.nextInt(60)) {
            case 0, 1 -> rig(pick(TYPES));
            case 2 -> world.setGravity(new Vec2(random.nextFloat(-2, 2), -10));
            case 3 -> world.setWarmStarting(random.nextInt(5) > 0);
            case 4 -> world.setAllowSleep(random.nextInt(5) > 0);
            case 5 -> world.setContinuousPhysics(random.nextInt(5) > 0);
            case 6 -> world.setAutoClearForces(random.nextInt(5) > 0);
            case 7 -> stage.spawn(random.nextBoolean() ? "cart" : "train", random.nextFloat(-9, 9), 12);
            default -> meddle(pick(tagged(LOOSE)));
        }
    }

    private void meddle(Body body) {
        List<Fixture> fixtures = Attachments.fixturesOf(body);
        Fixture fixture = pick(fixtures);
        switch (random.nextInt(40)) {
            case 0, 1, 2 -> {
                if (tagged(LOOSE).size() > 10) {
                    world.destroyBody(body);
                }
            }
            case 3 -> {
                Body bullet = loose();
                bullet.setBullet(true);
                bullet.setLinearVelocity(new Vec2(random.nextFloat(-90, 90), -40));
            }
            case 4 -> body.setActive(false);
            case 5, 6, 7 -> body.setActive(true);
            case 8 -> body.setType(pick(List.of(BodyType.values())));
            case 9, 10 -> body.setType(BodyType.DYNAMIC);
            case 11 -> body.createFixture(shape(), random.nextInt(3));
            case 12, 13 -> {
                if (fixtures.size() > 1) {
                    body.destroyFixture(fixture);
                }
            }
            case 14 -> fixture.setSensor(random.nextInt(3) == 0);
            case 15 -> {
                Filter filter = new Filter();
                filter.groupIndex = -random.nextInt(2);
                fixture.setFilterData(filter);
            }
            case 16 -> fixture.setFriction(random.nextFloat());
            case 17 -> fixture.setRestitution(random.nextFloat(0.6f));
            case 18 -> fixture.setDensity(random.nextFloat(1, 3));
            case 19 -> body.setFixedRotation(random.nextBoolean());
            case 20 -> body.setAwake(false);
            case 21 -> body.applyForce(new Vec2(3, 8), body.getWorldPoint(new Vec2(0.1f, 0)));
            case 22 -> body.setTransform(new Vec2(random.nextFloat(-9, 9), 4), random.nextFloat(-9, 9));
            case 23, 24 -> stage.entityOf(body).setScale(random.nextFloat(0.6f, 1.6f));
            case 25 -> {
                MassData mass = new MassData();
                mass.mass = random.nextFloat(1, 2);
                mass.center.set(0.1f, 0);
                mass.I = 1;
                body.setMassData(mass);
            }
            case 26 -> body.setGravityScale(random.nextFloat(0.5f, 1.5f));
            case 27 -> body.setLinearDamping(random.nextFloat());
            case 28 -> body.setSleepingAllowed(random.nextBoolean());
            case 29, 30, 31 -> glue(body);
            default -> {}
        }
    }

    /** Joins bodies that touch, whose contact then outlives the joint until the next step. */
    private void glue(Body body) {
        ContactEdge edge = body.getContactList();
        if (edge != null && body.getType() == BodyType.DYNAMIC && LOOSE.equals(edge.other.getUserData())) {
            JointDef glue = Parts.between(
                    pick(List.of(JointType.WELD, JointType.REVOLUTE, JointType.DISTANCE, JointType.ROPE)),
                    edge.other,
                    body,
                    random);
            glue.userData = BRITTLE;
            world.createJoint(glue);
        }
    }

    private void drive(Joint joint) {
        if (random.nextInt(40) > 0) {
            return;
        }
        if (joint instanceof RevoluteJoint hinge) {
            hinge.setMotorSpeed(-hinge.getMotorSpeed());
            hinge.enableLimit(random.nextBoolean());
        } else if (joint instanceof PrismaticJoint slider) {
            slider.setLimits(-random.nextFloat(), random.nextFloat());
        } else if (joint instanceof MouseJoint mouse) {
            mouse.setTarget(new Vec2(random.nextFloat(-5, 5), 5));
        } else if (joint instanceof ConstantVolumeJoint blob) {
            blob.inflate(random.nextFloat(0.95f, 1.05f));
        } else if (joint instanceof GearJoint gear) {
            gear.setRatio(random.nextFloat(1.9f, 2.1f));
        }
    }

    private void breakJoints() {
        for (Joint joint : joints()) {
            Vec2 force = new Vec2();
            joint.getReactionForce(60, force);
            heard.add("strain " + Float.floatToIntBits(force.x + force.y + joint.getReactionTorque(60)));
            if (BRITTLE.equals(joint.getUserData()) && force.length() > 60) {
                heard.add("broke " + stage.idOf(joint));
                world.destroyJoint(joint);
            }
        }
    }

    private void look() {
        world.raycast(
                (fixture, point, normal, fraction) -> {
                    heard.add("ray " + stage.idOf(fixture));
                    return fraction;
                },
                new Vec2(-13, 8),
                new Vec2(13, random.nextFloat()));
        world.queryAABB(fixture -> heard.add("near " + stage.idOf(fixture)), new AABB(new Vec2(-4, 0), new Vec2(4, 2)));
    }

    @Override
    public void beginContact(Contact contact) {
        heard.add("begin " + stage.idOf(contact.getFixtureA()) + " " + stage.idOf(contact.getFixtureB()));
        contact.setTangentSpeed(random.nextInt(8) == 0 ? 2 : 0);
    }

    @Override
    public void endContact(Contact contact) {
        heard.add("end " + stage.idOf(contact.getFixtureA().getBody()));
    }

    @Override
    public void preSolve(Contact contact, Manifold before) {
        contact.setEnabled(random.nextInt(200) > 0);
    }

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {
        if (impulse.normalImpulses[0] > 2) {
            heard.add("hit " + Float.floatToIntBits(impulse.normalImpulses[0]));
        }
    }

    private List<Body> tagged(String tag) {
        return stage.entities().stream()
                .map(Entity::body)
                .filter(body -> tag.equals(body.getUserData()))
                .toList();
    }

    private List<Joint> joints() {
        return Stream.iterate(world.getJointList(), Objects::nonNull, Joint::getNext)
                .toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
