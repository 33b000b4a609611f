package timebox.physics.jbox2d;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jbox2d.collision.broadphase.BroadPhase;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.FixtureProxy;
import org.jbox2d.dynamics.TimeStep;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.RopeJoint;
import org.jspecify.annotations.Nullable;

/** Reflection on the private fields of JBox2D 2.2.1.1. */
public final class PrivateFields {
    public static final Field BODY_LIST = field(World.class, "m_bodyList");
    public static final Field JOINT_LIST = field(World.class, "m_jointList");
    static final Field CONTACT_KINDS = field(World.class, "contactStacks");
    static final Field INVERSE_LAST_STEP = field(World.class, "m_inv_dt0");

    // This is read for every shape in every step, where a Field would be too slow.
    private static final VarHandle PROXY_ID = handle(field(FixtureProxy.class, "proxyId"));

    static final Field PROXY_COUNT = field(BroadPhase.class, "m_proxyCount");
    static final Field MOVE_BUFFER = field(BroadPhase.class, "m_moveBuffer");
    static final Field MOVE_COUNT = field(BroadPhase.class, "m_moveCount");
    public static final Field ROPE_LENGTH = field(RopeJoint.class, "m_length");

    private static final MethodHandle SOLVE_TOI = findSolveToi();

    private PrivateFields() {}

    static int proxyId(Fixture fixture, int child) {
        return (int) PROXY_ID.get(fixture.m_proxies[child]);
    }

    /** Runs JBox2D's continuous pass, which is a private method. */
    static void solveToi(World world, TimeStep step) {
        try {
            SOLVE_TOI.invokeExact(world, step);
        } catch (Throwable thrown) {
            ExceptionUtils.rethrow(thrown);
        }
    }

    private static MethodHandle findSolveToi() {
        try {
            return MethodHandles.privateLookupIn(World.class, MethodHandles.lookup())
                    .findVirtual(World.class, "solveTOI", MethodType.methodType(void.class, TimeStep.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Timebox needs JBox2D 2.2.1.1", e);
        }
    }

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
