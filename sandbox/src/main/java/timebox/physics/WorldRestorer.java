package timebox.physics;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointEdge;
import org.jspecify.annotations.Nullable;
import timebox.physics.jbox2d.Attachments;
import timebox.physics.jbox2d.PrivateFields;
import timebox.physics.jbox2d.Proxies;
import timebox.physics.jbox2d.SolverTransfer;
import timebox.physics.state.BodyState;
import timebox.physics.state.JointState;
import timebox.physics.state.PhysicsException;
import timebox.physics.state.SolverState;
import timebox.physics.state.WorldState;

/**
 * Brings a world to a visible state in place, so that the bodies, fixtures and joints that a scene holds stay valid.
 */
public final class WorldRestorer {
    private WorldRestorer() {}

    /**
     * Keeps what has an id in the target, makes what is missing and destroys the rest. The listeners should be muted.
     *
     * @return whether the bodies had to be rearranged, so that their order may have changed
     */
    public static boolean restore(PhysicsWorld world, WorldState target) {
        Ids ids = world.ids();
        Map<String, JointState> joints =
                target.joints().stream().collect(Collectors.toMap(JointState::id, joint -> joint));
        destroyJoints(world, joint -> !hasSameLinks(joint, joints.get(ids.of(joint)), ids));
        boolean rearranged = !ids.hasExactly(target.bodies());
        if (rearranged) {
            arrangeBodies(world, target.bodies());
        }
        Proxies.clear(world);
        writeBodies(world, target.bodies());
        for (JointState state : target.joints()) {
            try {
                Joint joint = ids.joint(state.id()).orElseGet(() -> JointWriter.create(world, state));
                JointWriter.write(joint, state);
                ids.moveToEnd(joint, state.order());
            } catch (PhysicsException e) {
                throw e.about("Joint", state.id());
            }
        }
        relinkJoints(world);
        target.settings().applyTo(world);
        world.checkJoints();
        return rearranged;
    }

    /** Puts the solver's hidden state into the world if the world still fits it, and returns whether it did. */
    public static boolean restoreSolver(PhysicsWorld world, SolverState solver) {
        if (WorldReader.fingerprint(world) != solver.fingerprint()) {
            return false;
        }
        try {
            SolverTransfer.restore(world, world.ids().bodies(), world.ids().joints(), solver.bytes());
        } catch (RuntimeException e) {
            throw new PhysicsException(
                    "The solver's state is damaged. Delete \"solver\" from the save to load the rest.");
        }
        return true;
    }

    /** Destroys the joints that match, newest first, so that a blob goes before its edges. */
    public static void destroyJoints(PhysicsWorld world, Predicate<Joint> unwanted) {
        List<Joint> matching = world.ids().joints().stream().filter(unwanted).toList();
        for (int i = matching.size() - 1; i >= 0; i--) {
            if (world.ids().has(matching.get(i))) {
                world.destroyJoint(matching.get(i));
            }
        }
    }

    /**
     * Destroys many bodies at once. It first empties the broad phase's list of moved proxies, which JBox2D would search
     * for each body, so call {@link #restore} afterwards.
     */
    public static void destroyBodies(PhysicsWorld world, List<Body> bodies) {
        Proxies.setMoved(world);
        bodies.stream().filter(world.ids().bodies()::contains).forEach(world::destroyBody);
    }

    /**
     * Finds the contacts anew, for a load whose {@link SolverState} cannot be used. Call it with the listeners muted,
     * so that bodies which already touch are not reported as new contacts in the next step.
     */
    public static void findContacts(PhysicsWorld world) {
        Proxies.clear(world);
        world.ids().bodies().forEach(body -> Proxies.make(world, body));
        world.getContactManager().findNewContacts();
        world.getContactManager().collide();
    }

    private static boolean hasSameLinks(Joint joint, @Nullable JointState wanted, Ids ids) {
        return wanted != null
                && wanted.type() == joint.getType()
                && wanted.bodies()
                        .equals(Attachments.bodiesOf(joint).stream()
                                .map(ids::of)
                                .toList())
                && wanted.joints()
                        .equals(Attachments.jointsOf(joint).stream()
                                .map(ids::of)
                                .toList());
    }

    private static void arrangeBodies(PhysicsWorld world, List<BodyState> states) {
        Ids ids = world.ids();
        Set<String> wanted = states.stream().map(BodyState::id).collect(Collectors.toSet());
        destroyBodies(
                world,
                ids.bodies().stream()
                        .filter(body -> !wanted.contains(ids.of(body)))
                        .toList());
        for (BodyState state : states) {
            ids.moveToEnd(
                    ids.body(state.id()).orElseGet(() -> BodyWriter.createBlank(world, state.id())), state.order());
        }
    }

    /** Writes each body, and links JBox2D's list from newest to oldest. The solver's results depend on that order. */
    private static void writeBodies(PhysicsWorld world, List<BodyState> states) {
        Iterator<BodyState> inOrder = states.iterator();
        Body newest = null;
        for (Body body : world.ids().bodies()) {
            BodyState state = inOrder.next();
            try {
                BodyWriter.write(body, state, world.ids());
            } catch (PhysicsException e) {
                throw e.about("Body", state.id());
            }
            Proxies.make(world, body);
            body.m_prev = null;
            body.m_next = newest;
            if (newest != null) {
                newest.m_prev = body;
            }
            newest = body;
        }
        PrivateFields.set(PrivateFields.BODY_LIST, world, newest);
    }

    private static void relinkJoints(PhysicsWorld world) {
        for (Joint joint : world.ids().joints()) {
            joint.getBodyA().m_jointList = null;
            joint.getBodyB().m_jointList = null;
        }
        Joint newestJoint = null;
        for (Joint joint : world.ids().joints()) {
            joint.m_prev = null;
            joint.m_next = newestJoint;
            if (newestJoint != null) {
                newestJoint.m_prev = joint;
            }
            newestJoint = joint;
            link(joint.m_edgeA, joint.getBodyA());
            link(joint.m_edgeB, joint.getBodyB());
        }
        PrivateFields.set(PrivateFields.JOINT_LIST, world, newestJoint);
    }

    private static void link(JointEdge edge, Body body) {
        edge.prev = null;
        edge.next = body.m_jointList;
        if (edge.next != null) {
            edge.next.prev = edge;
        }
        body.m_jointList = edge;
    }
}
