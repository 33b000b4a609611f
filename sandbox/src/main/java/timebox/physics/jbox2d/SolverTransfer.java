package timebox.physics.jbox2d;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.ManifoldPoint;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.ShapeType;
import org.jbox2d.common.Mat22;
import org.jbox2d.common.Mat33;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Sweep;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.common.Vec3;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.LimitState;
import timebox.physics.state.SolverState;

/**
 * Copies the solver's hidden state from a world to the bytes of a {@link SolverState}, or back. The same code runs in
 * both directions (see {@link SymmetricCodec}), so the order of its calls is the layout of those bytes.
 */
public final class SolverTransfer {
    private static final float STEP = 1f / 60;
    private static final int MOST_PROXIES = 1 << 22;
    private static final List<Manifold.ManifoldType> TYPES = List.of(Manifold.ManifoldType.values());

    /** Stands for a manifold's type where only its impulses follow. Format 1 never has it. */
    private static final int POINTS_LEFT_OUT = TYPES.size();

    private final ExactWorld world;
    private final SymmetricCodec codec;
    private final Collection<Body> bodies;
    private final Collection<Joint> joints;
    private final ContactListBuilder lists;
    private final ManifoldFinder manifolds = new ManifoldFinder();

    // Scratch values for guessing a fixture's boxes.
    private final Transform before = new Transform();
    private final AABB swept = new AABB();
    private final AABB now = new AABB();

    private SolverTransfer(ExactWorld world, Collection<Body> bodies, Collection<Joint> joints, SymmetricCodec codec) {
        this.world = world;
        this.codec = codec;
        this.bodies = bodies;
        this.joints = joints;
        lists = new ContactListBuilder(world);
    }

    /** Returns the hidden state of a world, given its bodies and joints oldest first. */
    public static SolverState save(
            long fingerprint, ExactWorld world, Collection<Body> bodies, Collection<Joint> joints) {
        SymmetricCodec codec = SymmetricCodec.writing(30 * world.getBodyCount() + 14 * world.getContactCount());
        new SolverTransfer(world, bodies, joints, codec).run();
        return new SolverState(fingerprint, codec.bytes(), codec.rowLengths());
    }

    /** Puts the bytes of what {@link #save} returned into a world that has the same visible state. */
    public static void restore(ExactWorld world, Collection<Body> bodies, Collection<Joint> joints, byte[] bytes) {
        new SolverTransfer(world, bodies, joints, SymmetricCodec.reading(bytes)).run();
    }

    /** Visits each thing as few times as it can, since a large world does not fit in the processor's cache. */
    private void run() {
        if (codec.isReading()) {
            Proxies.clear(world);
        }
        for (Body body : bodies) {
            sweep(body);
            for (Fixture fixture : Attachments.fixturesOf(body)) {
                shape(fixture);
                proxyIds(fixture);
                boxes(fixture);
            }
            codec.endRow();
        }
        int contacts = codec.count(world.getContactCount());
        codec.endRow();
        codec.endRow(); // An empty row parts the bodies from the contacts.
        if (codec.isReading()) {
            makeContacts(contacts);
        } else {
            writeContacts();
        }
        movedProxies();
        bodies.forEach(this::sleepAndForces);
        for (Joint joint : joints) {
            JointFields.of(joint.getType()).hidden().forEach(field -> jointValue(joint, field));
        }
        world.setHasNewFixtures(codec.flag(world.hasNewFixtures()));
        PrivateFields.set(PrivateFields.INVERSE_LAST_STEP, world, codec.real((Float)
                PrivateFields.get(PrivateFields.INVERSE_LAST_STEP, world)));
    }

    private void sweep(Body body) {
        Sweep sweep = body.m_sweep;
        body.m_xf.q.s = codec.real(body.m_xf.q.s, MathUtils.sin(sweep.a));
        body.m_xf.q.c = codec.real(body.m_xf.q.c, MathUtils.cos(sweep.a));
        codec.vector(sweep.c, Transform.mul(body.m_xf, sweep.localCenter));
        codec.vector(sweep.c0, sweep.c.sub(body.m_linearVelocity.mul(STEP)));
        sweep.a0 = codec.real(sweep.a0, sweep.a - body.m_angularVelocity * STEP);
    }

    /** Copies a shape's radius, centroid and normals. JBox2D computes them in several ways, which round differently. */
    private void shape(Fixture fixture) {
        if (fixture.getType() != ShapeType.CIRCLE) {
            fixture.m_shape.m_radius = codec.real(fixture.m_shape.m_radius, Settings.polygonRadius);
        }
        if (fixture.m_shape instanceof PolygonShape polygon) {
            codec.vector(polygon.m_centroid, Shapes.centroid(polygon));
            for (int side = 0; side < polygon.m_count; side++) {
                codec.vector(polygon.m_normals[side], Shapes.normal(polygon, side));
            }
        }
    }

    private void proxyIds(Fixture fixture) {
        if (!codec.isReading()) {
            for (int child = 0; child < fixture.m_proxyCount; child++) {
                codec.whole(PrivateFields.proxyId(fixture, child));
            }
        } else {
            world.grid()
                    .withProxyIds(
                            () -> Objects.checkIndex(codec.whole(0), MOST_PROXIES), () -> Proxies.make(world, fixture));
        }
    }

