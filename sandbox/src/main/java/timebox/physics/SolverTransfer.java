package timebox.physics;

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

/** The layout of a {@link SolverState}: copies it from a world to a blank tape, or from a full tape to a world. */
final class SolverTransfer {
    private static final float STEP = 1f / 60;
    private static final int MOST_PROXIES = 1 << 22;

    private final PhysicsWorld world;
    private final Tape tape;
    private final Collection<Body> bodies;
    private final ContactLists lists;

    // Scratch values for guessing a fixture's boxes.
    private final Transform before = new Transform();
    private final AABB swept = new AABB();
    private final AABB now = new AABB();

    SolverTransfer(PhysicsWorld world, Tape tape) {
        this.world = world;
        this.tape = tape;
        bodies = world.ids().bodies();
        lists = new ContactLists(world);
    }

    /** Visits each thing as few times as it can, since a large world does not fit in the processor's cache. */
    void run() {
        if (tape.isReading()) {
            Proxies.clear(world);
        }
        for (Body body : bodies) {
            sweep(body);
            for (Fixture fixture : Bodies.fixturesOf(body)) {
                shape(fixture);
                proxyIds(fixture);
                boxes(fixture);
            }
        }
        int contacts = tape.count(world.getContactCount());
        if (tape.isReading()) {
            makeContacts(contacts);
        } else {
            writeContacts();
        }
        movedProxies();
        bodies.forEach(this::sleepAndForces);
        for (Joint joint : world.ids().joints()) {
            JointFields.of(joint.getType()).hidden().forEach(field -> jointValue(joint, field));
        }
        world.setHasNewFixtures(tape.flag(world.hasNewFixtures()));
        Internals.set(Internals.INVERSE_LAST_STEP, world, tape.real((Float)
                Internals.get(Internals.INVERSE_LAST_STEP, world)));
    }

    private void sweep(Body body) {
        Sweep sweep = body.m_sweep;
        body.m_xf.q.s = tape.real(body.m_xf.q.s, MathUtils.sin(sweep.a));
        body.m_xf.q.c = tape.real(body.m_xf.q.c, MathUtils.cos(sweep.a));
        tape.vector(sweep.c, Transform.mul(body.m_xf, sweep.localCenter));
        tape.vector(sweep.c0, sweep.c.sub(body.m_linearVelocity.mul(STEP)));
        sweep.a0 = tape.real(sweep.a0, sweep.a - body.m_angularVelocity * STEP);
    }

    /** These follow from a polygon's points, but the library has several ways to work them out, which round apart. */
    private void shape(Fixture fixture) {
        if (fixture.getType() != ShapeType.CIRCLE) {
            fixture.m_shape.m_radius = tape.real(fixture.m_shape.m_radius, Settings.polygonRadius);
        }
        if (fixture.m_shape instanceof PolygonShape polygon) {
            tape.vector(polygon.m_centroid, Shapes.centroid(polygon));
            for (int side = 0; side < polygon.m_count; side++) {
                tape.vector(polygon.m_normals[side], Shapes.normal(polygon, side));
            }
        }
    }

    private void proxyIds(Fixture fixture) {
        if (!tape.isReading()) {
            for (int child = 0; child < fixture.m_proxyCount; child++) {
                tape.whole(Proxies.idOf(fixture, child));
            }
        } else {
            world.grid()
                    .dictatingIds(
                            () -> Objects.checkIndex(tape.whole(0), MOST_PROXIES), () -> Proxies.make(world, fixture));
        }
    }

    private void boxes(Fixture fixture) {
        fixture.m_body.m_sweep.getTransform(before, 0);
        for (int child = 0; child < fixture.m_proxyCount; child++) {
            fixture.m_shape.computeAABB(swept, before, child);
            fixture.m_shape.computeAABB(now, fixture.m_body.m_xf, child);
            swept.combine(now);
            box(fixture.getAABB(child), swept);
            int id = Proxies.idOf(fixture, child);
            box(world.grid().getFatAABB(id), swept);
            if (tape.isReading()) {
                world.grid().fatBoxChanged(id);
                lists.addProxy(id, fixture, child);
            }
        }
    }

