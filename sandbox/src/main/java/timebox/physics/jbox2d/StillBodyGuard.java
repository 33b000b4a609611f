package timebox.physics.jbox2d;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;

/**
 * Keeps static and kinematic bodies that are at rest exactly where they are during a step. JBox2D's continuous pass
 * interpolates even a wall's pose, and the rounding moves it slightly. Every wall would then appear in the save, and a
 * character would drift from where its scene placed it.
 */
final class StillBodyGuard {
    private static final int FLOATS = 7;

    private final List<Body> still = new ArrayList<>();
    private float[] poses = new float[0];

    void rememberPoses(@Nullable Body newest) {
        still.clear();
        for (Body body = newest; body != null; body = body.m_next) {
            if (body.m_type != BodyType.DYNAMIC && isStill(body)) {
                still.add(body);
            }
        }
        if (poses.length < still.size() * FLOATS) {
            poses = new float[still.size() * FLOATS * 2];
        }
        int at = 0;
        for (Body body : still) {
            poses[at++] = body.m_xf.p.x;
            poses[at++] = body.m_xf.p.y;
            poses[at++] = body.m_xf.q.s;
            poses[at++] = body.m_xf.q.c;
            poses[at++] = body.m_sweep.c.x;
            poses[at++] = body.m_sweep.c.y;
            poses[at++] = body.m_sweep.a;
        }
    }

    void restorePoses() {
        for (int i = 0; i < still.size(); i++) {
            Body body = still.get(i);
            if (isStill(body)) { // A listener may have given it a velocity.
                int at = i * FLOATS;
                body.m_xf.p.set(poses[at], poses[at + 1]);
                body.m_xf.q.s = poses[at + 2];
                body.m_xf.q.c = poses[at + 3];
                body.m_sweep.c0.set(body.m_sweep.c.set(poses[at + 4], poses[at + 5]));
                body.m_sweep.a = poses[at + 6];
                body.m_sweep.a0 = body.m_sweep.a;
            }
        }
    }

    private static boolean isStill(Body body) {
        return body.m_linearVelocity.x == 0 && body.m_linearVelocity.y == 0 && body.m_angularVelocity == 0;
    }
}
