package timebox.physics;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jbox2d.collision.shapes.ShapeType;
import org.jbox2d.common.Settings;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.joints.ConstantVolumeJoint;
import org.jbox2d.dynamics.joints.GearJoint;
import org.jbox2d.dynamics.joints.GearJointDef;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.dynamics.joints.PrismaticJoint;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.jbox2d.dynamics.joints.RopeJoint;
import org.jbox2d.pooling.IWorldPool;
import org.jspecify.annotations.Nullable;
import timebox.physics.jbox2d.Attachments;
import timebox.physics.jbox2d.IslandLink;
import timebox.physics.jbox2d.PrivateFields;
import timebox.physics.state.PhysicsException;

/** Throws a clear error in each case where JBox2D would crash, corrupt itself or depend on stale memory. */
final class JBox2dGuards {
    private final Ids ids;
    private final WorldObserver observer;
    private final Set<GearJoint> gears = new LinkedHashSet<>();
    private final Set<ConstantVolumeJoint> blobs = new LinkedHashSet<>();
    private final Set<RopeJoint> ropes = new LinkedHashSet<>();
    private boolean toldOfRope;

    JBox2dGuards(Ids ids, WorldObserver observer) {
        this.ids = ids;
        this.observer = observer;
    }

    void checkMotion(Body body) {
        // Zero times a finite number is zero, and times any other is NaN.
        float place = 0 * body.m_xf.p.x * body.m_xf.p.y * body.m_sweep.a;
        float speed = 0 * body.m_linearVelocity.x * body.m_linearVelocity.y * body.m_angularVelocity;
        float push = 0 * body.m_force.x * body.m_force.y * body.m_torque;
        if (Float.isNaN(place + speed + push)) {
            String what = Float.isNaN(place) ? "position or angle" : Float.isNaN(speed) ? "velocity" : "force";
            throw new PhysicsException("Its " + what + " has become NaN or infinite. Look for a division by zero.")
                    .about("Body", ids.of(body));
        }
    }

    /**
     * Refuses a gear or a blob (a constant-volume joint) that would read stale memory. These joints use bodies that
     * they are not linked to, by an index that is right only if the solver is working on that body too.
     */
    void checkJoints() {
        for (GearJoint gear : gears) {
            for (Joint coupled : Attachments.jointsOf(gear)) {
                if (!ids.has(coupled)) {
                    throw about(
                            gear,
                            "This gear has outlived a joint that it couples, so it cannot be saved. Destroy the gear with that joint.");
                }
                if (gear.isActive() && !coupled.getBodyA().isActive()) {
                    throw about(
                            gear,
                            "This gear's frame, " + name(coupled.getBodyA())
                                    + ", is inactive, so no resume could be exact.");
                }
            }
        }
        for (ConstantVolumeJoint blob : blobs) {
            List<Body> members = Attachments.bodiesOf(blob);
            Optional<Body> inactive =
                    members.stream().filter(member -> !member.isActive()).findFirst();
            if (inactive.isPresent() && members.stream().anyMatch(Body::isActive)) {
                throw about(
                        blob,
                        "This blob's member " + name(inactive.get())
                                + " is inactive while others are not, so no resume could be exact.");
            }
            if (members.stream()
                            .filter(member -> member.m_type == BodyType.STATIC)
                            .count()
                    > 1) {
                throw about(
                        blob,
                        "This blob has more than one static member, so no resume could be exact. Pin it with joints instead.");
            }
        }
    }

    /** Returns the scratch objects that a rope leaks from JBox2D's pool, in each step in which its anchors coincide. */
    void repairPoolAfterRopes(IWorldPool pool) {
        for (RopeJoint rope : ropes) {
            if (rope.m_islandFlag
                    && !((Float) PrivateFields.get(PrivateFields.ROPE_LENGTH, rope) > Settings.linearSlop)) {
                pool.pushRot(2);
                pool.pushVec2(1);
                if (!toldOfRope) {
                    toldOfRope = true;
                    observer.notice("Joint \"" + ids.of(rope)
                            + "\": this rope's anchors coincide. Plain JBox2D would crash after 50 such steps.");
                }
            }
        }
    }

