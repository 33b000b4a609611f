package timebox.physics;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointEdge;
import org.jspecify.annotations.Nullable;

/** Brings a world to a visible state in place, so that the bodies, fixtures and joints that a scene holds stay valid. */
public final class WorldRestorer {
    private WorldRestorer() {}

    /** Keeps what has an id in the target, makes what is missing and destroys the rest. Listeners should be muted. */
    public static void restore(PhysicsWorld world, WorldState target) {
        Ids ids = world.ids();
        Proxies.dropAll(world);
        Map<String, JointState> joints =
                target.joints().stream().collect(Collectors.toMap(JointState::id, joint -> joint));
        destroyJoints(world, joint -> !hasSameLinks(joint, joints.get(ids.of(joint)), ids));
        Set<String> bodyIds = target.bodies().stream().map(BodyState::id).collect(Collectors.toSet());
        for (Body body : List.copyOf(ids.bodies())) {
            if (ids.bodies().contains(body) && !bodyIds.contains(ids.of(body))) {
                world.destroyBody(body);
            }
        }
        for (BodyState state : target.bodies()) {
            Body body = ids.body(state.id()).orElseGet(() -> Bodies.createBlank(world, state.id()));
            try {
                Bodies.write(body, state, ids);
            } catch (PhysicsException e) {
                throw e.about("Body", state.id());
            }
            ids.moveToEnd(body, state.order());
        }
        for (JointState state : target.joints()) {
            try {
                Joint joint = ids.joint(state.id()).orElseGet(() -> Joints.create(world, state));
                Joints.write(joint, state);
                ids.moveToEnd(joint, state.order());
            } catch (PhysicsException e) {
                throw e.about("Joint", state.id());
            }
        }
        relink(world);
        target.settings().applyTo(world);
        Proxies.makeAll(world);
        world.check();
    }

    /** Destroys the joints that match, newest first, so that a blob goes before its edges. */
    public static void destroyJoints(PhysicsWorld world, Predicate<Joint> unwanted) {
        List<Joint> doomed = world.ids().joints().stream().filter(unwanted).toList();
        for (int i = doomed.size() - 1; i >= 0; i--) {
            if (world.ids().has(doomed.get(i))) {
                world.destroyJoint(doomed.get(i));
            }
        }
    }

    /** Destroys bodies in bulk, which is quick only while no proxy waits in the move buffer. Restore the world next. */
    public static void destroyBodies(PhysicsWorld world, List<Body> bodies) {
        Proxies.setMoved(world);
        bodies.stream().filter(world.ids().bodies()::contains).forEach(world::destroyBody);
    }

    /**
     * Stands in for a {@link SolverState} that cannot be used: finds what touches what now, so that, with the listeners
     * muted, those pairs do not begin to touch in the next step.
     */
    public static void findContacts(PhysicsWorld world) {
        Proxies.dropAll(world);
        Proxies.makeAll(world);
        world.getContactManager().findNewContacts();
        world.getContactManager().collide();
    }

    private static boolean hasSameLinks(Joint joint, @Nullable JointState wanted, Ids ids) {
        return wanted != null
                && wanted.type() == joint.getType()
                && wanted.bodies()
                        .equals(Joints.bodiesOf(joint).stream().map(ids::of).toList())
                && wanted.joints()
                        .equals(Joints.jointsOf(joint).stream().map(ids::of).toList());
    }

    /** The solver walks the library's lists, which run from newest to oldest, so their order is part of the state. */
    private static void relink(PhysicsWorld world) {
        Body newestBody = null;
        for (Body body : world.ids().bodies()) {
            body.m_jointList = null;
            body.m_prev = null;
            body.m_next = newestBody;
            if (newestBody != null) {
                newestBody.m_prev = body;
            }
            newestBody = body;
        }
        Internals.set(Internals.BODY_LIST, world, newestBody);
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
        Internals.set(Internals.JOINT_LIST, world, newestJoint);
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
