package timebox.audit;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import timebox.engine.Probe;

/**
 * What the audit does to a load, to see whether a difference goes away.
 *
 * @param fields those that get the values that they have in the original, after the load's steps
 * @param early whether they get them before the steps too, for restore code that works something out from them
 * @param putsWorldBack whether what the steps did to the world is undone
 * @param cancelled the calls whose subscriptions are cut down to as many as the original has
 */
record Treatment(Set<String> fields, boolean early, boolean putsWorldBack, Set<String> cancelled) {
    static final Treatment NONE = new Treatment(Set.of(), false, false, Set.of());

    Treatment copying(Collection<String> more) {
        Set<String> all = new LinkedHashSet<>(fields);
        all.addAll(more);
        return new Treatment(all, early, putsWorldBack, cancelled);
    }

    Treatment cancelling(Collection<String> calls) {
        Set<String> all = new LinkedHashSet<>(cancelled);
        all.addAll(calls);
        return new Treatment(fields, early, putsWorldBack, all);
    }

    Treatment manner(boolean alsoEarly, boolean alsoTheWorld) {
        return new Treatment(fields, alsoEarly, putsWorldBack || alsoTheWorld, cancelled);
    }

    /** Cancels the newest subscriptions of some calls, until a run has no more of them than the other list. */
    static void cancelSurplus(Probe probe, Set<String> calls, List<String> other) {
        Map<String, Integer> seen = new HashMap<>();
        for (Probe.Hook hook : probe.hooks()) {
            String call = hook.call().toString();
            if (calls.contains(call) && seen.merge(call, 1, Integer::sum) > Collections.frequency(other, call)) {
                hook.cancel();
            }
        }
    }
}
