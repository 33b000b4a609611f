package timebox.physics;

import java.util.Map;
import java.util.TreeMap;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.callbacks.DestructionListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.Joint;
import org.jspecify.annotations.Nullable;

/** Shares the world's one contact listener between Timebox and the scene, and can mute both. */
final class WorldListeners implements ContactListener, DestructionListener {
    private final WorldObserver observer;
    private @Nullable ContactListener contacts;
    private @Nullable DestructionListener destruction;
    private boolean muted;

    WorldListeners(WorldObserver observer) {
        this.observer = observer;
    }

    void setContactListener(@Nullable ContactListener listener) {
        contacts = listener;
    }

    boolean hasContactListener() {
        return contacts != null;
    }

    void setDestructionListener(@Nullable DestructionListener listener) {
        destruction = listener;
    }

    /** Returns the scene's own listeners, each under a description. */
    Map<String, Object> own() {
        Map<String, Object> own = new TreeMap<>();
        if (contacts != null) {
            own.put("the world's contact listener", contacts);
        }
        if (destruction != null) {
            own.put("the world's destruction listener", destruction);
        }
        return own;
    }

    void setMuted(boolean muted) {
        this.muted = muted;
    }

    @Override
    public void beginContact(Contact contact) {
        if (!muted) {
            observer.contactChanged(contact.m_fixtureA.m_body, contact.m_fixtureB.m_body, true);
            if (contacts != null) {
                contacts.beginContact(contact);
            }
        }
    }

    @Override
    public void endContact(Contact contact) {
        if (!muted) {
            observer.contactChanged(contact.m_fixtureA.m_body, contact.m_fixtureB.m_body, false);
            if (contacts != null) {
                contacts.endContact(contact);
            }
        }
    }

    @Override
    public void preSolve(Contact contact, Manifold before) {
        if (contacts != null && !muted) {
            contacts.preSolve(contact, before);
        }
    }

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {
        if (contacts != null && !muted) {
            contacts.postSolve(contact, impulse);
        }
    }

    @Override
    public void sayGoodbye(Joint joint) {
        if (destruction != null && !muted) {
            destruction.sayGoodbye(joint);
        }
    }

    @Override
    public void sayGoodbye(Fixture fixture) {
        if (destruction != null && !muted) {
            destruction.sayGoodbye(fixture);
        }
    }
}
