package timebox.physics.jbox2d;

import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.ManifoldPoint;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.TimeStep;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactSolver;

/**
 * Finds the impulses that stop two touching bodies from moving into each other, and from sliding. The normal points from
 * body A to body B, and the tangent is the normal turned clockwise.
 *
 * <p>Every sum and product here is in the order that JBox2D's {@code ContactSolver} has, as floats round differently in
 * any other. Do not simplify them.
 */
@SuppressWarnings("NullAway.Init") // One is used for many contacts in turn, and prepare sets every field.
final class ContactConstraint {
    /** One of the contact's one or two points. */
    private static final class Point {
        // From each body's centre of mass to the point.
        float armAx;
        float armAy;
        float armBx;
        float armBy;

        float normalImpulse;
        float tangentImpulse;
        float normalMass;
        float tangentMass;
        float bounceSpeed;
    }

    private Contact contact;
    private SolverBody a;
    private SolverBody b;

    private final Point first = new Point();
    private final Point second = new Point();
    private boolean hasSecond;
    private float normalX;
    private float normalY;
    private float friction;
    private float beltSpeed;

    // For two points: the symmetric matrix from their impulses to their speeds along the normal, and its inverse.
    private float k11;
    private float k12;
    private float k22;
    private float inverse11;
    private float inverse12;
    private float inverse22;

    void prepare(Contact contact, SolverBody a, SolverBody b, TimeStep step, WorldManifold inWorld) {
        this.contact = contact;
        this.a = a;
        this.b = b;
        Manifold manifold = contact.m_manifold;
        normalX = inWorld.normal.x;
        normalY = inWorld.normal.y;
        friction = contact.m_friction;
        beltSpeed = contact.m_tangentSpeed;
        prepare(first, manifold.points[0], inWorld.points[0], step);
        hasSecond = false;
        if (manifold.pointCount == 2) {
            prepare(second, manifold.points[1], inWorld.points[1], step);
            hasSecond = prepareMatrix();
        }
    }

    private void prepare(Point point, ManifoldPoint last, Vec2 at, TimeStep step) {
        point.normalImpulse = step.warmStarting ? step.dtRatio * last.normalImpulse : 0;
        point.tangentImpulse = step.warmStarting ? step.dtRatio * last.tangentImpulse : 0;
        point.armAx = at.x - a.x;
        point.armAy = at.y - a.y;
        point.armBx = at.x - b.x;
        point.armBy = at.y - b.y;
        point.normalMass = inverseOrZero(response(point, point, normalX, normalY));
        point.tangentMass = inverseOrZero(response(point, point, normalY, -normalX));
        float speedX = b.speedX - b.spin * point.armBy - a.speedX + a.spin * point.armAy;
        float speedY = b.speedY + b.spin * point.armBx - a.speedY - a.spin * point.armAx;
        float parting = normalX * speedX + normalY * speedY;
        point.bounceSpeed = parting < -Settings.velocityThreshold ? -contact.m_restitution * parting : 0;
    }

    /** Returns false if the two points are so alike that only the first can be used. */
    private boolean prepareMatrix() {
        k11 = response(first, first, normalX, normalY);
        k12 = response(first, second, normalX, normalY);
        k22 = response(second, second, normalX, normalY);
        float determinant = k11 * k22 - k12 * k12;
        float scale = 1 / determinant;
        inverse11 = scale * k22;
        inverse12 = -scale * k12;
        inverse22 = scale * k11;
        return k11 * k11 < ContactSolver.k_maxConditionNumber * determinant;
    }

    /** Returns the speed that a unit impulse at one point gives another, both along the direction. */
    private float response(Point one, Point other, float x, float y) {
        return a.invMass
                + b.invMass
                + a.invInertia * (one.armAx * y - one.armAy * x) * (other.armAx * y - other.armAy * x)
                + b.invInertia * (one.armBx * y - one.armBy * x) * (other.armBx * y - other.armBy * x);
    }

    private static float inverseOrZero(float value) {
        return value > 0 ? 1 / value : 0;
    }

    /** Applies the last step's impulses, which are nearly right already. */
    void warmStart() {
        warmStart(first);
        if (hasSecond) {
            warmStart(second);
        }
    }

    private void warmStart(Point point) {
        push(
                point,
                normalY * point.tangentImpulse + normalX * point.normalImpulse,
                -normalX * point.tangentImpulse + normalY * point.normalImpulse);
    }

