package timebox.physics.jbox2d;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.ContactManager;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactEdge;
import org.jspecify.annotations.Nullable;

/**
 * Fills the contact lists of a world that {@link Proxies#clear} has emptied, newest first. JBox2D's {@code addPair} cannot be used. It adds at
 * the other end, and it refuses a contact that a new filter or joint forbids, although such a contact lasts until the
 * next step.
 */
final class ContactListBuilder {
    /**
     * Each proxy's fixture and body list, by proxy id. Contacts use proxies in no order, and one table saves cache
     * misses.
     */
    private final List<@Nullable End> byProxy = new ArrayList<>();

    private final LongStream.Builder pairs = LongStream.builder();
    private final ExactWorld world;
    private @Nullable Contact last;
    private @Nullable Tail tail;

    private record End(Fixture fixture, int child, Tail tail) {}

    /** The end of one body's list. */
    private static final class Tail {
        final Body body;

        @Nullable
        ContactEdge last;

        Tail(Body body) {
            this.body = body;
        }

        void append(ContactEdge edge, Contact contact, Body other) {
            edge.contact = contact;
            edge.other = other;
            edge.prev = last;
            if (last == null) {
                body.m_contactList = edge;
            } else {
                last.next = edge;
            }
            last = edge;
        }
    }

    ContactListBuilder(ExactWorld world) {
        this.world = world;
    }

    /** Adds a proxy. All the proxies of one body must be added one after another. */
    void addProxy(int id, Fixture fixture, int child) {
        if (tail == null || tail.body != fixture.m_body) {
            tail = new Tail(fixture.m_body);
        }
        while (byProxy.size() <= id) {
            byProxy.add(null);
        }
        byProxy.set(id, new End(fixture, child, tail));
    }

    /** Makes the contact of two proxies, given in the order that it had them. */
    Contact append(int idA, int idB) {
        End a = Objects.requireNonNull(byProxy.get(idA));
        End b = Objects.requireNonNull(byProxy.get(idB));
        Contact contact = world.popContact(a.fixture, a.child, b.fixture, b.child);
        if (a.tail == b.tail || contact.m_fixtureA != a.fixture) {
            throw new IllegalStateException("a saved contact is impossible");
        }
        pairs.add((long) Math.min(idA, idB) << Integer.SIZE | Math.max(idA, idB));
        ContactManager manager = world.getContactManager();
        if (last == null) {
            manager.m_contactList = contact;
        } else {
            last.m_next = contact;
        }
        contact.m_prev = last;
        last = contact;
        manager.m_contactCount++;
        a.tail.append(contact.m_nodeA, contact, b.tail.body);
        b.tail.append(contact.m_nodeB, contact, a.tail.body);
        return contact;
    }

    /** Ends the lists, and refuses them if two proxies have more than one contact. */
    void finish() {
        long[] sorted = pairs.build().sorted().toArray();
        if (IntStream.range(1, sorted.length).anyMatch(i -> sorted[i - 1] == sorted[i])) {
            throw new IllegalStateException("a contact is saved twice");
        }
    }
}
