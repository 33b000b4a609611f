package timebox.physics;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.contacts.Contact;
import timebox.physics.jbox2d.Proxies;
import timebox.physics.state.BodyState;
import timebox.physics.state.JointState;
import timebox.physics.state.PhysicsException;
import timebox.physics.state.Touch;

/** Takes some of a world's bodies out of it, and puts them back, while the others play on. */
public final class WorldPart {
    private WorldPart() {}

    /** Ends every contact between the part and the rest of the world. The listeners are told. */
    public static void separate(PhysicsWorld world, Predicate<Body> inPart) {
        for (Contact contact : contactsOf(world)) {
            if (inPart.test(contact.m_fixtureA.m_body) != inPart.test(contact.m_fixtureB.m_body)) {
                world.getContactManager().destroy(contact);
            }
        }
    }

    /** Returns the pairs that touch within the part. */
    public static List<Touch> touches(PhysicsWorld world, Predicate<Body> inPart) {
        return contactsOf(world).stream()
                .filter(contact -> contact.isTouching()
                        && inPart.test(contact.m_fixtureA.m_body)
                        && inPart.test(contact.m_fixtureB.m_body))
                .map(contact -> touchOf(contact, world.ids()))
                .toList();
    }

    /** Gives the part's bodies and joints their values, and makes the joints that are missing. The bodies must exist. */
    public static void restore(PhysicsWorld world, List<BodyState> bodies, List<JointState> joints) {
        Ids ids = world.ids();
        for (BodyState state : bodies) {
            Body body = ids.body(state.id()).orElseThrow();
            body.setActive(false);
            try {
                BodyWriter.write(body, state, ids);
            } catch (PhysicsException e) {
                throw e.about("Body", state.id());
            }
            Proxies.make(world, body);
        }
        for (JointState state : joints) {
            try {
                JointWriter.write(ids.joint(state.id()).orElseGet(() -> JointWriter.create(world, state)), state);
            } catch (PhysicsException e) {
                throw e.about("Joint", state.id());
            }
        }
        world.checkJoints();
    }

    /** Marks pairs as touching, so that the next step does not report them as new contacts. */
    public static void restoreTouches(PhysicsWorld world, List<Touch> touches) {
        Set<Touch> wanted = Set.copyOf(touches);
        world.getContactManager().findNewContacts();
        for (Contact contact : contactsOf(world)) {
            if (wanted.contains(touchOf(contact, world.ids()))) {
                contact.m_flags |= Contact.TOUCHING_FLAG;
            }
        }
    }

    private static Touch touchOf(Contact contact, Ids ids) {
        String a = ids.of(contact.m_fixtureA);
        String b = ids.of(contact.m_fixtureB);
        return a.compareTo(b) < 0
                ? new Touch(a, contact.m_indexA, b, contact.m_indexB)
                : new Touch(b, contact.m_indexB, a, contact.m_indexA);
    }

    private static List<Contact> contactsOf(PhysicsWorld world) {
        return Stream.iterate(world.getContactList(), Objects::nonNull, Contact::getNext)
                .toList();
    }
}
