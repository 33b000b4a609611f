package timebox.physics;

import java.util.Arrays;
import org.jbox2d.collision.broadphase.BroadPhase;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.ContactManager;
import org.jbox2d.dynamics.Fixture;

/** Takes a whole world out of the broad phase and puts it back, so that nothing of its history there remains. */
final class Proxies {
    private Proxies() {}

    /** Drops every contact and proxy. This wakes bodies. */
    static void dropAll(PhysicsWorld world) {
        ContactManager contacts = world.getContactManager();
        while (contacts.m_contactList != null) {
            contacts.destroy(contacts.m_contactList);
        }
        setMoved(world); // Otherwise each proxy that goes searches the whole buffer.
        for (Body body : world.ids().bodies()) {
            for (Fixture fixture = body.m_fixtureList; fixture != null; fixture = fixture.m_next) {
                fixture.destroyProxies(world.broadPhase());
            }
        }
    }

    static void makeAll(PhysicsWorld world) {
        world.ids().bodies().stream().filter(Body::isActive).forEach(body -> make(world, body));
    }

    static void make(PhysicsWorld world, Body body) {
        Bodies.fixturesOf(body).forEach(fixture -> fixture.createProxies(world.broadPhase(), body.m_xf));
        world.setHasNewFixtures(true);
    }

    static int idOf(Fixture fixture, int child) {
        return (Integer) Internals.get(Internals.PROXY_ID, fixture.m_proxies[child]);
    }

    /** Returns the proxies that still wait for a search for new pairs. Their order and repeats make no difference. */
    static int[] moved(PhysicsWorld world) {
        int[] buffer = (int[]) Internals.get(Internals.MOVE_BUFFER, world.broadPhase());
        int count = (Integer) Internals.get(Internals.MOVE_COUNT, world.broadPhase());
        return Arrays.stream(buffer, 0, count)
                .filter(id -> id != BroadPhase.NULL_PROXY)
                .distinct()
                .sorted()
                .toArray();
    }

    static void setMoved(PhysicsWorld world, int... ids) {
        Internals.set(Internals.MOVE_COUNT, world.broadPhase(), 0);
        Arrays.stream(ids).forEach(world.broadPhase()::touchProxy);
    }
}
