package timebox.physics.jbox2d;

import static org.assertj.core.api.Assertions.assertThat;
import static timebox.testing.Parts.ball;
import static timebox.testing.Parts.body;
import static timebox.testing.Parts.box;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.JointType;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.testing.Parts;

/** The parts of the step that Timebox replaces for speed give the same bits as JBox2D's own. */
class StockStepTest {
    private static final int STEPS = 240;

    static IntStream seeds() {
        return IntStream.range(0, 9);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyBodyContactAndCallbackIsAsInTheStockStep(int seed) {
        boolean listens = seed % 3 == 0;
        Trial stock = new Trial(new StockWorld(), seed, listens);
        Trial quick = new Trial(
                new ExactWorld() {
                    @Override
                    protected boolean sceneListens() {
                        return listens;
                    }
                },
                seed,
                listens);
        for (int step = 0; step < STEPS; step++) {
            assertThat(quick.step()).as("step %d", step).isEqualTo(stock.step());
        }
        assertThat(stock.world.getContactCount()).isGreaterThan(40);
    }

    @Test
    void sineAndCosineAreTheEntriesOfJBox2dsTable() {
        RandomGenerator random = new SplittableRandom(1);
        for (int i = 0; i < 200_000; i++) {
            float nearATurn =
                    Math.nextAfter(MathUtils.TWOPI * random.nextInt(-9999, 9999), random.nextInt(-1, 2) * 1e9);
            float angle = i % 2 == 0 ? nearATurn : Math.scalb(random.nextFloat(-1, 1), random.nextInt(-8, 26));
            if (Angles.sin(angle) != MathUtils.sin(angle) || Angles.cos(angle) != MathUtils.cos(angle)) {
                throw new AssertionError("They differ at " + angle);
            }
        }
    }

    /** JBox2D's step, with only those workarounds that are meant to change its results. */
    private static final class StockWorld extends World {
        private final StillBodyGuard stillBodies = new StillBodyGuard();

        StockWorld() {
            super(new Vec2(0, -10), new DefaultWorldPool(WORLD_POOL_SIZE, WORLD_POOL_CONTAINER_SIZE), everyPair());
        }

        /** The grid's proxy ids, with its plain query in place of the one that leaves known pairs out. */
        private static BroadPhaseStrategy everyPair() {
            GridBroadPhase grid = new GridBroadPhase();
            return (BroadPhaseStrategy) Proxy.newProxyInstance(
                    StockWorld.class.getClassLoader(),
                    new Class<?>[] {BroadPhaseStrategy.class},
                    (proxy, method, arguments) -> {
                        if (arguments != null && arguments[0] instanceof TreeCallback pairs) {
                            arguments[0] = (TreeCallback) id -> pairs.treeCallback(id);
                        }
                        return method.invoke(grid, arguments);
                    });
        }

        @Override
        public void step(float seconds, int velocityIterations, int positionIterations) {
            stillBodies.rememberPoses(getBodyList());
            super.step(seconds, velocityIterations, positionIterations);
            stillBodies.restorePoses();
        }

        @Override
        public Contact popContact(Fixture a, int childA, Fixture b, int childB) {
            Contact contact = super.popContact(a, childA, b, childB);
            contact.setEnabled(true);
            return contact;
        }
    }

    /** A seeded heap of every kind of shape and joint, which is disturbed as it runs. */
    private static final class Trial implements ContactListener {
        private final World world;
        private final RandomGenerator random;
        private final boolean listens;
        private final List<Body> loose = new ArrayList<>();
        private List<Float> seen = new ArrayList<>();

        Trial(World world, int seed, boolean listens) {
            this.world = world;
            this.listens = listens;
            random = new SplittableRandom(seed);
            world.setContactListener(this);
            ChainShape bowl = new ChainShape();
            bowl.createLoop(
                    new Vec2[] {new Vec2(-6, 14), new Vec2(-6, 1), new Vec2(0, 0), new Vec2(6, 1), new Vec2(6, 14)}, 5);
            Body ground = body(world, BodyType.STATIC, 0, 0, bowl);
            ground.createFixture(Parts.edge(-4, 3, -2, 2), 0);
            ground.createFixture(ball(2), 0).setSensor(true);
            body(world, BodyType.KINEMATIC, 3, 2, box(1.2f, 0.1f)).setAngularVelocity(2);
            body(world, BodyType.STATIC, 30, 0, box(2, 0.5f));
            IntStream.range(0, 3).forEach(i -> body(world, BodyType.DYNAMIC, 30, 1 + i, box(0.5f, 0.5f)));
            IntStream.range(0, 40).forEach(i -> loose.add(piece()));
            Stream.of(JointType.values())
                    .filter(type -> !List.of(JointType.UNKNOWN, JointType.GEAR, JointType.CONSTANT_VOLUME)
                            .contains(type))
                    .forEach(type -> world.createJoint(Parts.between(type, piece(), piece(), random)));
            world.createJoint(Parts.gear(
                    world.createJoint(Parts.hinge(ground, piece())), world.createJoint(Parts.hinge(ground, piece()))));
            world.createJoint(Parts.blob(world, 0, 11));
        }

        private Body piece() {
            Body body = body(world, BodyType.DYNAMIC, random.nextFloat(-5, 5), random.nextFloat(2, 9), shape());
            body.getFixtureList().setRestitution(random.nextInt(4) == 0 ? 0.6f : 0);
            body.setLinearDamping(random.nextInt(4) == 0 ? 0.5f : 0);
            return body;
        }

        private Shape shape() {
            PolygonShape polygon = new PolygonShape();
            polygon.setAsBox(random.nextFloat(0.2f, 0.5f), 0.3f, new Vec2(0.1f, 0), random.nextFloat());
            return random.nextBoolean() ? ball(random.nextFloat(0.2f, 0.5f)) : polygon;
        }

        private void disturb(Body body) {
            switch (random.nextInt(60)) {
                case 0 -> {
                    body.setBullet(true);
                    body.setLinearVelocity(new Vec2(random.nextFloat(-200, 200), -40));
                }
                case 1 -> body.setAngularVelocity(200);
                case 2 -> body.createFixture(shape(), 1);
                case 3 -> body.getFixtureList().setSensor(random.nextBoolean());
                case 4 -> {
                    Filter filter = new Filter();
                    filter.groupIndex = -1;
                    body.getFixtureList().setFilterData(filter);
                }
                case 5 -> {
                    world.destroyBody(body);
                    loose.set(loose.indexOf(body), piece());
                }
                case 6 -> body.setTransform(new Vec2(0, 6), random.nextFloat(-900, 900));
                case 7 -> body.setAwake(false);
                case 8 -> body.setFixedRotation(true);
                case 9 -> world.setWarmStarting(random.nextInt(3) > 0);
                case 10 -> body.setType(List.of(BodyType.values()).get(random.nextInt(3)));
                default -> body.applyForce(new Vec2(3, 8), body.getWorldPoint(new Vec2(0.1f, 0)));
            }
        }

        /** Returns every number that the step's callbacks saw, and that it left in a body or a contact. */
        List<Float> step() {
            seen = new ArrayList<>();
            disturb(loose.get(random.nextInt(loose.size())));
            world.step(1 / 60f, 8, 3);
            for (Body body = world.getBodyList(); body != null; body = body.getNext()) {
                see(body.m_xf.p.x, body.m_xf.p.y, body.m_xf.q.s, body.m_xf.q.c, body.m_sweep.a, body.m_sleepTime);
                see(body.m_linearVelocity.x, body.m_linearVelocity.y, body.m_angularVelocity, body.isAwake() ? 1 : 0);
            }
            for (Contact contact = world.getContactList(); contact != null; contact = contact.getNext()) {
                see(contact.isEnabled() ? 1 : 0, contact.isTouching() ? 1 : 0);
                see(contact.getManifold());
            }
            return seen;
        }

        private void see(Manifold manifold) {
            for (int i = 0; i < manifold.pointCount; i++) {
                see(manifold.points[i].normalImpulse, manifold.points[i].tangentImpulse, manifold.localPoint.x);
            }
        }

        private void see(float... numbers) {
            for (float number : numbers) {
                seen.add(number);
            }
        }

        @Override
        public void beginContact(Contact contact) {
            see(1, contact.getFixtureA().getBody().getPosition().x);
            contact.setTangentSpeed(random.nextInt(8) == 0 ? 2 : 0);
        }

        @Override
        public void endContact(Contact contact) {
            see(2, contact.getFixtureB().getBody().getPosition().x);
        }

        @Override
        public void preSolve(Contact contact, Manifold before) {
            if (listens) {
                see(before);
                contact.setEnabled(random.nextInt(50) > 0);
            }
        }

        @Override
        public void postSolve(Contact contact, ContactImpulse impulse) {
            if (listens) {
                see(impulse.count, impulse.normalImpulses[0], impulse.tangentImpulses[impulse.count - 1]);
            }
        }
    }
}
