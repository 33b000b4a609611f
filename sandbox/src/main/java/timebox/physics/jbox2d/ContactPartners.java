package timebox.physics.jbox2d;

import java.util.Arrays;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.FixtureProxy;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactEdge;

/**
 * The proxies that one proxy has a contact with already. JBox2D would sort each such pair, search for its contact and
 * then do nothing, so leaving the pair out changes no result.
 */
final class ContactPartners {
    /** For each proxy id, the number of the last search that found it. */
    private long[] foundBy = new long[64];

    private long search;

    void find(FixtureProxy proxy) {
        Fixture fixture = (Fixture) PrivateFields.PROXY_FIXTURE.get(proxy);
        int child = (int) PrivateFields.PROXY_CHILD.get(proxy);
        search++;
        for (ContactEdge edge = fixture.m_body.m_contactList; edge != null; edge = edge.next) {
            Contact contact = edge.contact;
            if (contact.m_fixtureA == fixture && contact.m_indexA == child) {
                add(Proxies.idOf(contact.m_fixtureB, contact.m_indexB));
            } else if (contact.m_fixtureB == fixture && contact.m_indexB == child) {
                add(Proxies.idOf(contact.m_fixtureA, contact.m_indexA));
            }
        }
    }

    boolean contains(int id) {
        return id < foundBy.length && foundBy[id] == search;
    }

    private void add(int id) {
        if (id >= foundBy.length) {
            foundBy = Arrays.copyOf(foundBy, 2 * id);
        }
        foundBy[id] = search;
    }
}