    /** Improves the impulses once. */
    void solve() {
        solveFriction(first);
        if (hasSecond) {
            solveFriction(second);
            solveBothNormals();
        } else {
            solveNormal(first);
        }
    }

    private void solveFriction(Point point) {
        float sliding = speedAlong(point, normalY, -normalX) - beltSpeed;
        float most = friction * point.normalImpulse;
        float impulse = MathUtils.clamp(point.tangentImpulse + point.tangentMass * -sliding, -most, most);
        float change = impulse - point.tangentImpulse;
        point.tangentImpulse = impulse;
        push(point, normalY * change, -normalX * change);
    }

    private void solveNormal(Point point) {
        float parting = speedAlong(point, normalX, normalY) - point.bounceSpeed;
        float wanted = point.normalImpulse + -point.normalMass * parting;
        float impulse = wanted > 0 ? wanted : 0;
        float change = impulse - point.normalImpulse;
        point.normalImpulse = impulse;
        push(point, normalX * change, normalY * change);
    }

    /**
     * Each point either pushes and is at rest, or does not push and is moving apart. That makes four cases, and the first
     * that fits is taken.
     */
    private void solveBothNormals() {
        // The speeds that the points would have with no impulses.
        float free1 = speedAlong(first, normalX, normalY)
                - first.bounceSpeed
                - (k11 * first.normalImpulse + k12 * second.normalImpulse);
        float free2 = speedAlong(second, normalX, normalY)
                - second.bounceSpeed
                - (k12 * first.normalImpulse + k22 * second.normalImpulse);
        float both1 = -(inverse11 * free1 + inverse12 * free2);
        float both2 = -(inverse12 * free1 + inverse22 * free2);
        float only1 = -first.normalMass * free1;
        float only2 = -second.normalMass * free2;
        if (both1 >= 0 && both2 >= 0) {
            setNormalImpulses(both1, both2);
        } else if (only1 >= 0 && k12 * only1 + free2 >= 0) {
            setNormalImpulses(only1, 0);
        } else if (only2 >= 0 && k12 * only2 + free1 >= 0) {
            setNormalImpulses(0, only2);
        } else if (free1 >= 0 && free2 >= 0) {
            setNormalImpulses(0, 0);
        }
    }

    private void setNormalImpulses(float impulse1, float impulse2) {
        float x1 = normalX * (impulse1 - first.normalImpulse);
        float y1 = normalY * (impulse1 - first.normalImpulse);
        float x2 = normalX * (impulse2 - second.normalImpulse);
        float y2 = normalY * (impulse2 - second.normalImpulse);
        first.normalImpulse = impulse1;
        second.normalImpulse = impulse2;
        push(
                x1 + x2,
                y1 + y2,
                (first.armAx * y1 - first.armAy * x1) + (second.armAx * y2 - second.armAy * x2),
                (first.armBx * y1 - first.armBy * x1) + (second.armBx * y2 - second.armBy * x2));
    }

    /** Returns B's speed relative to A at the point, along the direction. */
    private float speedAlong(Point point, float x, float y) {
        return (-b.spin * point.armBy + b.speedX - a.speedX + a.spin * point.armAy) * x
                + (b.spin * point.armBx + b.speedY - a.speedY - a.spin * point.armAx) * y;
    }

    private void push(Point point, float x, float y) {
        push(x, y, point.armAx * y - point.armAy * x, point.armBx * y - point.armBy * x);
    }

    /** Gives B an impulse, and A the opposite one. */
    private void push(float x, float y, float momentOnA, float momentOnB) {
        a.speedX -= x * a.invMass;
        a.speedY -= y * a.invMass;
        a.spin -= a.invInertia * momentOnA;
        b.speedX += x * b.invMass;
        b.speedY += y * b.invMass;
        b.spin += b.invInertia * momentOnB;
    }

    /** Keeps the impulses in the contact, for the next step's warm start. */
    void storeImpulses() {
        ManifoldPoint[] points = contact.m_manifold.points;
        points[0].normalImpulse = first.normalImpulse;
        points[0].tangentImpulse = first.tangentImpulse;
        if (hasSecond) {
            points[1].normalImpulse = second.normalImpulse;
            points[1].tangentImpulse = second.tangentImpulse;
        }
    }

    void describe(ContactImpulse impulse) {
        impulse.count = hasSecond ? 2 : 1;
        for (int i = 0; i < impulse.count; i++) {
            impulse.normalImpulses[i] = (i == 0 ? first : second).normalImpulse;
            impulse.tangentImpulses[i] = (i == 0 ? first : second).tangentImpulse;
        }
    }
}
