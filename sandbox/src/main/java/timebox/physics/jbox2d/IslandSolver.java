package timebox.physics.jbox2d;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Island;
import org.jbox2d.dynamics.Profile;
import org.jbox2d.dynamics.SolverData;
import org.jbox2d.dynamics.TimeStep;
import org.jbox2d.dynamics.joints.Joint;

/**
 * Moves one island, which is a group of bodies that touch or are joined, through one step. It does what JBox2D's
 * {@code Island} does, to the same bits, and its joints are JBox2D's own. It is quicker because a body keeps its numbers
 * together, with its sine and cosine ({@link SolverBody}), and because of the order of the contacts ({@link ContactOrder}).
 */
final class IslandSolver extends Island {
    private final BooleanSupplier sceneListens;
    private final ContactOrder contactOrder = new ContactOrder();
    private final WorldManifold inWorld = new WorldManifold();
    private final Transform placeOfA = new Transform();
    private final Transform placeOfB = new Transform();
    private final SolverData forJoints = new SolverData();
    private final ContactImpulse impulse = new ContactImpulse();
    private SolverBody[] bodies = new SolverBody[0];

    // Both are in the order of solving.
    private ContactConstraint[] contacts = new ContactConstraint[0];
    private OverlapConstraint[] overlaps = new OverlapConstraint[0];

    IslandSolver(BooleanSupplier sceneListens) {
        this.sceneListens = sceneListens;
    }

    @Override
    public void add(Joint joint) {
        if (!(joint instanceof IslandLink)) {
            super.add(joint);
        }
    }

    @Override
    public void solve(Profile profile, TimeStep step, Vec2 gravity, boolean allowSleep) {
        bodies = atLeast(m_bodyCount, bodies, SolverBody::new);
        contacts = atLeast(m_contactCount, contacts, ContactConstraint::new);
        overlaps = atLeast(m_contactCount, overlaps, OverlapConstraint::new);
        forJoints.step = step;
        forJoints.positions = m_positions;
        forJoints.velocities = m_velocities;

        for (int i = 0; i < m_bodyCount; i++) {
            accelerate(m_bodies[i], step.dt, gravity, bodies[i]);
        }
        int[] places = contactOrder.places(m_contacts, m_contactCount, bodies);
        for (int i = 0; i < m_contactCount; i++) {
            if (i % Prefetch.BATCH == 0) {
                Prefetch.contacts(m_contacts, i, Math.min(i + Prefetch.BATCH, m_contactCount));
            }
            prepare((WorldContact) m_contacts[i], places[i], step);
        }
        solveVelocities(step);
        for (int i = 0; i < m_bodyCount; i++) {
            move(bodies[i], step.dt);
        }
        boolean settled = false;
        for (int pass = 0; pass < step.positionIterations && !settled; pass++) {
            settled = solvePositions();
        }
        for (int i = 0; i < m_bodyCount; i++) {
            bodies[i].write(m_bodies[i]);
        }
        reportImpulses(places);
        if (allowSleep) {
            sleepIfStill(step.dt, settled);
        }
    }

    private static <T> T[] atLeast(int count, T[] old, Supplier<T> maker) {
        if (old.length >= count) {
            return old;
        }
        T[] longer = Arrays.copyOf(old, count + old.length / 2);
        Arrays.setAll(longer, i -> maker.get());
        return longer;
    }

    /** Applies gravity, forces and damping. */
    private static void accelerate(Body body, float seconds, Vec2 gravity, SolverBody solving) {
        body.m_sweep.c0.set(body.m_sweep.c);
        body.m_sweep.a0 = body.m_sweep.a;
        if (body.m_type == BodyType.DYNAMIC) {
            Vec2 speed = body.m_linearVelocity; // JBox2D changes the body's own vector too, and a joint may read it.
            speed.x += seconds * (body.m_gravityScale * gravity.x + body.m_invMass * body.m_force.x);
            speed.y += seconds * (body.m_gravityScale * gravity.y + body.m_invMass * body.m_force.y);
            speed.mulLocal(MathUtils.clamp(1 - seconds * body.m_linearDamping, 0, 1));
        }
        solving.read(body);
        if (body.m_type == BodyType.DYNAMIC) {
            solving.spin += seconds * body.m_invI * body.m_torque;
            solving.spin *= MathUtils.clamp(1 - seconds * body.m_angularDamping, 0, 1);
        }
    }

