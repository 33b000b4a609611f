package timebox.physics;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a body that nothing should move exactly where it is. The library's continuous pass interpolates even a wall's
 * pose, and the rounding would put walls into every save, and a character a bit away from where its scene placed it.
 */
final class Pins {
    private static final int FLOATS = 7;

    private final List<Body> held = new ArrayList<>();
    private float[] poses = new float[0];

    void hold(@Nullable Body newest) {
        held.clear();
        for (Body body = newest; body != null; body = body.m_next) {
            if (body.m_type != BodyType.DYNAMIC && isStill(body)) {
                held.add(body);
            }
        }
        if (poses.length < held.size() * FLOATS) {
            poses = new float[held.size() * FLOATS * 2];
        }
        int at = 0;
        for (Body body : held) {
            poses[at++] = body.m_xf.p.x;
            poses[at++] = body.m_xf.p.y;
            poses[at++] = body.m_xf.q.s;
            poses[at++] = body.m_xf.q.c;
            poses[at++] = body.m_sweep.c.x;
            poses[at++] = body.m_sweep.c.y;
            poses[at++] = body.m_sweep.a;
        }
    }

    void release() {
        for (int i = 0; i < held.size(); i++) {
            Body body = held.get(i);
            if (isStill(body)) { // A listener may have set it going.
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
