package timebox.physics;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.joints.Joint;
import timebox.physics.jbox2d.Attachments;
import timebox.physics.jbox2d.JointFields;
import timebox.physics.jbox2d.PrivateFields;
import timebox.physics.state.JointState;
import timebox.physics.state.PhysicsException;
import timebox.physics.state.Point;

/** Reads the visible state of one joint. */
final class JointReader {
    private JointReader() {}

    static JointState read(Joint joint, Ids ids) {
        Map<String, Object> settings = new LinkedHashMap<>();
        try {
            JointFields.of(joint.getType()).settings().forEach((name, field) -> {
                Object value = PrivateFields.get(field, joint);
                if (value instanceof Float number && number.isNaN()) {
                    PhysicsException.requireFinite(name, number);
                }
                settings.put(name, value instanceof Vec2 vector ? Point.of(vector) : value);
            });
        } catch (PhysicsException e) {
            throw e.about("Joint", ids.of(joint));
        }
        if (joint.m_userData instanceof String text) {
            settings.put(JointFields.USER_DATA, text);
        }
        return new JointState(
                ids.of(joint),
                ids.orderOf(joint),
                joint.getType(),
                Attachments.bodiesOf(joint).stream().map(ids::of).toList(),
                Attachments.jointsOf(joint).stream().map(ids::of).toList(),
                settings);
    }
}
