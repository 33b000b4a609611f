package timebox.physics;

import java.util.Map;
import java.util.function.Consumer;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.callbacks.DestructionListener;
import org.jbox2d.collision.broadphase.BroadPhase;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.PhysicsException;

/**
 * A JBox2D world that can be saved exactly, names what is in it, and says so where the library would crash or silently
 * ignore a call. The library keeps scratch vectors in static fields, so only one thread at a time may use any world.
 */
public final class PhysicsWorld extends World {
    public static final int MAX_BODIES = 20_000;

    /** Hears of what happens in the world, whoever made it happen. */
    public interface Observer {
        void bodyCreated(Body body);

        void bodyDestroyed(Body body);

        /** A contact began or ended. The world may be in the middle of its step. */
        void contactChanged(Body a, Body b, boolean touching);

        void notice(String text);
    }

    static {
        prepareLibrary();
    }

    private final GridBroadPhase grid;
    private final Shortlist contacts;
    private final Observer observer;
    private final Ids ids = new Ids();
    private final Listeners listeners;
    private final Traps traps;
    private final Pins pins = new Pins();

    public PhysicsWorld(Observer observer) {
        this(observer, new GridBroadPhase());
    }

    private PhysicsWorld(Observer observer, GridBroadPhase grid) {
        super(new Vec2(0, -10), new DefaultWorldPool(WORLD_POOL_SIZE, WORLD_POOL_CONTAINER_SIZE), grid);
        this.grid = grid;
        contacts = new Shortlist(this, grid);
        m_contactManager = contacts;
        ContactPool.install(this);
        this.observer = observer;
        listeners = new Listeners(observer);
        traps = new Traps(ids, observer);
        grid.beforeStructuralChange(() -> requireUnlocked("setActive"));
        super.setContactListener(listeners);
        super.setDestructionListener(listeners);
    }

    /**
     * Turns on the assertions without which the library makes a box of a polygon of under 3 points, in silence. That is
     * too late once a scene has made a shape, which it may do before any world exists.
     */
    public static void prepareLibrary() {
        PhysicsWorld.class.getClassLoader().setClassAssertionStatus("org.jbox2d.collision.shapes.PolygonShape", true);
    }

    public Ids ids() {
        return ids;
    }

    /** Keeps the contact and destruction listeners from hearing anything, as while a world is being restored. */
    public void setMuted(boolean muted) {
        listeners.setMuted(muted);
    }

    /** Names new fixtures, and refuses a world that cannot be stepped or saved. */
    public void check() {
        check(body -> {});
    }

    /** Checks the world, and on the same pass visits each body, oldest first. */
    void check(Consumer<Body> visit) {
        ids.noticeFixtures(traps::checkMotion, visit);
        checkJoints();
    }

    void checkJoints() {
        traps.checkJoints();
    }

    @Override
    public void step(float seconds, int velocityIterations, int positionIterations) {
        requireUnlocked("step");
        check();
        pins.hold(getBodyList());
        contacts.during(() -> super.step(seconds, velocityIterations, positionIterations));
        pins.release();
        traps.mendRopes(getPool());
    }

    /** A listener may ask in the middle of the continuous pass. */
    @Override
    public @Nullable Contact getContactList() {
        contacts.restore();
        return super.getContactList();
    }

    @Override
    public Body createBody(BodyDef definition) {
        requireUnlocked("createBody");
        return createBody(ids.nextBodyId("body"), definition);
    }

    Body createBody(String id, BodyDef definition) {
        requireUnlocked("createBody");
        if (getBodyCount() >= MAX_BODIES) {
            throw new PhysicsException("Body \"" + id + "\" is one too many: the limit is 20,000 bodies.");
        }
        Body body = super.createBody(definition);
        ids.add(body, id);
        observer.bodyCreated(body);
        return body;
    }

    @Override
    public void destroyBody(Body body) {
        requireUnlocked("destroyBody");
        traps.beforeDestroying(body);
        super.destroyBody(body);
        ids.remove(body);
        observer.bodyDestroyed(body);
    }

    @Override
    public Joint createJoint(JointDef definition) {
        return createJoint(null, definition);
    }

    /** Makes a joint under the id given, or else one from its order of creation. */
    public Joint createJoint(@Nullable String id, JointDef definition) {
        requireUnlocked("createJoint");
        traps.beforeCreating(id, definition);
        Joint joint = super.createJoint(definition);
        ids.add(joint, id);
        traps.created(joint);
        return joint;
    }

    @Override
    public void destroyJoint(Joint joint) {
        requireUnlocked("destroyJoint");
        traps.beforeDestroying(joint);
        super.destroyJoint(joint);
        ids.remove(joint);
    }

    /** The library makes contacts disabled, which hides them from that step's continuous pass: bullets would tunnel. */
    @Override
    public Contact popContact(Fixture a, int childA, Fixture b, int childB) {
        traps.beforeContact(a, b);
        Contact contact = super.popContact(a, childA, b, childB);
        contact.setEnabled(true);
        return contact;
    }

    /** {@code Body}'s methods are final, and ask this just before they give up in silence. */
    @Override
    public boolean isLocked() {
        if (super.isLocked()) {
            StackWalker.getInstance()
                    .walk(frames -> frames.skip(1).findFirst())
                    .filter(caller -> caller.getClassName().equals(Body.class.getName()))
                    .ifPresent(caller -> requireUnlocked(caller.getMethodName()));
        }
        return super.isLocked();
    }

    @Override
    public void setSubStepping(boolean on) {
        if (on) {
            throw new PhysicsException(
                    "Sub-stepping stops the world in the middle of a step, where it cannot be saved. Leave it off.");
        }
    }

    @Override
    public void setContactListener(@Nullable ContactListener listener) {
        listeners.setContactListener(listener);
    }

    @Override
    public void setDestructionListener(@Nullable DestructionListener listener) {
        listeners.setDestructionListener(listener);
    }

    /** Returns the listeners and the filter that a scene may have set, by what they are. */
    public Map<String, Object> sceneListeners() {
        Map<String, Object> own = listeners.own();
        if (m_contactManager.m_contactFilter != null) {
            own.put("the world's contact filter", m_contactManager.m_contactFilter);
        }
        return own;
    }

    GridBroadPhase grid() {
        return grid;
    }

    BroadPhase broadPhase() {
        return m_contactManager.m_broadPhase;
    }

    /** Whether the next step must first look for the contacts of new fixtures. */
    boolean hasNewFixtures() {
        return (m_flags & NEW_FIXTURE) != 0;
    }

    void setHasNewFixtures(boolean has) {
        m_flags = has ? m_flags | NEW_FIXTURE : m_flags & ~NEW_FIXTURE;
    }

    private void requireUnlocked(String call) {
        if (super.isLocked()) {
            throw new PhysicsException(
                    call + " was called from a JBox2D listener, while the world is locked in its step."
                            + " Change the world from stage.onContact, which runs after the step.");
        }
    }
}
