package timebox.physics.jbox2d;

import java.util.Arrays;
import org.jbox2d.collision.broadphase.BroadPhase;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.ContactManager;
import org.jbox2d.dynamics.Fixture;

/**
 * Empties and refills the broad phase, so that a load does not depend on what it held before. A proxy is one shape's
 * entry in the broad phase.
 */
public final class Proxies {
    private Proxies() {}

    /**
     * Drops every contact, which wakes bodies, and empties the broad phase without visiting the fixtures. So each of
     * them must go through {@link #make} before the world is used.
     */
    public static void clear(ExactWorld world) {
        ContactManager contacts = world.getContactManager();
        world.contactTable().forget();
        while (contacts.m_contactList != null) {
            contacts.destroy(contacts.m_contactList);
        }
        setMoved(world);
        world.grid().clear();
        PrivateFields.set(PrivateFields.PROXY_COUNT, world.broadPhase(), 0);
    }

    /** Adds a body's fixtures to the broad phase, if the body is active. They must not be there already. */
    public static void make(ExactWorld world, Body body) {
        Attachments.fixturesOf(body).forEach(fixture -> make(world, fixture));
        if (body.isActive()) {
            world.setHasNewFixtures(true);
        }
    }

    static void make(ExactWorld world, Fixture fixture) {
        fixture.m_proxyCount = 0;
        if (fixture.m_body.isActive()) {
            fixture.createProxies(world.broadPhase(), fixture.m_body.m_xf);
        }
    }

    /** Returns the proxies that still wait for a search for new pairs. Their order and repeats make no difference. */
    static int[] moved(ExactWorld world) {
        int[] buffer = (int[]) PrivateFields.get(PrivateFields.MOVE_BUFFER, world.broadPhase());
        int count = (Integer) PrivateFields.get(PrivateFields.MOVE_COUNT, world.broadPhase());
        return Arrays.stream(buffer, 0, count)
                .filter(id -> id != BroadPhase.NULL_PROXY)
                .distinct()
                .sorted()
                .toArray();
    }

    public static void setMoved(ExactWorld world, int... ids) {
        PrivateFields.set(PrivateFields.MOVE_COUNT, world.broadPhase(), 0);
        Arrays.stream(ids).forEach(world.broadPhase()::touchProxy);
    }
}
