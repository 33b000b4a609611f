package timebox.engine.pickup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import timebox.api.SaveParticipant;
import timebox.frame.Inspection;
import timebox.save.EngineState;

/** What the rest of the engine does with the requests that wait: it shows, saves, restores and drops them. */
public final class WaitingRequests {
    private final PickupRequests requests;

    public WaitingRequests(PickupRequests requests) {
        this.requests = requests;
    }

    public void dropAllOf(SaveParticipant holder) {
        requests.waiting().stream()
                .filter(request -> request.holder() == holder)
                .forEach(request -> requests.drop(request, "its holder was removed"));
    }

    public void dropAll() {
        requests.waiting().forEach(request -> requests.drop(request, "the scene changed"));
    }

    public List<Inspection.Request> views() {
        return requests.waiting().stream()
                .map(request -> new Inspection.Request(request.holderId(), request.pickupId(), request.sinceTick()))
                .toList();
    }

    /** Returns each request's callback, under a description of the request. */
    public Map<String, Object> callbacks() {
        Map<String, Object> callbacks = new TreeMap<>();
        requests.waiting()
                .forEach(request -> callbacks.put(
                        "the request of " + request.holderId() + " for " + request.pickupId(), request.callback()));
        return callbacks;
    }

    public List<EngineState.Waiting> save() {
        return requests.waiting().stream()
                .map(request -> new EngineState.Waiting(request.holderId(), request.pickupId(), request.sinceTick()))
                .toList();
    }

    /**
     * Gives the requests the ages and the order that they had in the save. The holders have just made them again, in
     * whatever order they were restored. Requests that the save does not list go last, sorted by holder.
     */
    public void restoreAges(List<EngineState.Waiting> saved, long tick) {
        List<PickupRequest> rest = new ArrayList<>(requests.waiting());
        rest.sort(Comparator.comparing(PickupRequest::holderId));
        for (EngineState.Waiting before : saved) {
            rest.stream()
                    .filter(request -> request.holderId().equals(before.holder())
                            && request.pickupId().equals(before.pickup()))
                    .findFirst()
                    .ifPresent(request -> {
                        request.setSinceTick(Math.max(0, Math.min(before.since(), tick)));
                        rest.remove(request);
                        requests.moveToEnd(request);
                    });
        }
        rest.forEach(requests::moveToEnd);
    }
}
