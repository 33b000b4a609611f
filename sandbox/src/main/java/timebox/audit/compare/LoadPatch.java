package timebox.audit.compare;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import timebox.engine.Probe;
import timebox.inspect.FieldName;

/**
 * Changes that the audit makes to a load, to see whether a difference goes away.
 *
 * @param fields the fields that are copied from the reference run after the load's steps
 * @param copiesEarly whether they are copied before the steps too, for restore code that reads them
 * @param putsWorldBack whether to undo what the steps did to the bodies and joints
 * @param cancelled the calls whose subscriptions are cut down to as many as the reference run has
 */
public record LoadPatch(Set<FieldName> fields, boolean copiesEarly, boolean putsWorldBack, Set<Probe.Call> cancelled) {
    public static final LoadPatch NONE = new LoadPatch(Set.of(), false, false, Set.of());

    public LoadPatch copying(Collection<FieldName> more) {
        Set<FieldName> all = new LinkedHashSet<>(fields);
        all.addAll(more);
        return new LoadPatch(all, copiesEarly, putsWorldBack, cancelled);
    }

    public LoadPatch without(FieldName field) {
        Set<FieldName> rest = new LinkedHashSet<>(fields);
        rest.remove(field);
        return new LoadPatch(rest, copiesEarly, putsWorldBack, cancelled);
    }

    public LoadPatch cancelling(Collection<Probe.Call> calls) {
        Set<Probe.Call> all = new LinkedHashSet<>(cancelled);
        all.addAll(calls);
        return new LoadPatch(fields, copiesEarly, putsWorldBack, all);
    }

    public LoadPatch copyingEarly(boolean early) {
        return new LoadPatch(fields, early, putsWorldBack, cancelled);
    }

    public LoadPatch puttingWorldBack() {
        return new LoadPatch(fields, copiesEarly, true, cancelled);
    }

    /** Cancels the last subscriptions made by these calls, until the run has no more of each than {@code allowed} has. */
    public static void cancelExtra(Probe probe, Set<Probe.Call> calls, List<Probe.Call> allowed) {
        Map<Probe.Call, Integer> seen = new HashMap<>();
        for (Probe.Hook hook : probe.hooks()) {
            Probe.Call call = hook.call();
            if (calls.contains(call) && seen.merge(call, 1, Integer::sum) > Collections.frequency(allowed, call)) {
                hook.cancel();
            }
        }
    }
}
