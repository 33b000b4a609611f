package timebox.physics.jbox2d;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import org.jbox2d.collision.broadphase.BroadPhase;
import org.jbox2d.dynamics.FixtureProxy;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.RopeJoint;
import org.jspecify.annotations.Nullable;

/** Reflection on the private fields of JBox2D 2.2.1.1. */
public final class PrivateFields {
    public static final Field BODY_LIST = field(World.class, "m_bodyList");
    public static final Field JOINT_LIST = field(World.class, "m_jointList");
    static final Field CONTACT_KINDS = field(World.class, "contactStacks");
    static final Field INVERSE_LAST_STEP = field(World.class, "m_inv_dt0");
    static final Field ISLAND = field(World.class, "island");

    // These are read for every contact of every step, where a Field would be too slow.
    static final VarHandle PROXY_ID = handle(field(FixtureProxy.class, "proxyId"));
    static final VarHandle PROXY_FIXTURE = handle(field(FixtureProxy.class, "fixture"));
    static final VarHandle PROXY_CHILD = handle(field(FixtureProxy.class, "childIndex"));

    static final Field PROXY_COUNT = field(BroadPhase.class, "m_proxyCount");
    static final Field MOVE_BUFFER = field(BroadPhase.class, "m_moveBuffer");
    static final Field MOVE_COUNT = field(BroadPhase.class, "m_moveCount");
    public static final Field ROPE_LENGTH = field(RopeJoint.class, "m_length");

    private PrivateFields() {}

    static Field field(Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new LinkageError("Timebox needs JBox2D 2.2.1.1", e);
        }
    }

    private static VarHandle handle(Field field) {
        try {
            return MethodHandles.privateLookupIn(field.getDeclaringClass(), MethodHandles.lookup())
                    .unreflectVarHandle(field);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.getName(), e);
        }
    }

    public static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.getName(), e);
        }
    }

    public static void set(Field field, Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.getName(), e);
        }
    }
}
