package timebox.engine.pickup;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import timebox.api.Pickup;

/** Makes a request wait until its pickup registers. So in a load, either the holder or the pickup may come first. */
public final class PickupRequests {
    private final PickupRegistry registry;
    private final Set<PickupRequest> waiting = new LinkedHashSet<>(); // oldest first

    public PickupRequests(PickupRegistry registry) {
        this.registry = registry;
    }

    /** A holder asks for a pickup. It gets it now if it has registered, and otherwise waits. */
    void request(PickupRequest request) {
        Optional<Pickup> pickup = registry.find(request.pickupId());
        if (pickup.isPresent()) {
            request.fulfilAtOnce(pickup.get());
        } else {
            waiting.add(request);
            request.startWaiting();
        }
    }

    /** A pickup has registered. Every request that waits for it is fulfilled, even if an earlier one throws. */
    void pickupRegistered(Pickup pickup) {
        RuntimeException failure = null;
        for (PickupRequest request : waiting()) {
            try {
                if (request.isFor(pickup) && waiting.remove(request)) {
                    request.fulfilAfterWaiting(pickup);
                }
            } catch (RuntimeException e) {
                failure = Objects.requireNonNullElse(failure, e);
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Ends a request without calling its holder back. */
    void drop(PickupRequest request, String reason) {
        if (waiting.remove(request)) {
            request.dropped(reason);
        }
    }

    /** Returns a copy, since a holder's callback may make or cancel requests. */
    List<PickupRequest> waiting() {
        return List.copyOf(waiting);
    }

    void moveToEnd(PickupRequest request) {
        waiting.remove(request);
        waiting.add(request);
    }
}
