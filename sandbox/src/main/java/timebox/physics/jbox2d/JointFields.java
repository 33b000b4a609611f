package timebox.physics.jbox2d;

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
import timebox.physics.state.Point;

/**
 * The fields of each joint class, split into the settings that a save shows and the rest, which are the solver's.
 * The rest includes scratch values, because {@code getReactionForce} reads them.
 */
public record JointFields(Map<String, Field> settings, List<Field> hidden) {
    /** The name of the one setting that may be absent. */
    public static final String USER_DATA = "userData";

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

    public static JointFields of(JointType type) {
        JointFields fields = BY_TYPE.get(type);
        if (fields == null) {
            throw new PhysicsException("There is no joint of type " + type + ".");
        }
        return fields;
    }

    /** Returns the names of a joint type's settings, each with its type: Float, Boolean, Point or String. */
    public static Map<String, Class<?>> settingTypes(JointType type) {
        Map<String, Class<?>> types = new LinkedHashMap<>();
        of(type).settings()
                .forEach((name, field) -> types.put(
                        name,
                        field.getType() == Vec2.class
                                ? Point.class
                                : field.getType() == float.class ? Float.class : Boolean.class));
        types.put(USER_DATA, String.class);
        return types;
    }

    /** Returns one of a joint's settings that is a point. */
    public static Point point(Joint joint, String setting) {
        return Point.of((Vec2) PrivateFields.get(
                Objects.requireNonNull(of(joint.getType()).settings().get(setting)), joint));
    }

    /**
     * Returns the fields that hold numbers. They are sorted by name, because reflection lists them in no fixed order.
     */
    private static List<Field> valuesOf(Class<?> owner) {
        return Arrays.stream(owner.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()) && VALUES.contains(field.getType()))
                .map(field -> PrivateFields.field(owner, field.getName()))
                .sorted(Comparator.comparing(Field::getName))
                .toList();
    }

    private static Map.Entry<JointType, JointFields> entry(JointType type, Class<? extends Joint> owner, String names) {
        Map<String, Field> hidden = new LinkedHashMap<>();
        valuesOf(owner).forEach(field -> hidden.put(field.getName().replace("m_", ""), field));
        Map<String, Field> settings = new LinkedHashMap<>();
        settings.put("collideConnected", PrivateFields.field(Joint.class, "m_collideConnected"));
        Pattern.compile(" ")
                .splitAsStream(names)
                .forEach(name -> settings.put(name, Objects.requireNonNull(hidden.remove(name), name)));
        return Map.entry(type, new JointFields(settings, List.copyOf(hidden.values())));
    }
}
