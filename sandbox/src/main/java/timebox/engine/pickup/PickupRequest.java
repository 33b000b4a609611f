package timebox.engine.pickup;

import java.util.Objects;
import java.util.function.Consumer;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;
import timebox.api.Subscription;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.NumberRange;
import timebox.engine.schedule.Owner;
import timebox.frame.Event;

/** One holder's request for one pickup. It records what happens to it in the journal. */
final class PickupRequest implements Subscription {
    private final CallContext context;
    private final Journal journal;
    private final PickupRequests queue;
    private final SaveParticipant holder;
    private final String holderId;
    private final String pickupId;
    private final Consumer<Pickup> callback;
    private final Owner owner;
    private final NumberRange numbers;
    private long sinceTick;

    PickupRequest(
            CallContext context,
            Journal journal,
            PickupRequests queue,
            SaveParticipant holder,
            String pickupId,
            Consumer<Pickup> callback,
            Owner owner,
            long tick) {
        this.context = context;
        this.journal = journal;
        this.queue = queue;
        this.owner = owner;
        numbers = context.reserve(NumberRange.PER_REQUEST);
        sinceTick = tick;
        this.holder = holder;
        holderId = String.valueOf(holder.getSaveId());
        this.pickupId = Objects.requireNonNull(pickupId, "the save id of the requested pickup is null");
        this.callback = Objects.requireNonNull(callback, "the callback is null");
    }

    Owner owner() {
        return owner;
    }

    SaveParticipant holder() {
        return holder;
    }

    String holderId() {
        return holderId;
    }

    String pickupId() {
        return pickupId;
    }

    Consumer<Pickup> callback() {
        return callback;
    }

    long sinceTick() {
        return sinceTick;
    }

    void setSinceTick(long tick) {
        sinceTick = tick;
    }

    void startWaiting() {
        owner.own(this); // If the owner ends, it cancels this request.
        journal.record(new Event.RequestQueued(holderId, pickupId));
    }

    void fulfilAtOnce(Pickup pickup) {
        fulfil(pickup, false);
    }

    void fulfilAfterWaiting(Pickup pickup) {
        owner.disown(this);
        fulfil(pickup, true);
    }

    void dropped(String reason) {
        owner.disown(this);
        journal.record(new Event.RequestDropped(holderId, pickupId, reason));
    }

    @Override
    public void cancel() {
        queue.drop(this, owner.hasEnded() ? "its holder was removed" : "it was cancelled");
    }

    private void fulfil(Pickup pickup, boolean waited) {
        journal.around(
                new Event.RequestFulfilled(holderId, pickupId, waited),
                () -> context.runAs(owner, numbers, () -> callback.accept(pickup)));
    }
}