    private void boxes(Fixture fixture) {
        fixture.m_body.m_sweep.getTransform(before, 0);
        for (int child = 0; child < fixture.m_proxyCount; child++) {
            fixture.m_shape.computeAABB(swept, before, child);
            fixture.m_shape.computeAABB(now, fixture.m_body.m_xf, child);
            swept.combine(now);
            box(fixture.getAABB(child), swept);
            int id = PrivateFields.proxyId(fixture, child);
            box(world.grid().getFatAABB(id), swept);
            if (codec.isReading()) {
                world.grid().fatBoxChanged(id);
                lists.addProxy(id, fixture, child);
            }
        }
    }

    private void box(AABB box, AABB guess) {
        codec.vector(box.lowerBound, guess.lowerBound);
        codec.vector(box.upperBound, guess.upperBound);
    }

    /** Writes the contacts newest first, as JBox2D lists them. */
    private void writeContacts() {
        for (Contact contact = world.getContactList(); contact != null; contact = contact.m_next) {
            codec.whole(PrivateFields.proxyId(contact.m_fixtureA, contact.m_indexA));
            codec.whole(PrivateFields.proxyId(contact.m_fixtureB, contact.m_indexB));
            contact((WorldContact) contact);
            codec.endRow();
        }
    }

    private void makeContacts(int count) {
        for (int made = 0; made < count; made++) {
            contact((WorldContact) lists.append(codec.whole(0), codec.whole(0)));
        }
        lists.finish();
    }

    private void contact(WorldContact contact) {
        Fixture a = contact.m_fixtureA;
        Fixture b = contact.m_fixtureB;
        contact.m_flags = codec.whole(contact.m_flags);
        contact.m_friction = codec.real(contact.m_friction, Contact.mixFriction(a.m_friction, b.m_friction));
        contact.m_restitution =
                codec.real(contact.m_restitution, Contact.mixRestitution(a.m_restitution, b.m_restitution));
        contact.m_tangentSpeed = codec.real(contact.m_tangentSpeed);
        Manifold manifold = contact.m_manifold;
        manifold.pointCount = codec.whole(manifold.pointCount);
        if (manifold.pointCount == 0) {
            return; // The rest is whatever the pooled contact last held.
        }
        int type = codec.whole(
                codec.isReading() || manifolds.canFind(contact) ? POINTS_LEFT_OUT : TYPES.indexOf(manifold.type));
        if (type == POINTS_LEFT_OUT) {
            impulses(contact);
        } else {
            manifold.type = TYPES.get(type);
            points(manifold);
        }
    }

    private void impulses(WorldContact contact) {
        Manifold manifold = contact.m_manifold;
        int count = manifold.pointCount;
        if (codec.isReading()) {
            manifolds.find(contact, manifold);
        }
        if (manifold.pointCount != count) {
            throw new IllegalStateException("a saved contact has other points than its shapes give");
        }
        for (int i = 0; i < count; i++) {
            manifold.points[i].normalImpulse = codec.real(manifold.points[i].normalImpulse);
            manifold.points[i].tangentImpulse = codec.real(manifold.points[i].tangentImpulse);
        }
    }

    private void points(Manifold manifold) {
        if (manifold.type != Manifold.ManifoldType.CIRCLES) {
            codec.vector(manifold.localNormal);
        }
        codec.vector(manifold.localPoint);
        for (int i = 0; i < manifold.pointCount; i++) {
            ManifoldPoint point = manifold.points[i];
            codec.vector(point.localPoint);
            point.normalImpulse = codec.real(point.normalImpulse);
            point.tangentImpulse = codec.real(point.tangentImpulse);
            int features = codec.whole(point.id.indexA << 24
                    | (point.id.indexB & 0xFF) << 16
                    | (point.id.typeA & 0xFF) << 8
                    | (point.id.typeB & 0xFF));
            point.id.indexA = (byte) (features >> 24);
            point.id.indexB = (byte) (features >> 16);
            point.id.typeA = (byte) (features >> 8);
            point.id.typeB = (byte) features;
        }
    }

    private void movedProxies() {
        int[] present = codec.isReading() ? new int[0] : Proxies.moved(world);
        int[] moved = Arrays.copyOf(present, codec.count(present.length));
        for (int i = 0; i < moved.length; i++) {
            moved[i] = codec.whole(moved[i]);
            world.grid().getUserData(moved[i]); // Refuses an id that is not in use.
        }
        Proxies.setMoved(world, moved);
    }

    private void sleepAndForces(Body body) {
        body.m_flags = (body.m_flags & ~Body.e_awakeFlag) | (codec.flag(body.isAwake()) ? Body.e_awakeFlag : 0);
        body.m_sleepTime = codec.real(body.m_sleepTime);
        codec.vector(body.m_force);
        body.m_torque = codec.real(body.m_torque);
    }

    private void jointValue(Joint joint, Field field) {
        Object value = PrivateFields.get(field, joint);
        if (value instanceof Float number) {
            PrivateFields.set(field, joint, codec.real(number));
        } else if (value instanceof Vec2 vector) {
            codec.vector(vector);
        } else if (value instanceof Vec3 vector) {
            vector3(vector);
        } else if (value instanceof Mat22 matrix) {
            List.of(matrix.ex, matrix.ey).forEach(codec::vector);
        } else if (value instanceof Mat33 matrix) {
            List.of(matrix.ex, matrix.ey, matrix.ez).forEach(this::vector3);
        } else {
            PrivateFields.set(field, joint, constant((LimitState) value, LimitState.values()));
        }
    }

    private void vector3(Vec3 vector) {
        vector.set(codec.real(vector.x), codec.real(vector.y), codec.real(vector.z));
    }

    private <E> E constant(E value, E[] constants) {
        return constants[codec.whole(Arrays.asList(constants).indexOf(value))];
    }
}
