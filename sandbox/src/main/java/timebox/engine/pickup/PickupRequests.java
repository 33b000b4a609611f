package timebox.engine.pickup;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.api.Pickup;

/** Makes a request wait until its pickup registers. So in a load, either the holder or the pickup may come first. */
public final class PickupRequests {
    private final PickupRegistry registry;
    private final RequestQueue waiting = new RequestQueue();
    private @Nullable String commonReason;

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
        for (PickupRequest request : waiting.forPickup(pickup.getSaveId())) {
            try {
                if (waiting.remove(request)) {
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
            request.dropped(Objects.requireNonNullElse(commonReason, reason));
        }
    }

    /** Runs work, and gives this reason for every request that it drops. */
    void dropBecause(String reason, Runnable work) {
        commonReason = reason;
        try {
            work.run();
        } finally {
            commonReason = null;
        }
    }

    RequestQueue waiting() {
        return waiting;
    }
}
