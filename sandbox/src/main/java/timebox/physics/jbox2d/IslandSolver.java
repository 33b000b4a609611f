package timebox.physics.jbox2d;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Island;
import org.jbox2d.dynamics.Profile;
import org.jbox2d.dynamics.SolverData;
import org.jbox2d.dynamics.TimeStep;
import org.jbox2d.dynamics.contacts.Contact;

/**
 * Moves one island, which is a group of bodies that touch or are joined, through one step. It does what JBox2D's
 * {@code Island} does, to the same bits, and its joints are JBox2D's own. It is quicker because a body keeps its sine and
 * cosine ({@link SolverBody}), and because of the order of the contacts ({@link ContactOrder}).
 */
final class IslandSolver extends Island {
    private final BooleanSupplier sceneListens;
    private final ContactOrder contactOrder = new ContactOrder();
    private final OverlapSolver overlaps = new OverlapSolver();
    private final WorldManifold scratch = new WorldManifold();
    private final SolverData forJoints = new SolverData();
    private final ContactImpulse impulse = new ContactImpulse();
    private SolverBody[] bodies = new SolverBody[0];
    private ContactConstraint[] contacts = new ContactConstraint[0];

    IslandSolver(BooleanSupplier sceneListens) {
        this.sceneListens = sceneListens;
    }

    @Override
    public void solve(Profile profile, TimeStep step, Vec2 gravity, boolean allowSleep) {
        makeRoom();
        for (int i = 0; i < m_bodyCount; i++) {
            begin(m_bodies[i], bodies[i], step.dt, gravity);
        }
        for (int i = 0; i < m_contactCount; i++) {
            Contact contact = m_contacts[i];
            SolverBody a = bodies[contact.m_fixtureA.m_body.m_islandIndex];
            SolverBody b = bodies[contact.m_fixtureB.m_body.m_islandIndex];
            contacts[i].prepare(contact, a, b, step, scratch);
        }
        forJoints.step = step;
        forJoints.positions = m_positions;
        forJoints.velocities = m_velocities;

        int[] order = contactOrder.of(contacts, m_contactCount);
        solveVelocities(step, order);
        for (int i = 0; i < m_bodyCount; i++) {
            move(bodies[i], step.dt);
        }
        boolean settled = false;
        for (int pass = 0; pass < step.positionIterations && !settled; pass++) {
            settled = solvePositions(order);
        }
        for (int i = 0; i < m_bodyCount; i++) {
            bodies[i].write(m_bodies[i]);
        }
        reportImpulses();
        if (allowSleep) {
            sleepIfStill(step.dt, settled);
        }
    }

    private void makeRoom() {
        int oldBodies = bodies.length;
        if (oldBodies < m_bodyCount) {
            bodies = Arrays.copyOf(bodies, m_positions.length);
            for (int i = oldBodies; i < bodies.length; i++) {
                bodies[i] = new SolverBody(m_positions[i], m_velocities[i]);
            }
        }
        int oldContacts = contacts.length;
        if (oldContacts < m_contactCount) {
            contacts = Arrays.copyOf(contacts, m_contactCount + oldContacts / 2);
            for (int i = oldContacts; i < contacts.length; i++) {
                contacts[i] = new ContactConstraint();
            }
        }
    }

    /** Applies gravity, forces and damping. */
    private static void begin(Body body, SolverBody solving, float seconds, Vec2 gravity) {
        body.m_sweep.c0.set(body.m_sweep.c);
        body.m_sweep.a0 = body.m_sweep.a;
        solving.read(body);
        if (body.m_type == BodyType.DYNAMIC) {
            Vec2 speed = solving.velocity.v;
            speed.x += seconds * (body.m_gravityScale * gravity.x + body.m_invMass * body.m_force.x);
            speed.y += seconds * (body.m_gravityScale * gravity.y + body.m_invMass * body.m_force.y);
            speed.mulLocal(MathUtils.clamp(1 - seconds * body.m_linearDamping, 0, 1));
            solving.velocity.w += seconds * body.m_invI * body.m_torque;
            solving.velocity.w *= MathUtils.clamp(1 - seconds * body.m_angularDamping, 0, 1);
            body.m_linearVelocity.set(speed); // JBox2D changes the body's own vector, and a joint may read it.
        }
    }

    private void solveVelocities(TimeStep step, int[] order) {
        for (int i = 0; i < m_contactCount && step.warmStarting; i++) {
            contacts[order[i]].warmStart();
        }
        for (int i = 0; i < m_jointCount; i++) {
            m_joints[i].initVelocityConstraints(forJoints);
        }
        for (int pass = 0; pass < step.velocityIterations; pass++) {
            for (int i = 0; i < m_jointCount; i++) {
                m_joints[i].solveVelocityConstraints(forJoints);
            }
            for (int i = 0; i < m_contactCount; i++) {
                contacts[order[i]].solve();
            }
        }
        for (int i = 0; i < m_contactCount; i++) {
            contacts[i].storeImpulses();
        }
    }

    /** Moves a body by its velocity, which is first held to JBox2D's limits. */
    private static void move(SolverBody body, float seconds) {
        Vec2 speed = body.velocity.v;
        float x = speed.x * seconds;
        float y = speed.y * seconds;
        if (x * x + y * y > Settings.maxTranslationSquared) {
            speed.mulLocal(Settings.maxTranslation / MathUtils.sqrt(x * x + y * y));
        }
        float turn = seconds * body.velocity.w;
        if (turn * turn > Settings.maxRotationSquared) {
            body.velocity.w *= Settings.maxRotation / Math.abs(turn);
        }
        body.position.c.addLocal(seconds * speed.x, seconds * speed.y);
        body.position.a += seconds * body.velocity.w;
    }

    /** Returns whether every overlap and every joint's error was small already. */
    private boolean solvePositions(int[] order) {
        float smallestGap = 0;
        for (int i = 0; i < m_contactCount; i++) {
            ContactConstraint contact = contacts[order[i]];
            smallestGap = MathUtils.min(smallestGap, overlaps.solve(contact.contact, contact.a, contact.b));
        }
        boolean settled = smallestGap >= -3 * Settings.linearSlop;
        for (int i = 0; i < m_jointCount; i++) {
            settled &= m_joints[i].solvePositionConstraints(forJoints);
        }
        return settled;
    }

    private void reportImpulses() {
        if (sceneListens.getAsBoolean()) {
            for (int i = 0; i < m_contactCount; i++) {
                contacts[i].describe(impulse);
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
