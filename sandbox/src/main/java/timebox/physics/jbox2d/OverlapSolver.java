package timebox.physics.jbox2d;

import org.jbox2d.collision.Manifold;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Rot;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.contacts.Contact;

/** Moves two touching bodies a part of the way out of each other. Its arithmetic is in JBox2D's order. */
final class OverlapSolver {
    private final Vec2 normal = new Vec2();
    private final Vec2 point = new Vec2();
    private final Vec2 origin = new Vec2();

    /** Returns the smallest gap that the contact's points had, or 0 if none overlapped. */
    float solve(Contact contact, SolverBody a, SolverBody b) {
        Manifold manifold = contact.m_manifold;
        float radiusA = contact.m_fixtureA.m_shape.m_radius;
        float radiusB = contact.m_fixtureB.m_shape.m_radius;
        float smallest = 0;
        for (int i = 0; i < manifold.pointCount; i++) {
            float gap = locate(manifold, i, a.transform(), b.transform()) - radiusA - radiusB;
            smallest = MathUtils.min(smallest, gap);
            separate(a, b, gap);
        }
        return smallest;
    }

    /** Sets the normal and the point, and returns the distance between the shapes without their radii. */
    private float locate(Manifold manifold, int index, Transform a, Transform b) {
        boolean onFaceOfB = manifold.type == Manifold.ManifoldType.FACE_B;
        Transform reference = onFaceOfB ? b : a;
        Transform.mulToOutUnsafe(reference, manifold.localPoint, origin);
        Transform.mulToOutUnsafe(onFaceOfB ? a : b, manifold.points[index].localPoint, point);
        float x = point.x - origin.x;
        float y = point.y - origin.y;
        if (manifold.type == Manifold.ManifoldType.CIRCLES) {
            normal.set(x, y).normalize();
            point.addLocal(origin).mulLocal(0.5f);
        } else {
            Rot.mulToOutUnsafe(reference.q, manifold.localNormal, normal);
        }
        float distance = x * normal.x + y * normal.y;
        if (onFaceOfB) {
            normal.negateLocal();
        }
        return distance;
    }

    private void separate(SolverBody a, SolverBody b, float gap) {
        Vec2 centreA = a.position.c;
        Vec2 centreB = b.position.c;
        float armAx = point.x - centreA.x;
        float armAy = point.y - centreA.y;
        float armBx = point.x - centreB.x;
        float armBy = point.y - centreB.y;
        float leverA = armAx * normal.y - armAy * normal.x;
        float leverB = armBx * normal.y - armBy * normal.x;
        float response = a.invMass + b.invMass + a.invInertia * leverA * leverA + b.invInertia * leverB * leverB;
        float error =
                MathUtils.clamp(Settings.baumgarte * (gap + Settings.linearSlop), -Settings.maxLinearCorrection, 0);
        float push = response > 0 ? -error / response : 0;
        float x = normal.x * push;
        float y = normal.y * push;
        centreA.x -= x * a.invMass;
        centreA.y -= y * a.invMass;
        a.position.a -= a.invInertia * (armAx * y - armAy * x);
        centreB.x += x * b.invMass;
        centreB.y += y * b.invMass;
        b.position.a += b.invInertia * (armBx * y - armBy * x);
    }
}
