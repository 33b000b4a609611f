package timebox.engine;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import timebox.api.Subscription;

/** The scene, a machine or a spawned prefab: what subscriptions belong to, are ordered by, and end with. */
final class Owner {
    /** Owners run in the order of the newest body at their creation, which a load reproduces, and then of creation. */
    static final Comparator<Owner> ORDER =
            Comparator.<Owner>comparingLong(owner -> owner.bodyOrder).thenComparingLong(owner -> owner.serial);

    private final long bodyOrder;
    private final long serial;
    private final Set<Subscription> owned = new LinkedHashSet<>();
    private boolean ended;

    Owner(long bodyOrder, long serial) {
        this.bodyOrder = bodyOrder;
        this.serial = serial;
    }

    void own(Subscription subscription) {
        owned.add(subscription);
    }

    void disown(Subscription subscription) {
        owned.remove(subscription);
    }

    boolean hasEnded() {
        return ended;
    }

    void end() {
        ended = true;
        List.copyOf(owned).forEach(Subscription::cancel);
        owned.clear();
    }
}
