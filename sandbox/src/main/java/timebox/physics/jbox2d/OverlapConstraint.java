package timebox.physics.jbox2d;

import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.Manifold.ManifoldType;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Settings;
import org.jbox2d.dynamics.contacts.Contact;

/**
 * Moves two touching bodies a part of the way out of each other. One body has a face, or a circle's centre, and the other
 * has the one or two points that touch it. The arithmetic is in JBox2D's order.
 */
@SuppressWarnings("NullAway.Init") // One is used for many contacts in turn, and prepare sets every field.
final class OverlapConstraint {
    private SolverBody a;
    private SolverBody b;
    private ManifoldType type;
    private float radiusA;
    private float radiusB;
    private boolean hasSecond;

    // Each in the coordinates of its own body.
    private float faceX;
    private float faceY;
    private float faceNormalX;
    private float faceNormalY;
    private float firstX;
    private float firstY;
    private float secondX;
    private float secondY;

    void prepare(Contact contact, SolverBody a, SolverBody b) {
        this.a = a;
        this.b = b;
        Manifold manifold = contact.m_manifold;
        type = manifold.type;
        radiusA = contact.m_fixtureA.m_shape.m_radius;
        radiusB = contact.m_fixtureB.m_shape.m_radius;
        faceX = manifold.localPoint.x;
        faceY = manifold.localPoint.y;
        faceNormalX = manifold.localNormal.x;
        faceNormalY = manifold.localNormal.y;
        firstX = manifold.points[0].localPoint.x;
        firstY = manifold.points[0].localPoint.y;
        hasSecond = manifold.pointCount == 2;
        if (hasSecond) {
            secondX = manifold.points[1].localPoint.x;
            secondY = manifold.points[1].localPoint.y;
        }
    }

    /** Returns the smallest gap that the contact's points had. It is negative where they overlapped. */
    float solve() {
        float gap = solve(firstX, firstY);
        return hasSecond ? MathUtils.min(MathUtils.min(0, gap), solve(secondX, secondY)) : gap;
    }

    private float solve(float localX, float localY) {
        a.place();
        b.place();
        SolverBody withFace = type == ManifoldType.FACE_B ? b : a;
        SolverBody withPoint = type == ManifoldType.FACE_B ? a : b;
        float fromX = withFace.worldX(faceX, faceY);
        float fromY = withFace.worldY(faceX, faceY);
        float pointX = withPoint.worldX(localX, localY);
        float pointY = withPoint.worldY(localX, localY);
        float apartX = pointX - fromX;
        float apartY = pointY - fromY;
        float normalX;
        float normalY;
        if (type == ManifoldType.CIRCLES) {
            float length = MathUtils.sqrt(apartX * apartX + apartY * apartY);
            float scale = length < Settings.EPSILON ? 1 : 1 / length;
            normalX = apartX * scale;
            normalY = apartY * scale;
            pointX = (pointX + fromX) * 0.5f;
            pointY = (pointY + fromY) * 0.5f;
        } else {
            normalX = withFace.turnedX(faceNormalX, faceNormalY);
            normalY = withFace.turnedY(faceNormalX, faceNormalY);
        }
        float gap = apartX * normalX + apartY * normalY - radiusA - radiusB;
        float fromAToB = type == ManifoldType.FACE_B ? -1 : 1;
        separate(pointX, pointY, fromAToB * normalX, fromAToB * normalY, gap);
        return gap;
    }

    private void separate(float pointX, float pointY, float normalX, float normalY, float gap) {
        float armAx = pointX - a.x;
        float armAy = pointY - a.y;
        float armBx = pointX - b.x;
        float armBy = pointY - b.y;
        float leverA = armAx * normalY - armAy * normalX;
        float leverB = armBx * normalY - armBy * normalX;
        float response = a.invMass + b.invMass + a.invInertia * leverA * leverA + b.invInertia * leverB * leverB;
        float error =
                MathUtils.clamp(Settings.baumgarte * (gap + Settings.linearSlop), -Settings.maxLinearCorrection, 0);
        float push = response > 0 ? -error / response : 0;
        float x = normalX * push;
        float y = normalY * push;
        a.x -= x * a.invMass;
        a.y -= y * a.invMass;
        a.angle -= a.invInertia * (armAx * y - armAy * x);
        b.x += x * b.invMass;
        b.y += y * b.invMass;
        b.angle += b.invInertia * (armBx * y - armBy * x);
    }
}
