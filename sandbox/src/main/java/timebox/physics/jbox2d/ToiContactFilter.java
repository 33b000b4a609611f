package timebox.physics.jbox2d;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.ContactManager;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jspecify.annotations.Nullable;

/**
 * Speeds up the continuous pass, which finds each time of impact (TOI), without changing its result. After each impact
 * JBox2D walks all contacts to find the next. Only a contact with a wall or a bullet can have an impact, and in a pile
 * those are a few in a hundred. So during that pass, the list's forward links skip the other contacts.
 */
final class ToiContactFilter extends ContactManager {
    private final World world;
    private final GridBroadPhase grid;
    private final NarrowPhase narrowPhase;

    /** The contacts whose links were changed, each followed by the link that it had. */
    private final List<@Nullable Contact> links = new ArrayList<>();

    private boolean inStep;
    private boolean filterDue;

    ToiContactFilter(World world, GridBroadPhase grid, BooleanSupplier sceneListens) {
        super(world, grid);
        this.grid = grid;
        this.world = world;
        narrowPhase = new NarrowPhase(this, sceneListens);
    }

    void during(Runnable step) {
        inStep = true;
        try {
            step.run();
        } finally {
            inStep = false;
            filterDue = false;
            restore();
        }
    }

    @Override
    public void collide() {
        narrowPhase.updateAll();
        filterDue = inStep;
    }

    /**
     * Filters the list after the search, since this is a step's last call before its continuous pass. That pass adds
     * contacts only at the head and destroys none, so the changed links stay valid.
     */
    @Override
    public void findNewContacts() {
        grid.beginSearch();
        super.findNewContacts();
        if (filterDue && world.isContinuousPhysics() && m_contactList != null) {
            shorten();
        }
        filterDue = false;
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
            } else { // The pass resets every contact that it sees, and it will not see this one.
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
