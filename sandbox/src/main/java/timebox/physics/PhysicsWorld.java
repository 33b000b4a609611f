package timebox.physics;

import java.util.Map;
import java.util.function.Consumer;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.callbacks.DestructionListener;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jspecify.annotations.Nullable;
import timebox.physics.jbox2d.ExactWorld;
import timebox.physics.state.PhysicsException;

/**
 * The world that a scene gets. It gives an id to every body, fixture and joint, and throws a clear error where JBox2D
 * would crash or silently ignore a call.
 *
 * <p>JBox2D keeps scratch vectors in static fields, so only one thread at a time may use any world.
 */
public final class PhysicsWorld extends ExactWorld {
    public static final int MAX_BODIES = 20_000;

    static {
        prepareLibrary();
    }

    private final WorldObserver observer;
    private final Ids ids = new Ids();
    private final WorldListeners listeners;
    private final JBox2dGuards guards;

    public PhysicsWorld(WorldObserver observer) {
        this.observer = observer;
        listeners = new WorldListeners(observer);
        guards = new JBox2dGuards(ids, observer);
        beforeProxyChange(() -> requireUnlocked("setActive"));
        super.setContactListener(listeners);
        super.setDestructionListener(listeners);
    }

    /**
     * Turns on the assertions in JBox2D's {@code PolygonShape}. Without them, a polygon of under 3 points silently
     * becomes a box. Call this at start-up: it has no effect once a scene has made a shape, which it may do before any
     * world exists.
     */
    public static void prepareLibrary() {
        PhysicsWorld.class.getClassLoader().setClassAssertionStatus("org.jbox2d.collision.shapes.PolygonShape", true);
    }

    public Ids ids() {
        return ids;
    }

    /** Turns the contact and destruction listeners off or on. They are off while a world is being restored. */
    public void setMuted(boolean muted) {
        listeners.setMuted(muted);
    }

    /** Names new fixtures, and refuses a world that cannot be stepped or saved. */
    public void check() {
        check(body -> {});
    }

    /** Checks the world, and on the same pass visits each body, oldest first. */
    void check(Consumer<Body> visit) {
        ids.nameNewFixtures(guards::checkMotion, visit);
        checkJoints();
    }

    void checkJoints() {
        guards.checkJoints();
    }

    @Override
    public void step(float seconds, int velocityIterations, int positionIterations) {
        requireUnlocked("step");
        check();
        guards.withGearsWhole(() -> super.step(seconds, velocityIterations, positionIterations));
        guards.repairPoolAfterRopes(getPool());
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
        guards.beforeDestroying(body);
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
        guards.beforeCreating(id, definition);
        Joint joint = super.createJoint(definition);
        ids.add(joint, id);
        guards.created(joint);
        return joint;
    }

    @Override
    public void destroyJoint(Joint joint) {
        requireUnlocked("destroyJoint");
        guards.beforeDestroying(joint);
        super.destroyJoint(joint);
        ids.remove(joint);
    }

    @Override
    public Contact popContact(Fixture a, int childA, Fixture b, int childB) {
        guards.beforeContact(a, b);
        return super.popContact(a, childA, b, childB);
    }

    /**
     * Throws if a method of {@code Body} is called during a step. Those methods are final, so they cannot be
     * overridden, but each calls this and would then silently do nothing.
     */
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

    @Override
    protected boolean sceneListens() {
        return listeners.hasContactListener();
    }

    /** Returns the listeners and the filter that a scene may have set, each under a description. */
    public Map<String, Object> sceneListeners() {
        Map<String, Object> own = listeners.own();
        if (m_contactManager.m_contactFilter != null) {
            own.put("the world's contact filter", m_contactManager.m_contactFilter);
        }
        return own;
    }

    private void requireUnlocked(String call) {
        if (super.isLocked()) {
            throw new PhysicsException(
                    call + " was called from a JBox2D listener, while the world is locked in its step."
                            + " Change the world from stage.onContact, which runs after the step.");
        }
    }
}
