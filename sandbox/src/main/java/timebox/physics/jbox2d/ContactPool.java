package timebox.physics.jbox2d;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.ChainAndCircleContact;
import org.jbox2d.dynamics.contacts.ChainAndPolygonContact;
import org.jbox2d.dynamics.contacts.CircleContact;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactRegister;
import org.jbox2d.dynamics.contacts.EdgeAndCircleContact;
import org.jbox2d.dynamics.contacts.EdgeAndPolygonContact;
import org.jbox2d.dynamics.contacts.PolygonAndCircleContact;
import org.jbox2d.dynamics.contacts.PolygonContact;
import org.jbox2d.pooling.IDynamicStack;
import org.jbox2d.pooling.IWorldPool;

/**
 * Makes contacts as they are needed. JBox2D's own pool is slow, because it makes all of them anew whenever it grows.
 */
final class ContactPool implements IDynamicStack<Contact> {
    private final Deque<Contact> free = new ArrayDeque<>();
    private final Supplier<Contact> maker;

    private ContactPool(Supplier<Contact> maker) {
        this.maker = maker;
    }

    static void install(World world) {
        IWorldPool library = world.getPool();
        Map<IDynamicStack<Contact>, Supplier<Contact>> makers = Map.of(
                library.getCircleContactStack(), () -> new CircleContact(library),
                library.getPolyContactStack(), () -> new PolygonContact(library),
                library.getPolyCircleContactStack(), () -> new PolygonAndCircleContact(library),
                library.getEdgeCircleContactStack(), () -> new EdgeAndCircleContact(library),
                library.getEdgePolyContactStack(), () -> new EdgeAndPolygonContact(library),
                library.getChainCircleContactStack(), () -> new ChainAndCircleContact(library),
                library.getChainPolyContactStack(), () -> new ChainAndPolygonContact(library));
        Map<IDynamicStack<Contact>, ContactPool> pools = new HashMap<>();
        makers.forEach((stack, maker) -> pools.put(stack, new ContactPool(maker)));
        Arrays.stream((ContactRegister[][]) PrivateFields.get(PrivateFields.CONTACT_KINDS, world))
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .forEach(kind -> kind.creator = pools.get(kind.creator));
    }

    @Override
    public Contact pop() {
        return free.isEmpty() ? maker.get() : free.pop();
    }

    @Override
    public void push(Contact contact) {
        free.push(contact);
    }
}
