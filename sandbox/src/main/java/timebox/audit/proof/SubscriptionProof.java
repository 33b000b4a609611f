package timebox.audit.proof;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.LoadPatch;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.ReferenceRun;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.engine.SceneFailure;

/** Finds out whether a load goes wrong because it makes a subscription too many, or one too few. */
final class SubscriptionProof {
    private static final int MOST_TRIED_ALONE = 3;

    private SubscriptionProof() {}

    /** Proves extra subscriptions by cancelling them in the load, after which the difference must be gone. */
    static Optional<Cause.ExtraSubscription> findExtra(FailedLoad load) {
        Predicate<List<Probe.Call>> goesRightWithout = calls ->
                load.retry(load.attempt.patch().cancelling(calls), load.tick()).divergenceTick() > load.tick();
        return narrow(load.subscriptions().extra(), goesRightWithout).map(Cause.ExtraSubscription::new);
    }

    /** Proves missing subscriptions by cancelling them in the reference run, which must then go wrong in the same way. */
    static Optional<Cause> findMissing(FailedLoad load) {
        return narrow(load.subscriptions().missing(), calls -> referenceGoesWrongWithout(load, calls))
                .map(Cause.MissingSubscription::new);
    }

    private static boolean referenceGoesWrongWithout(FailedLoad load, List<Probe.Call> calls) {
        ObservedState loaded = load.loadedState().orElse(null);
        if (loaded == null) {
            return false;
        }
        ReferenceRun reference = load.reference;
        Run run = reference.replayTo(load.point.tick());
        LoadPatch.cancelExtra(
                run.probe(), Set.copyOf(calls), load.subscriptions().afterLoad());
        // A run shows that a button or a watch is gone only after a tick, so at least one is played.
        long until = Math.max(load.tick(), Math.min(load.point.tick() + 1, reference.lastTick()));
        try {
            load.runner.play(run, reference.inputs(), until);
        } catch (SceneFailure e) {
            return false;
        }
        ObservedState state = ObservedState.of(run);
        Set<Aspect> wrong = reference.differences(until, state);
        if (until > load.tick()) {
            return wrong.containsAll(load.divergence.aspects());
        }
        return !wrong.isEmpty() && Collections.disjoint(wrong, state.differences(loaded, reference.savesInAnyOrder()));
    }

    /** Returns one call that passes the test alone, or else all the calls if they pass it together. */
    private static Optional<List<Probe.Call>> narrow(List<Probe.Call> calls, Predicate<List<Probe.Call>> test) {
        if (calls.isEmpty() || !test.test(calls)) {
            return Optional.empty();
        }
        return calls.stream()
                .limit(calls.size() > 1 ? MOST_TRIED_ALONE : 0)
                .map(List::of)
                .filter(test)
                .findFirst()
                .or(() -> Optional.of(calls));
    }
}
