package timebox.engine.pickup;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import timebox.api.SaveParticipant;
import timebox.engine.schedule.Views;
import timebox.frame.Inspection;

/**
 * The requests that wait, oldest first. They can be found by pickup and by holder without a search, since a load may
 * have thousands. Each list is a copy, since a holder's callback may make or cancel requests.
 */
final class RequestQueue {
    private final Set<PickupRequest> all = new LinkedHashSet<>();
    private final Map<String, Set<PickupRequest>> byPickup = new HashMap<>();
    private final IdentityHashMap<SaveParticipant, Set<PickupRequest>> byHolder = new IdentityHashMap<>();
    private final Views<PickupRequest, Inspection.Request> views =
            new Views<>(request -> new Inspection.Request(request.holderId(), request.pickupId(), request.sinceTick()));

    void add(PickupRequest request) {
        all.add(request);
        byPickup.computeIfAbsent(request.pickupId(), id -> new LinkedHashSet<>())
                .add(request);
        byHolder.computeIfAbsent(request.holder(), holder -> new LinkedHashSet<>())
                .add(request);
        views.add(request);
    }

    /** Returns false if the request was not waiting. */
    boolean remove(PickupRequest request) {
        removeFrom(byPickup, request.pickupId(), request);
        removeFrom(byHolder, request.holder(), request);
        views.remove(request);
        return all.remove(request);
    }

    List<PickupRequest> all() {
        return List.copyOf(all);
    }

    List<PickupRequest> forPickup(String saveId) {
        return List.copyOf(byPickup.getOrDefault(saveId, Set.of()));
    }

    List<PickupRequest> ofHolder(SaveParticipant holder) {
        return List.copyOf(byHolder.getOrDefault(holder, Set.of()));
    }

    Views<?, Inspection.Request> views() {
        return views;
    }

    private static <K> void removeFrom(Map<K, Set<PickupRequest>> index, K key, PickupRequest request) {
        index.computeIfPresent(
                key, (same, requests) -> requests.remove(request) && requests.isEmpty() ? null : requests);
    }
}
