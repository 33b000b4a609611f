package timebox.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.ContactManager;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jspecify.annotations.Nullable;

/**
 * Speeds up the continuous pass without changing its result. After each impact the library walks all contacts to find
 * the next, though only those with a wall or a bullet can have one, and in a pile they are a few in a hundred. So for
 * that pass, the list's forward links skip the rest.
 */
final class Shortlist extends ContactManager {
    private final World world;
    private final GridBroadPhase grid;

    /** The contacts whose links were changed, each followed by the link that it had. */
    private final List<@Nullable Contact> links = new ArrayList<>();

    private boolean inStep;
    private boolean due;

    Shortlist(World world, GridBroadPhase grid) {
        super(world, grid);
        this.grid = grid;
        this.world = world;
    }

    void during(Runnable step) {
        inStep = true;
        try {
            step.run();
        } finally {
            inStep = false;
            due = false;
            restore();
        }
    }

    @Override
    public void collide() {
        super.collide();
        due = inStep;
    }

    /** A step calls this last before its continuous pass, which adds contacts at the head and destroys none. */
    @Override
    public void findNewContacts() {
        grid.beginSearch();
        super.findNewContacts();
        if (due && world.isContinuousPhysics() && m_contactList != null) {
            shorten();
        }
        due = false;
    }

    /** Makes the list whole again, which is harmless at any time. */
    void restore() {
        for (int i = 0; i < links.size(); i += 2) {
            Objects.requireNonNull(links.get(i)).m_next = links.get(i + 1);
        }
        links.clear();
    }

    private void shorten() {
        Contact kept = m_contactList;
        for (Contact contact = kept.m_next; contact != null; contact = contact.m_next) {
            if (stopsFastBodies(contact.m_fixtureA.m_body) || stopsFastBodies(contact.m_fixtureB.m_body)) {
                link(kept, contact);
                kept = contact;
            } else { // The pass would have begun with this.
                contact.m_flags &= ~(Contact.TOI_FLAG | Contact.ISLAND_FLAG);
                contact.m_toiCount = 0;
            }
        }
        link(kept, null);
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
