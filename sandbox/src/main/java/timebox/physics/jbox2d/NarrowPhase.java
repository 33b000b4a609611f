package timebox.physics.jbox2d;

import java.util.function.BooleanSupplier;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.ManifoldPoint;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.ContactManager;
import org.jbox2d.dynamics.contacts.Contact;

/**
 * Works out where the shapes of each contact touch, as JBox2D's {@code ContactManager.collide} does and by the same
 * calls. JBox2D first copies every contact's old points for a listener to see, which takes longer than finding the new
 * ones. This leaves that copy out where nobody would read it.
 */
final class NarrowPhase {
    private final ContactManager manager;
    private final ContactTable table;
    private final GridBroadPhase grid;
    private final BooleanSupplier sceneListens;
    private final Manifold scratch = new Manifold();

    NarrowPhase(ContactManager manager, ContactTable table, GridBroadPhase grid, BooleanSupplier sceneListens) {
        this.manager = manager;
        this.table = table;
        this.grid = grid;
        this.sceneListens = sceneListens;
    }

    /** Goes from the newest contact to the oldest. */
    void updateAll() {
        for (int slot = table.size() - 1; slot >= 0; slot--) {
            if (slot % Prefetch.BATCH == Prefetch.BATCH - 1) {
                table.prefetch(slot + 1 - Prefetch.BATCH, slot + 1);
            }
            WorldContact contact = table.get(slot);
            if (contact == null) {
                continue;
            }
            if (!passesFilter(contact)) {
                manager.destroy(contact);
            } else if (canMove(contact.bodyA) || canMove(contact.bodyB)) {
                if (AABB.testOverlap(grid.getFatAABB(contact.proxyA), grid.getFatAABB(contact.proxyB))) {
                    update(contact);
                } else {
                    manager.destroy(contact);
                }
            }
        }
    }

    /** Asks again whether the two may collide, if a joint or a filter has changed. */
    private boolean passesFilter(WorldContact contact) {
        if ((contact.m_flags & Contact.FILTER_FLAG) == 0) {
            return true;
        }
        boolean passes = contact.bodyB.shouldCollide(contact.bodyA)
                && (manager.m_contactFilter == null
                        || manager.m_contactFilter.shouldCollide(contact.m_fixtureA, contact.m_fixtureB));
        contact.m_flags &= ~Contact.FILTER_FLAG;
        return passes;
    }

    private static boolean canMove(Body body) {
        return body.isAwake() && body.m_type != BodyType.STATIC;
    }

    private void update(WorldContact contact) {
        boolean solid = contact.isSolid();
        if (solid && !contact.isTouching() && !touches(contact, scratch)) {
            contact.setEnabled(true); // Most contacts are apart and stay apart, and then this is all that changes.
        } else if (solid && contact.isTouching() && !sceneListens.getAsBoolean()) {
            updateTouching(contact);
        } else {
            contact.update(manager.m_contactListener);
        }
    }

    private static boolean touches(WorldContact contact, Manifold points) {
        contact.evaluate(points, contact.bodyA.m_xf, contact.bodyB.m_xf);
        return points.pointCount > 0;
    }

    /** A point that is between the same corner and side as before keeps its impulses. */
    private void updateTouching(WorldContact contact) {
        Manifold manifold = contact.m_manifold;
        int oldCount = manifold.pointCount;
        for (int i = 0; i < oldCount; i++) {
            scratch.points[i].id.set(manifold.points[i].id);
            scratch.points[i].normalImpulse = manifold.points[i].normalImpulse;
            scratch.points[i].tangentImpulse = manifold.points[i].tangentImpulse;
        }
        contact.setEnabled(true);
        if (!touches(contact, manifold)) {
            contact.bodyA.setAwake(true);
            contact.bodyB.setAwake(true);
            contact.m_flags &= ~Contact.TOUCHING_FLAG;
            manager.m_contactListener.endContact(contact);
        }
        for (int i = 0; i < manifold.pointCount; i++) {
            ManifoldPoint point = manifold.points[i];
            int old = 0;
            while (old < oldCount && !scratch.points[old].id.isEqual(point.id)) {
                old++;
            }
            point.normalImpulse = old < oldCount ? scratch.points[old].normalImpulse : 0;
            point.tangentImpulse = old < oldCount ? scratch.points[old].tangentImpulse : 0;
        }
    }
}
