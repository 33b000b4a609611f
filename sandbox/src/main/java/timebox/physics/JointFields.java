package timebox.physics;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jbox2d.common.Mat22;
import org.jbox2d.common.Mat33;
import org.jbox2d.common.Vec2;
import org.jbox2d.common.Vec3;
import org.jbox2d.dynamics.joints.ConstantVolumeJoint;
import org.jbox2d.dynamics.joints.DistanceJoint;
import org.jbox2d.dynamics.joints.FrictionJoint;
import org.jbox2d.dynamics.joints.GearJoint;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointType;
import org.jbox2d.dynamics.joints.LimitState;
import org.jbox2d.dynamics.joints.MouseJoint;
import org.jbox2d.dynamics.joints.PrismaticJoint;
import org.jbox2d.dynamics.joints.PulleyJoint;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.jbox2d.dynamics.joints.RopeJoint;
import org.jbox2d.dynamics.joints.WeldJoint;
import org.jbox2d.dynamics.joints.WheelJoint;
import timebox.physics.state.PhysicsException;

/**
 * The fields of each joint class, split into the settings that a save shows and the rest, which are the solver's.
 * The rest includes scratch values, because {@code getReactionForce} reads them.
 */
record JointFields(Map<String, Field> settings, List<Field> hidden) {
    private static final Set<Class<?>> VALUES =
            Set.of(float.class, boolean.class, LimitState.class, Vec2.class, Vec3.class, Mat22.class, Mat33.class);
    private static final String ANCHORS = "localAnchorA localAnchorB ";
    private static final String SPRING = " frequencyHz dampingRatio";
    private static final String MOTOR = " enableMotor motorSpeed";

    private static final Map<JointType, JointFields> BY_TYPE = Map.ofEntries(
            entry(
                    JointType.REVOLUTE,
                    RevoluteJoint.class,
                    ANCHORS + "referenceAngle enableLimit lowerAngle upperAngle" + MOTOR + " maxMotorTorque"),
            entry(
                    JointType.PRISMATIC,
                    PrismaticJoint.class,
                    ANCHORS + "localXAxisA localYAxisA referenceAngle enableLimit lowerTranslation upperTranslation"
                            + MOTOR + " maxMotorForce"),
            entry(JointType.DISTANCE, DistanceJoint.class, ANCHORS + "length" + SPRING),
            entry(
                    JointType.PULLEY,
                    PulleyJoint.class,
                    ANCHORS + "groundAnchorA groundAnchorB lengthA lengthB constant ratio"),
            entry(JointType.MOUSE, MouseJoint.class, "targetA localAnchorB maxForce" + SPRING),
            entry(
                    JointType.GEAR,
                    GearJoint.class,
                    ANCHORS
                            + "localAnchorC localAnchorD localAxisC localAxisD referenceAngleA referenceAngleB constant ratio"),
            entry(
                    JointType.WHEEL,
                    WheelJoint.class,
                    ANCHORS + "localXAxisA localYAxisA" + MOTOR + " maxMotorTorque" + SPRING),
            entry(JointType.WELD, WeldJoint.class, ANCHORS + "referenceAngle" + SPRING),
            entry(JointType.FRICTION, FrictionJoint.class, ANCHORS + "maxForce maxTorque"),
            entry(JointType.ROPE, RopeJoint.class, ANCHORS + "maxLength"),
            entry(JointType.CONSTANT_VOLUME, ConstantVolumeJoint.class, "targetVolume"));

    static JointFields of(JointType type) {
        JointFields fields = BY_TYPE.get(type);
        if (fields == null) {
            throw new PhysicsException("There is no joint of type " + type + ".");
        }
        return fields;
    }

    /** Returns the fields that hold numbers, in a fixed order; reflection promises none. */
    private static List<Field> valuesOf(Class<?> owner) {
        return Arrays.stream(owner.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()) && VALUES.contains(field.getType()))
                .map(field -> Internals.field(owner, field.getName()))
                .sorted(Comparator.comparing(Field::getName))
                .toList();
    }

    private static Map.Entry<JointType, JointFields> entry(JointType type, Class<? extends Joint> owner, String names) {
        Map<String, Field> hidden = new LinkedHashMap<>();
        valuesOf(owner).forEach(field -> hidden.put(field.getName().replace("m_", ""), field));
        Map<String, Field> settings = new LinkedHashMap<>();
        settings.put("collideConnected", Internals.field(Joint.class, "m_collideConnected"));
        Pattern.compile(" ")
                .splitAsStream(names)
                .forEach(name -> settings.put(name, Objects.requireNonNull(hidden.remove(name), name)));
        return Map.entry(type, new JointFields(settings, List.copyOf(hidden.values())));
    }
}
