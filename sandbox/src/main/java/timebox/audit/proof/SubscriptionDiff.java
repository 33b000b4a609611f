package timebox.audit.proof;

import java.util.Collections;
import java.util.List;
import timebox.engine.Probe;

/** The subscriptions of two runs. Each list has the calls that made them, in the order in which they run. */
public record SubscriptionDiff(List<Probe.Call> inReference, List<Probe.Call> afterLoad) {
    /** Returns the calls that have fewer subscriptions after the load. */
    public List<Probe.Call> missing() {
        return moreOften(inReference, afterLoad);
    }

    /** Returns the calls that have more subscriptions after the load. */
    public List<Probe.Call> extra() {
        return moreOften(afterLoad, inReference);
    }

    /** Returns whether both runs have the same subscriptions, but in another order. */
    public boolean isReordered() {
        return !inReference.equals(afterLoad) && missing().isEmpty() && extra().isEmpty();
    }

    private static List<Probe.Call> moreOften(List<Probe.Call> these, List<Probe.Call> those) {
        return these.stream()
                .distinct()
                .filter(call -> Collections.frequency(these, call) > Collections.frequency(those, call))
                .toList();
    }
}
