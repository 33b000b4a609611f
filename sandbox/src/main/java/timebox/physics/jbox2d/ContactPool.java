package timebox.physics.jbox2d;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactRegister;
import org.jbox2d.pooling.IDynamicStack;
import org.jbox2d.pooling.IWorldPool;

/**
 * Makes contacts as they are needed. JBox2D's own pool is slow, because it makes all of them anew whenever it grows.
 */
final class ContactPool implements IDynamicStack<Contact> {
    private final Deque<Contact> free = new ArrayDeque<>();
    private final EdgeShape scratch = new EdgeShape();
    private final IWorldPool library;

    private ContactPool(IWorldPool library) {
        this.library = library;
    }

    static void install(World world) {
        ContactPool pool = new ContactPool(world.getPool());
        Arrays.stream((ContactRegister[][]) PrivateFields.get(PrivateFields.CONTACT_KINDS, world))
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .forEach(kind -> kind.creator = pool);
    }

    @Override
    public Contact pop() {
        return free.isEmpty() ? new WorldContact(library, scratch) : free.pop();
    }

    @Override
    public void push(Contact contact) {
        free.push(contact);
    }
}
