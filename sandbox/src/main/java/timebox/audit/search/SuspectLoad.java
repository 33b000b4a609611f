package timebox.audit.search;

import java.util.List;
import java.util.Map;
import java.util.Set;
import timebox.audit.compare.ReferenceRun;
import timebox.audit.compare.SavePoint;
import timebox.engine.Ordering;
import timebox.engine.Probe;
import timebox.inspect.FieldName;
import timebox.inspect.Heap;

/**
 * A load that left a field or a subscription different from the reference run, though nothing has shown it yet.
 *
 * @param summary of the heap that the load left
 */
record SuspectLoad(SavePoint point, Ordering ordering, Heap.Summary summary, Group group) {
    /**
     * Loads in one group differ from their reference run in the same way, so one of them stands for the rest.
     *
     * @param subscriptions those after the load, or none if they are the reference run's
     */
    record Group(
            ReferenceRun reference,
            Set<FieldName> fields,
            List<Probe.Call> subscriptions,
            Map<String, String> states) {}

    static SuspectLoad of(SavePoint point, Ordering ordering, Heap afterLoad) {
        List<Probe.Call> subscriptions = afterLoad.summary().subscriptions();
        boolean sameSubscriptions = subscriptions.equals(point.heap().summary().subscriptions());
        Group group = new Group(
                point.reference(),
                point.heap().suspects(afterLoad),
                sameSubscriptions ? List.of() : subscriptions,
                point.state().savedStates());
        return new SuspectLoad(point, ordering, afterLoad.summary(), group);
    }
}
