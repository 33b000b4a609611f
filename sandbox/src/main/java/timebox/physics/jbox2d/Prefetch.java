package timebox.physics.jbox2d;

import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.ManifoldPoint;
import org.jbox2d.dynamics.contacts.Contact;
import org.jspecify.annotations.Nullable;

/**
 * Brings contacts into the processor's cache just before they are needed, by reading them. In a loop this short the
 * processor waits for many at once, where the real work would wait for each in turn. It changes no result.
 */
final class Prefetch {
    static final int BATCH = 32; // contacts

    @SuppressWarnings("UnusedVariable") // It means nothing, but without it the compiler would leave the reads out.
    private static float sumOfReads;

    private Prefetch() {}

    static void contacts(@Nullable Contact[] contacts, int from, int to) {
        float sum = 0;
        for (int i = from; i < to; i++) {
            if (contacts[i] instanceof WorldContact contact) {
                sum += contact.bodyA.m_xf.q.s + contact.m_fixtureA.m_shape.m_radius;
                sum += contact.bodyB.m_xf.q.s + contact.m_fixtureB.m_shape.m_radius;
                Manifold manifold = contact.m_manifold;
                ManifoldPoint point = manifold.points[0];
                sum += manifold.localPoint.x + point.localPoint.x + point.id.indexA;
            }
        }
        sumOfReads = sum;
    }
}
