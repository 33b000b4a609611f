package timebox.physics.jbox2d;

import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.contacts.Position;
import org.jbox2d.dynamics.contacts.Velocity;

/** A body while its island is being solved. It shares its position and velocity with JBox2D's joints. */
final class SolverBody {
    final Position position;
    final Velocity velocity;
    float invMass;
    float invInertia;

    /** The round of the last contact that {@link ContactOrder} has placed on this body. */
    int round;

    private final Transform transform = new Transform();
    private float transformAngle;
    private float centreX;
    private float centreY;

    SolverBody(Position position, Velocity velocity) {
        this.position = position;
        this.velocity = velocity;
    }

    void read(Body body) {
        position.c.set(body.m_sweep.c);
        position.a = body.m_sweep.a;
        velocity.v.set(body.m_linearVelocity);
        velocity.w = body.m_angularVelocity;
        invMass = body.m_invMass;
        invInertia = body.m_invI;
        centreX = body.m_sweep.localCenter.x;
        centreY = body.m_sweep.localCenter.y;
        transformAngle = Float.NaN;
        round = 0;
    }

    void write(Body body) {
        body.m_sweep.c.set(position.c);
        body.m_sweep.a = position.a;
        body.m_linearVelocity.set(velocity.v);
        body.m_angularVelocity = velocity.w;
        float sin = transform().q.s;
        float cos = transform.q.c;
        body.m_xf.q.set(transform.q);
        // This rounds as Body.synchronizeTransform does, which is not as the solver does.
        body.m_xf.p.set(position.c.x - cos * centreX + sin * centreY, position.c.y - sin * centreX - cos * centreY);
    }

    /** Returns the transform for the present position. The sine and cosine are kept until the angle changes. */
    Transform transform() {
        if (position.a != transformAngle) {
            transformAngle = position.a;
            transform.q.s = Angles.sin(transformAngle);
            transform.q.c = Angles.cos(transformAngle);
        }
        Vec2 centre = position.c;
        transform.p.x = centre.x - (transform.q.c * centreX - transform.q.s * centreY);
        transform.p.y = centre.y - (transform.q.s * centreX + transform.q.c * centreY);
        return transform;
    }
}
