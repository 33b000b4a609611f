package timebox.physics.jbox2d;

import org.jbox2d.collision.AABB;
import org.jbox2d.collision.broadphase.BroadPhase;
import org.jbox2d.common.Sweep;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;

/**
 * Tells the broad phase what a body's shapes have swept over in a step, with the arithmetic of JBox2D's
 * {@code Body.synchronizeFixtures}. That has scratch objects in every body and fixture, which are never in the cache.
 */
final class ProxyMover {
    private final BroadPhase broadPhase;
    private final Transform before = new Transform();
    private final AABB boxBefore = new AABB();
    private final AABB boxNow = new AABB();
    private final Vec2 travel = new Vec2();

    ProxyMover(BroadPhase broadPhase) {
        this.broadPhase = broadPhase;
    }

    /** Works out where a body was when the step began. */
    static void placeAtStart(Body body, Transform place) {
        Sweep sweep = body.m_sweep;
        float sin = Angles.sin(sweep.a0);
        float cos = Angles.cos(sweep.a0);
        place.q.s = sin;
        place.q.c = cos;
        place.p.x = sweep.c0.x - cos * sweep.localCenter.x + sin * sweep.localCenter.y;
        place.p.y = sweep.c0.y - sin * sweep.localCenter.x - cos * sweep.localCenter.y;
    }

    void move(Body body) {
        placeAtStart(body, before);
        travel.set(body.m_xf.p.x - before.p.x, body.m_xf.p.y - before.p.y);
        for (Fixture fixture = body.m_fixtureList; fixture != null; fixture = fixture.m_next) {
            for (int child = 0; child < fixture.m_proxyCount; child++) {
                fixture.m_shape.computeAABB(boxBefore, before, child);
                fixture.m_shape.computeAABB(boxNow, body.m_xf, child);
                AABB swept = fixture.getAABB(child);
                swept.combine(boxBefore, boxNow);
                broadPhase.moveProxy(PrivateFields.proxyId(fixture, child), swept, travel);
            }
        }
    }
}
