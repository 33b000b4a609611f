package timebox.physics.jbox2d;

import org.jbox2d.collision.Manifold;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;

/**
 * Finds a contact's points again, from where its bodies were when the last step began. For nearly every contact that
 * gives the very bits that it holds, and a save then need not hold them.
 */
final class ManifoldFinder {
    private final Transform placeOfA = new Transform();
    private final Transform placeOfB = new Transform();
    private final Manifold found = new Manifold();

    /** Fills in all of a manifold but its impulses. */
    void find(WorldContact contact, Manifold manifold) {
        ProxyMover.placeAtStart(contact.bodyA, placeOfA);
        ProxyMover.placeAtStart(contact.bodyB, placeOfB);
        contact.evaluate(manifold, placeOfA, placeOfB);
    }

    /** Returns whether {@link #find} would give the contact just the points that it has. */
    boolean canFind(WorldContact contact) {
        Manifold held = contact.m_manifold;
        find(contact, found);
        boolean same = found.pointCount == held.pointCount
                && found.type == held.type
                && isSame(found.localPoint, held.localPoint)
                && (held.type == Manifold.ManifoldType.CIRCLES || isSame(found.localNormal, held.localNormal));
        for (int i = 0; same && i < held.pointCount; i++) {
            same = isSame(found.points[i].localPoint, held.points[i].localPoint)
                    && found.points[i].id.isEqual(held.points[i].id);
        }
        return same;
    }

    private static boolean isSame(Vec2 one, Vec2 other) {
        return Float.compare(one.x, other.x) == 0 && Float.compare(one.y, other.y) == 0;
    }
}