    private void prepare(WorldContact contact, int place, TimeStep step) {
        SolverBody a = bodies[contact.bodyA.m_islandIndex];
        SolverBody b = bodies[contact.bodyB.m_islandIndex];
        float radiusA = contact.m_fixtureA.m_shape.m_radius;
        float radiusB = contact.m_fixtureB.m_shape.m_radius;
        inWorld.initialize(contact.m_manifold, a.place(placeOfA), radiusA, b.place(placeOfB), radiusB);
        contacts[place].prepare(contact, a, b, step, inWorld);
        overlaps[place].prepare(contact, a, b);
    }

    private void solveVelocities(TimeStep step) {
        for (int i = 0; i < m_contactCount && step.warmStarting; i++) {
            contacts[i].warmStart();
        }
        allJoints(joint -> {
            joint.initVelocityConstraints(forJoints);
            return true;
        });
        for (int pass = 0; pass < step.velocityIterations; pass++) {
            allJoints(joint -> {
                joint.solveVelocityConstraints(forJoints);
                return true;
            });
            for (int i = 0; i < m_contactCount; i++) {
                contacts[i].solve();
            }
        }
        for (int i = 0; i < m_contactCount; i++) {
            contacts[i].storeImpulses();
        }
    }

    /** Runs the work on every joint, with the bodies where JBox2D's joints expect them. Returns if it was true of all. */
    private boolean allJoints(Predicate<Joint> work) {
        if (m_jointCount == 0) {
            return true;
        }
        for (int i = 0; i < m_bodyCount; i++) {
            bodies[i].copyTo(m_positions[i], m_velocities[i]);
        }
        boolean all = true;
        for (int i = 0; i < m_jointCount; i++) {
            all &= work.test(m_joints[i]);
        }
        for (int i = 0; i < m_bodyCount; i++) {
            bodies[i].copyFrom(m_positions[i], m_velocities[i]);
        }
        return all;
    }

    /** Moves a body by its velocity, which is first held to JBox2D's limits. */
    private static void move(SolverBody body, float seconds) {
        float x = body.speedX * seconds;
        float y = body.speedY * seconds;
        if (x * x + y * y > Settings.maxTranslationSquared) {
            float share = Settings.maxTranslation / MathUtils.sqrt(x * x + y * y);
            body.speedX *= share;
            body.speedY *= share;
        }
        float turn = seconds * body.spin;
        if (turn * turn > Settings.maxRotationSquared) {
            body.spin *= Settings.maxRotation / Math.abs(turn);
        }
        body.x += seconds * body.speedX;
        body.y += seconds * body.speedY;
        body.angle += seconds * body.spin;
    }

    /** Returns whether every overlap and every joint's error was small already. */
    private boolean solvePositions() {
        float smallestGap = 0;
        for (int i = 0; i < m_contactCount; i++) {
            smallestGap = MathUtils.min(smallestGap, overlaps[i].solve());
        }
        boolean jointsSettled = allJoints(joint -> joint.solvePositionConstraints(forJoints));
        return jointsSettled && smallestGap >= -3 * Settings.linearSlop;
    }

    private void reportImpulses(int[] places) {
        if (sceneListens.getAsBoolean()) {
            for (int i = 0; i < m_contactCount; i++) {
                contacts[places[i]].describe(impulse);
                m_listener.postSolve(m_contacts[i], impulse);
            }
        }
    }

    /** An island sleeps as a whole, once all its bodies have been nearly still for long enough. */
    private void sleepIfStill(float seconds, boolean settled) {
        float shortest = Float.MAX_VALUE;
        for (int i = 0; i < m_bodyCount; i++) {
            Body body = m_bodies[i];
            if (body.m_type != BodyType.STATIC) {
                body.m_sleepTime = staysAwake(body) ? 0 : body.m_sleepTime + seconds;
                shortest = MathUtils.min(shortest, body.m_sleepTime);
            }
        }
        if (settled && shortest >= Settings.timeToSleep) {
            for (int i = 0; i < m_bodyCount; i++) {
                m_bodies[i].setAwake(false);
            }
        }
    }

    private static boolean staysAwake(Body body) {
        float spin = body.m_angularVelocity;
        return !body.isSleepingAllowed()
                || spin * spin > Settings.angularSleepTolerance * Settings.angularSleepTolerance
                || body.m_linearVelocity.lengthSquared()
                        > Settings.linearSleepTolerance * Settings.linearSleepTolerance;
    }
}
