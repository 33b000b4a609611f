package timebox.physics.jbox2d;

import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.SolverData;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.dynamics.joints.JointEdge;

/**
 * Keeps two bodies in one island for one step, and applies no force. JBox2D finds an island by following joints, so
 * this poses as one in the two bodies' lists, and {@link IslandSolver} leaves it out.
 */
public final class IslandLink extends Joint {
    /** Links two bodies. Remove links in the reverse order, before any joint is made or destroyed. */
    public IslandLink(Body a, Body b) {
        super(a.getWorld().getPool(), definition(a, b));
        prepend(m_edgeA, a, b);
        prepend(m_edgeB, b, a);
    }

    public void remove() {
        m_bodyB.m_jointList = m_edgeB.next;
        m_bodyA.m_jointList = m_edgeA.next;
    }

    private static JointDef definition(Body a, Body b) {
        JointDef definition = new JointDef();
        definition.bodyA = a;
        definition.bodyB = b;
        definition.collideConnected = true;
        return definition;
    }

    private void prepend(JointEdge edge, Body body, Body other) {
        edge.joint = this;
        edge.other = other;
        edge.next = body.m_jointList;
        body.m_jointList = edge;
    }

    @Override
    public void getAnchorA(Vec2 out) {
        out.set(m_bodyA.getPosition());
    }

    @Override
    public void getAnchorB(Vec2 out) {
        out.set(m_bodyB.getPosition());
    }

    @Override
    public void getReactionForce(float stepsPerSecond, Vec2 out) {
        out.setZero();
    }

    @Override
    public float getReactionTorque(float stepsPerSecond) {
        return 0;
    }

    @Override
    public void initVelocityConstraints(SolverData data) {}

    @Override
    public void solveVelocityConstraints(SolverData data) {}

    @Override
    public boolean solvePositionConstraints(SolverData data) {
        return true;
    }
}
