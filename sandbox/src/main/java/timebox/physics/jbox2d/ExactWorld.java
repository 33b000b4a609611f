package timebox.physics.jbox2d;

import org.jbox2d.collision.broadphase.BroadPhase;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import org.jspecify.annotations.Nullable;

/** A JBox2D world with this package's workarounds installed, so that it can be saved and restored bit for bit. */
public abstract class ExactWorld extends World {
    private final GridBroadPhase grid;
    private final Contacts contacts;
    private final WorldStep step;
    private final StillBodyGuard stillBodies = new StillBodyGuard();

    protected ExactWorld() {
        this(new GridBroadPhase());
    }

    @SuppressWarnings("this-escape") // The helpers use only the parts that World's constructor has made.
    private ExactWorld(GridBroadPhase grid) {
        super(new Vec2(0, -10), new DefaultWorldPool(WORLD_POOL_SIZE, WORLD_POOL_CONTAINER_SIZE), grid);
        this.grid = grid;
        contacts = new Contacts(this, grid, this::sceneListens);
        m_contactManager = contacts;
        ContactPool.install(this);
        step = new WorldStep(this, contacts, this::sceneListens);
    }

    /** Returns whether anything needs the contact listener's {@code preSolve} and {@code postSolve} calls. */
    protected abstract boolean sceneListens();

    @Override
    public void step(float seconds, int velocityIterations, int positionIterations) {
        stillBodies.rememberPoses(getBodyList());
        if (hasNewFixtures()) {
            contacts.findNewContacts();
            setHasNewFixtures(false);
        }
        m_flags |= LOCKED;
        step.run(seconds, velocityIterations, positionIterations);
        m_flags &= ~LOCKED;
        stillBodies.restorePoses();
    }

    /**
     * Makes a contact, and enables it. JBox2D makes contacts disabled, which hides them from the continuous pass of
     * that step, so that a bullet would pass through a wall.
     */
    @Override
    public Contact popContact(Fixture a, int childA, Fixture b, int childB) {
        Contact contact = super.popContact(a, childA, b, childB);
        contact.setEnabled(true);
        return contact;
    }

    /** Runs the check whenever a fixture is about to enter or leave the broad phase. */
    protected final void beforeProxyChange(Runnable check) {
        grid.beforeProxyChange(check);
    }

    /** Returns all contacts, even to a listener that asks during the continuous pass, when the list is filtered. */
    @Override
    public @Nullable Contact getContactList() {
        step.toiFilter.restore();
        return super.getContactList();
    }

    ContactTable contactTable() {
        return contacts.table;
    }

    GridBroadPhase grid() {
        return grid;
    }

    BroadPhase broadPhase() {
        return m_contactManager.m_broadPhase;
    }

    /** Returns whether the next step must first look for the contacts of new fixtures. */
    boolean hasNewFixtures() {
        return (m_flags & NEW_FIXTURE) != 0;
    }

    void setHasNewFixtures(boolean has) {
        m_flags = has ? m_flags | NEW_FIXTURE : m_flags & ~NEW_FIXTURE;
    }
}
