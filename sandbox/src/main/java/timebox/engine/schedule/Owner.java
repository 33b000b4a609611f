package timebox.engine.schedule;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import timebox.api.Subscription;

/**
 * What a subscription belongs to: the scene, a level, a machine or a spawned prefab. Callbacks run in the order of
 * their owners, and are cancelled when their owner ends.
 */
public final class Owner {
    /**
     * Sorts by how many bodies had been made in play when the owner was made, and then by order of creation. The save
     * holds that count for each spawned body, so a load gives the same order.
     */
    static final Comparator<Owner> ORDER =
            Comparator.<Owner>comparingLong(owner -> owner.bodyOrder).thenComparingLong(owner -> owner.serial);

    private final long bodyOrder;
    private final long serial;
    private final boolean inLevel;
    private final Set<Subscription> owned = new LinkedHashSet<>();
    private boolean ended;

    Owner(long bodyOrder, long serial, boolean inLevel) {
        this.inLevel = inLevel;
        this.bodyOrder = bodyOrder;
        this.serial = serial;
    }

    public void own(Subscription subscription) {
        owned.add(subscription);
    }

    public void disown(Subscription subscription) {
        owned.remove(subscription);
    }

    /** Returns whether what it makes belongs to the current level. */
    public boolean isInLevel() {
        return inLevel;
    }

    public boolean hasEnded() {
        return ended;
    }

    public void end() {
        ended = true;
        List.copyOf(owned).forEach(Subscription::cancel);
        owned.clear();
    }
}