    void beforeContact(Fixture a, Fixture b) {
        if (isLine(a) && isLine(b)) {
            throw new PhysicsException("An edge or chain of " + name(a.m_body) + " has met one of " + name(b.m_body)
                    + ", and JBox2D cannot collide two lines. Give the moving body a polygon or a circle.");
        }
    }

    void beforeCreating(@Nullable String id, JointDef definition) {
        String joint = id == null ? "A new " + definition.type + " joint" : "Joint \"" + id + "\"";
        if (id != null && ids.joint(id).isPresent()) {
            throw new PhysicsException("Two joints have the id \"" + id + "\": a "
                    + ids.joint(id).get().getType() + " and a " + definition.type + ".");
        }
        if (definition.bodyA == null || definition.bodyB == null || definition.bodyA == definition.bodyB) {
            throw new PhysicsException(joint + " needs two different bodies, as bodyA and bodyB.");
        }
        if (!ids.bodies().contains(definition.bodyA) || !ids.bodies().contains(definition.bodyB)) {
            throw new PhysicsException(joint + " is attached to a body that was destroyed.");
        }
        if (definition instanceof GearJointDef gear && !(canBeGeared(gear.joint1) && canBeGeared(gear.joint2))) {
            throw new PhysicsException(
                    joint + " needs a living revolute or prismatic joint as each of joint1 and joint2.");
        }
    }

    void created(Joint joint) {
        if (joint instanceof GearJoint gear) {
            gears.add(gear);
        } else if (joint instanceof ConstantVolumeJoint blob) {
            blobs.add(blob);
        } else if (joint instanceof RopeJoint rope) {
            ropes.add(rope);
        }
    }

    void beforeDestroying(Body body) {
        String name = name(body); // Refuses a body that is gone already.
        for (ConstantVolumeJoint blob : blobs) {
            if (Attachments.bodiesOf(blob).contains(body)) {
                throw about(
                        blob,
                        "Destroying its member " + name + " would corrupt the world. Destroy this blob joint first.");
            }
        }
    }

    void beforeDestroying(Joint joint) {
        String id = ids.of(joint); // Refuses a joint that is gone already.
        for (ConstantVolumeJoint blob : blobs) {
            if (Attachments.jointsOf(blob).contains(joint)) {
                throw about(
                        blob,
                        "Destroying its edge \"" + id
                                + "\" would corrupt the world. Destroy this blob joint, and its edges go too.");
            }
        }
        gears.removeIf(joint::equals);
        blobs.removeIf(joint::equals);
        if (joint instanceof RopeJoint rope) {
            ropes.remove(rope);
        }
    }

    /**
     * Runs a step with all four bodies of each gear in one island. JBox2D joins a gear only to the {@code bodyB} of the
     * joints that it couples, and an island ends at a static body. The gear would then reach the {@code bodyA} beyond
     * it by an index from another island.
     */
    void withGearsWhole(Runnable step) {
        Deque<IslandLink> links = new ArrayDeque<>();
        for (GearJoint gear : gears) {
            for (Body driven : Attachments.bodiesOf(gear)) {
                for (Joint coupled : Attachments.jointsOf(gear)) {
                    if (gear.isActive()
                            && driven.m_type != BodyType.STATIC
                            && coupled.getBodyB().m_type == BodyType.STATIC
                            && !driven.equals(coupled.getBodyA())) {
                        links.push(new IslandLink(driven, coupled.getBodyA()));
                    }
                }
            }
        }
        try {
            step.run();
        } finally {
            links.forEach(IslandLink::remove);
        }
    }

    private boolean canBeGeared(@Nullable Joint joint) {
        return (joint instanceof RevoluteJoint || joint instanceof PrismaticJoint) && ids.has(joint);
    }

    private static boolean isLine(Fixture fixture) {
        return fixture.getType() == ShapeType.EDGE || fixture.getType() == ShapeType.CHAIN;
    }

    private String name(Body body) {
        return '"' + ids.of(body) + '"';
    }

    private PhysicsException about(Joint joint, String problem) {
        return new PhysicsException(problem).about("Joint", ids.of(joint));
    }
}