    private void box(AABB box, AABB guess) {
        tape.vector(box.lowerBound, guess.lowerBound);
        tape.vector(box.upperBound, guess.upperBound);
    }

    /** Newest first, as the library lists them. */
    private void writeContacts() {
        for (Contact contact = world.getContactList(); contact != null; contact = contact.m_next) {
            tape.whole(Proxies.idOf(contact.m_fixtureA, contact.m_indexA));
            tape.whole(Proxies.idOf(contact.m_fixtureB, contact.m_indexB));
            contact(contact);
        }
    }

    private void makeContacts(int count) {
        for (int made = 0; made < count; made++) {
            contact(lists.append(tape.whole(0), tape.whole(0)));
        }
        lists.finish();
    }

    private void contact(Contact contact) {
        Fixture a = contact.m_fixtureA;
        Fixture b = contact.m_fixtureB;
        contact.m_flags = tape.whole(contact.m_flags);
        contact.m_friction = tape.real(contact.m_friction, Contact.mixFriction(a.m_friction, b.m_friction));
        contact.m_restitution =
                tape.real(contact.m_restitution, Contact.mixRestitution(a.m_restitution, b.m_restitution));
        contact.m_tangentSpeed = tape.real(contact.m_tangentSpeed);
        Manifold manifold = contact.m_manifold;
        manifold.pointCount = tape.whole(manifold.pointCount);
        if (manifold.pointCount == 0) {
            return; // The rest is whatever the pooled contact last held.
        }
        manifold.type = constant(manifold.type, Manifold.ManifoldType.values());
        if (manifold.type != Manifold.ManifoldType.CIRCLES) {
            tape.vector(manifold.localNormal);
        }
        tape.vector(manifold.localPoint);
        for (int i = 0; i < manifold.pointCount; i++) {
            ManifoldPoint point = manifold.points[i];
            tape.vector(point.localPoint);
            point.normalImpulse = tape.real(point.normalImpulse);
            point.tangentImpulse = tape.real(point.tangentImpulse);
            int features = tape.whole(point.id.indexA << 24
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
        int[] present = tape.isReading() ? new int[0] : Proxies.moved(world);
        int[] moved = Arrays.copyOf(present, tape.count(present.length));
        for (int i = 0; i < moved.length; i++) {
            moved[i] = tape.whole(moved[i]);
            world.grid().getUserData(moved[i]); // Refuses an id that is not in use.
        }
        Proxies.setMoved(world, moved);
    }

    private void sleepAndForces(Body body) {
        body.m_flags = (body.m_flags & ~Body.e_awakeFlag) | (tape.flag(body.isAwake()) ? Body.e_awakeFlag : 0);
        body.m_sleepTime = tape.real(body.m_sleepTime);
        tape.vector(body.m_force);
        body.m_torque = tape.real(body.m_torque);
    }

    private void jointValue(Joint joint, Field field) {
        Object value = Internals.get(field, joint);
        if (value instanceof Float number) {
            Internals.set(field, joint, tape.real(number));
        } else if (value instanceof Vec2 vector) {
            tape.vector(vector);
        } else if (value instanceof Vec3 vector) {
            vector3(vector);
        } else if (value instanceof Mat22 matrix) {
            List.of(matrix.ex, matrix.ey).forEach(tape::vector);
        } else if (value instanceof Mat33 matrix) {
            List.of(matrix.ex, matrix.ey, matrix.ez).forEach(this::vector3);
        } else {
            Internals.set(field, joint, constant((LimitState) value, LimitState.values()));
        }
    }

    private void vector3(Vec3 vector) {
        vector.set(tape.real(vector.x), tape.real(vector.y), tape.real(vector.z));
    }

    private <E> E constant(E value, E[] constants) {
        return constants[tape.whole(Arrays.asList(constants).indexOf(value))];
    }
}
