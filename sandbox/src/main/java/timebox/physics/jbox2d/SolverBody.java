package timebox.physics.jbox2d;

import org.jbox2d.common.Transform;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.contacts.Position;
import org.jbox2d.dynamics.contacts.Velocity;

/**
 * A body while its island is being solved. All its numbers are in this one object, since the solver's time goes to
 * fetching them from memory.
 */
final class SolverBody {
    // Of the centre of mass.
    float x;
    float y;
    float angle;
    float speedX;
    float speedY;
    float spin;

    float invMass;
    float invInertia;

    /** The round of the last contact that {@link ContactOrder} has placed on this body. */
    int round;

    // The transform, as of the last call of place().
    private float originX;
    private float originY;
    private float sin;
    private float cos;
    private float placedAngle;

    private float localCentreX;
    private float localCentreY;

    void read(Body body) {
        x = body.m_sweep.c.x;
        y = body.m_sweep.c.y;
        angle = body.m_sweep.a;
        speedX = body.m_linearVelocity.x;
        speedY = body.m_linearVelocity.y;
        spin = body.m_angularVelocity;
        invMass = body.m_invMass;
        invInertia = body.m_invI;
        localCentreX = body.m_sweep.localCenter.x;
        localCentreY = body.m_sweep.localCenter.y;
        placedAngle = Float.NaN;
        round = 0;
    }

    void write(Body body) {
        body.m_sweep.c.set(x, y);
        body.m_sweep.a = angle;
        body.m_linearVelocity.set(speedX, speedY);
        body.m_angularVelocity = spin;
        place(body.m_xf);
        // This rounds as Body.synchronizeTransform does, which is not as the solver does.
        body.m_xf.p.set(x - cos * localCentreX + sin * localCentreY, y - sin * localCentreX - cos * localCentreY);
    }

    /** Copies the numbers to where JBox2D's joints look for them. */
    void copyTo(Position position, Velocity velocity) {
        position.c.set(x, y);
        position.a = angle;
        velocity.v.set(speedX, speedY);
        velocity.w = spin;
    }

    void copyFrom(Position position, Velocity velocity) {
        x = position.c.x;
        y = position.c.y;
        angle = position.a;
        speedX = velocity.v.x;
        speedY = velocity.v.y;
        spin = velocity.w;
    }

    /** Works out the transform for the present position. The sine and cosine are kept until the angle changes. */
    void place() {
        if (angle != placedAngle) {
            placedAngle = angle;
            sin = Angles.sin(angle);
            cos = Angles.cos(angle);
        }
        originX = x - turnedX(localCentreX, localCentreY);
        originY = y - turnedY(localCentreX, localCentreY);
    }

    /** Works out the transform, and returns it in the given object. */
    Transform place(Transform transform) {
        place();
        transform.p.set(originX, originY);
        transform.q.s = sin;
        transform.q.c = cos;
        return transform;
    }

    float turnedX(float localX, float localY) {
        return cos * localX - sin * localY;
    }

    float turnedY(float localX, float localY) {
        return sin * localX + cos * localY;
    }

    float worldX(float localX, float localY) {
        return turnedX(localX, localY) + originX;
    }

    float worldY(float localX, float localY) {
        return turnedY(localX, localY) + originY;
    }
}
