package timebox.engine.pickup;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import timebox.api.SaveParticipant;
import timebox.engine.schedule.Views;
import timebox.frame.Inspection;
import timebox.save.EngineState;

/** What the rest of the engine does with the requests that wait: it shows, saves, restores and drops them. */
public final class WaitingRequests {
    private final PickupRequests requests;

    public WaitingRequests(PickupRequests requests) {
        this.requests = requests;
    }

    public void dropAllOf(SaveParticipant holder) {
        requests.waiting().ofHolder(holder).forEach(request -> requests.drop(request, "its holder was removed"));
    }

    public void dropAll() {
        requests.waiting().all().forEach(request -> requests.drop(request, "the scene changed"));
    }

    /** Runs the work that removes a level, and gives that as the reason for the requests which it drops. */
    public void whileLeaving(String level, Runnable work) {
        requests.dropBecause("the level " + level + " is left", work);
    }

    /** Returns whether a holder of the current level waits for this pickup. */
    public boolean isWantedInLevel(String saveId) {
        return requests.waiting().forPickup(saveId).stream()
                .anyMatch(request -> request.owner().isInLevel());
    }

    public Views<?, Inspection.Request> views() {
        return requests.waiting().views();
    }

    /** Returns each request's callback, under a description of the request. */
    public Map<String, Object> callbacks() {
        Map<String, Object> callbacks = new TreeMap<>();
        requests.waiting()
                .all()
                .forEach(request -> callbacks.put(
                        "the request of " + request.holderId() + " for " + request.pickupId(), request.callback()));
        return callbacks;
    }

    public List<EngineState.Waiting> save() {
        return requests.waiting().all().stream()
                .map(request -> new EngineState.Waiting(request.holderId(), request.pickupId(), request.sinceTick()))
                .toList();
    }

    /**
     * Gives the requests the ages and the order that they had in the save. The holders have just made them again, in
     * whatever order they were restored. Requests that the save does not list go last, sorted by holder.
     */
    public void restoreAges(List<EngineState.Waiting> saved, long tick) {
        RequestQueue queue = requests.waiting();
        Set<PickupRequest> rest = new LinkedHashSet<>();
        Map<List<String>, Deque<PickupRequest>> byHolderAndPickup = new HashMap<>();
        for (PickupRequest request : queue.all().stream()
                .sorted(Comparator.comparing(PickupRequest::holderId))
                .toList()) {
            queue.remove(request);
            rest.add(request);
            byHolderAndPickup
                    .computeIfAbsent(List.of(request.holderId(), request.pickupId()), key -> new ArrayDeque<>(1))
                    .add(request);
        }
        for (EngineState.Waiting before : saved) {
            Deque<PickupRequest> alike = byHolderAndPickup.get(List.of(before.holder(), before.pickup()));
            PickupRequest request = alike == null ? null : alike.poll();
            if (request != null) {
                request.setSinceTick(Math.max(0, Math.min(before.since(), tick)));
                rest.remove(request);
                queue.add(request);
            }
        }
        rest.forEach(queue::add);
    }
}
