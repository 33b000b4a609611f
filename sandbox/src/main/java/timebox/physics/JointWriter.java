package timebox.physics;

import java.util.List;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.joints.ConstantVolumeJointDef;
import org.jbox2d.dynamics.joints.DistanceJoint;
import org.jbox2d.dynamics.joints.DistanceJointDef;
import org.jbox2d.dynamics.joints.FrictionJointDef;
import org.jbox2d.dynamics.joints.GearJointDef;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.dynamics.joints.JointType;
import org.jbox2d.dynamics.joints.MouseJointDef;
import org.jbox2d.dynamics.joints.PrismaticJointDef;
import org.jbox2d.dynamics.joints.PulleyJointDef;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import org.jbox2d.dynamics.joints.RopeJointDef;
import org.jbox2d.dynamics.joints.WeldJointDef;
import org.jbox2d.dynamics.joints.WheelJointDef;
import timebox.physics.jbox2d.JointFields;
import timebox.physics.jbox2d.PrivateFields;
import timebox.physics.state.JointState;
import timebox.physics.state.PhysicsException;
import timebox.physics.state.Point;

/** Makes a joint, or overwrites its visible state. */
final class JointWriter {

    private JointWriter() {}

    /** Makes a joint with the right links, for {@link #write} to give its settings. */
    static Joint create(PhysicsWorld world, JointState state) {
        Ids ids = world.ids();
        List<Body> bodies = state.bodies().stream()
                .map(id -> ids.body(id).orElseThrow(() -> missing("body", id)))
                .toList();
        List<Joint> joints = state.joints().stream()
                .map(id -> ids.joint(id).orElseThrow(() -> missing("older joint", id)))
                .toList();
        JointDef definition = blank(state.type());
        if (definition instanceof ConstantVolumeJointDef blob) {
            if (bodies.size() < 3
                    || joints.size() != bodies.size()
                    || !joints.stream().allMatch(DistanceJoint.class::isInstance)) {
                throw new PhysicsException("A blob needs 3 or more bodies, and a distance joint for each.");
            }
            for (int i = 0; i < bodies.size(); i++) {
                blob.addBodyAndJoint(bodies.get(i), (DistanceJoint) joints.get(i));
            }
        } else if (bodies.size() != 2 || joints.size() != (definition instanceof GearJointDef ? 2 : 0)) {
            throw new PhysicsException("A joint needs 2 bodies, and only a gear needs 2 joints.");
        } else if (definition instanceof GearJointDef gear) {
            gear.joint1 = joints.get(0);
            gear.joint2 = joints.get(1);
        }
        definition.bodyA = bodies.get(0);
        definition.bodyB = bodies.get(1);
        return world.createJoint(state.id(), definition);
    }

    static void write(Joint joint, JointState state) {
        JointFields.of(joint.getType()).settings().forEach((name, field) -> {
            Object value = state.settings().get(name);
            if (value instanceof Point point) {
                ((Vec2) PrivateFields.get(field, joint)).set(point.toVec2());
            } else if (value != null) {
                PrivateFields.set(field, joint, value);
            }
        });
        joint.m_userData =
                BodyWriter.userData(BodyReader.textOf(state.settings().get(JointFields.USER_DATA)), joint.m_userData);
    }

    private static PhysicsException missing(String kind, String id) {
        return new PhysicsException("It needs \"" + id + "\", but there is no " + kind + " with that id.");
    }

    private static JointDef blank(JointType type) {
        return switch (type) {
            case REVOLUTE -> new RevoluteJointDef();
            case PRISMATIC -> new PrismaticJointDef();
            case DISTANCE -> new DistanceJointDef();
            case PULLEY -> new PulleyJointDef();
            case MOUSE -> new MouseJointDef();
            case GEAR -> new GearJointDef();
            case WHEEL -> new WheelJointDef();
            case WELD -> new WeldJointDef();
            case FRICTION -> new FrictionJointDef();
            case ROPE -> new RopeJointDef();
            case CONSTANT_VOLUME -> new ConstantVolumeJointDef();
            case UNKNOWN -> throw new PhysicsException("There is no joint of type UNKNOWN.");
        };
    }
}
