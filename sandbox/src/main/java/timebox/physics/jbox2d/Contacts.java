package timebox.physics.jbox2d;

import java.util.function.BooleanSupplier;
import org.jbox2d.dynamics.ContactManager;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;

/** JBox2D's contact manager, which here also keeps a {@link ContactTable}, and has a quicker {@link NarrowPhase}. */
final class Contacts extends ContactManager {
    final ContactTable table;

    private final GridBroadPhase grid;
    private final NarrowPhase narrowPhase;

    Contacts(World world, GridBroadPhase grid, BooleanSupplier sceneListens) {
        super(world, grid);
        this.grid = grid;
        table = new ContactTable(grid.partners);
        narrowPhase = new NarrowPhase(this, table, grid, sceneListens);
    }

    @Override
    public void collide() {
        table.refresh(m_contactList);
        narrowPhase.updateAll();
    }

    @Override
    public void findNewContacts() {
        table.refresh(m_contactList);
        grid.beginSearch();
        super.findNewContacts();
    }

    @Override
    public void addPair(Object proxyA, Object proxyB) {
        int before = m_contactCount;
        super.addPair(proxyA, proxyB);
        if (m_contactCount > before) {
            table.add((WorldContact) m_contactList);
        }
    }

    @Override
    public void destroy(Contact contact) {
        super.destroy(contact);
        table.remove((WorldContact) contact);
    }
}
