package timebox.physics.jbox2d;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.contacts.Contact;
import org.jspecify.annotations.Nullable;

/**
 * Speeds up the continuous pass, which finds each time of impact (TOI), without changing its result. After each impact
 * JBox2D walks all contacts to find the next. Only a contact with a wall or a bullet can have an impact, and in a pile
 * those are a few in a hundred. So during that pass, the list's forward links skip the other contacts. The pass adds
 * contacts only at the head and destroys none, so the changed links stay valid.
 */
final class ToiContactFilter {
    /** The contacts whose links were changed, each followed by the link that it had. */
    private final List<@Nullable Contact> links = new ArrayList<>();

    void shorten(ContactTable table) {
        Contact kept = null;
        for (int slot = table.size() - 1; slot >= 0; slot--) {
            WorldContact contact = table.get(slot);
            if (contact == null) {
                continue;
            }
            if (kept == null) { // The head of the list stays, whatever it is.
                kept = contact;
            } else if (stopsFastBodies(contact.bodyA) || stopsFastBodies(contact.bodyB)) {
                link(kept, contact);
                kept = contact;
            } else { // The pass resets every contact that it sees, and it will not see this one.
                contact.m_flags &= ~(Contact.TOI_FLAG | Contact.ISLAND_FLAG);
                contact.m_toiCount = 0;
            }
        }
        if (kept != null) {
            link(kept, null);
        }
    }

    /** Makes the list whole again, which is harmless at any time. */
    void restore() {
        for (int i = 0; i < links.size(); i += 2) {
            Objects.requireNonNull(links.get(i)).m_next = links.get(i + 1);
        }
        links.clear();
    }

    private void link(Contact from, @Nullable Contact to) {
        links.add(from);
        links.add(from.m_next);
        from.m_next = to;
    }

    private static boolean stopsFastBodies(Body body) {
        return body.m_type != BodyType.DYNAMIC || body.isBullet();
    }
}
