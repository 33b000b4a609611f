package timebox.engine.stage;

import org.jbox2d.common.Mat22;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;
import timebox.api.Stage;
import timebox.frame.Overlay;
import timebox.physics.PhysicsWorld;
import timebox.physics.state.Point;
import timebox.save.EngineState;

/** Drags a body with the mouse. It applies an impulse each tick, so it adds no joint or body to the scene's world. */
public final class Dragging {
    private static final float CATCH_UP = 15; // the share of the way to the target that is covered per second
    private static final float TOP_SPEED = 50; // metres a second
    private static final float TOP_ACCELERATION = 800; // metres a second squared
    private static final float SPIN_KEPT = 0.9f; // per tick, so that a body held off-centre comes to rest

    private final PhysicsWorld world;
    private EngineState.@Nullable Drag drag;

    Dragging(PhysicsWorld world) {
        this.world = world;
    }

    public EngineState.@Nullable Drag state() {
        return drag;
    }

    public void setState(EngineState.@Nullable Drag saved) {
        drag = saved;
    }

    public void grab(String id, Point at) {
        drag = world.ids()
                .body(id)
                .map(body -> new EngineState.Drag(id, Point.of(body.getLocalPoint(at.toVec2())), at))
                .orElse(null);
    }

    public void moveTo(Point target) {
        drag = drag == null ? null : new EngineState.Drag(drag.body(), drag.grip(), target);
    }

    public void release() {
        drag = null;
    }

    Overlay.@Nullable Pull view() {
        return drag == null ? null : new Overlay.Pull(new Overlay.Anchor(drag.body(), drag.grip()), drag.target());
    }

    /** Gives the held point the velocity that takes it towards the target. */
    public void pull() {
        if (drag == null) {
            return;
        }
        Body body = world.ids()
                .body(drag.body())
                .filter(held -> held.getType() == BodyType.DYNAMIC && held.isActive())
                .orElse(null);
        if (body == null) {
            drag = null;
            return;
        }
        body.setAngularVelocity(body.getAngularVelocity() * SPIN_KEPT);
        Vec2 point = body.getWorldPoint(drag.grip().toVec2());
        Vec2 arm = point.sub(body.getWorldCenter());
        Vec2 change = limit(drag.target().toVec2().subLocal(point).mulLocal(CATCH_UP), TOP_SPEED)
                .subLocal(body.getLinearVelocityFromWorldPoint(point))
                .subLocal(world.getGravity().mul(body.getGravityScale() * Stage.TICK_SECONDS));
        // This matrix turns an impulse at the point into the change in the point's velocity.
        float across = -body.m_invI * arm.x * arm.y;
        Mat22 response = new Mat22(
                body.m_invMass + body.m_invI * arm.y * arm.y,
                across,
                across,
                body.m_invMass + body.m_invI * arm.x * arm.x);
        body.applyLinearImpulse(
                limit(response.solve(change), TOP_ACCELERATION * body.getMass() * Stage.TICK_SECONDS), point);
    }

    private static Vec2 limit(Vec2 vector, float longest) {
        float length = vector.length();
        return length > longest ? vector.mulLocal(longest / length) : vector;
    }
}
