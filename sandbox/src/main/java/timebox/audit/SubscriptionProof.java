package timebox.audit;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.io.Names;

/** Finds out whether a load goes wrong because it leaves out a subscription, or brings one back. */
final class SubscriptionProof {
    private static final int MOST_TRIED_ALONE = 3;

    private final Case fault;
    private final List<String> inOriginal;
    private final List<String> afterLoad;
    private List<String> surplus = List.of();

    SubscriptionProof(Case fault) {
        this.fault = fault;
        inOriginal = fault.point.heap().summary().subscriptions();
        afterLoad = fault.trial
                .heapAfterLoad()
                .map(heap -> heap.summary().subscriptions())
                .orElse(inOriginal);
    }

    /** The proof is that the difference goes away once they are cancelled. */
    Optional<Finding> findSurplus() {
        surplus = narrow(
                extra(),
                calls -> fault.retry(fault.trial.treatment.cancelling(calls), fault.tick())
                                .reach()
                        > fault.tick());
        return surplus.isEmpty()
                ? Optional.empty()
                : Optional.of(fault.finding(
                        Finding.Kind.EFFECT,
                        "the load makes a subscription, by " + Names.list(surplus)
                                + ", that the original does not have, or has fewer of.",
                        "If it was cancelled in play, save that, and cancel it in the load too. If a state made it in"
                                + " onEnable, do not make it again in onRestoreState."));
    }

    /** Returns the calls that {@link #findSurplus} proved. */
    List<String> surplus() {
        return surplus;
    }

    /** The proof is that the original goes wrong in the same way once they are cancelled in it. */
    Optional<Finding> findMissing() {
        List<String> missing = narrow(missing(), this::originalGoesWrongWithout);
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of(fault.finding(
                        Finding.Kind.EFFECT,
                        "the subscription made by " + Names.list(missing) + " is missing after the load.",
                        "A load runs build and onEnable, but not onEnterState or a button's action. Subscribe in one"
                                + " of the first two, or again when restoring."));
    }

    List<String> missing() {
        return more(inOriginal, afterLoad);
    }

    List<String> extra() {
        return more(afterLoad, inOriginal);
    }

    /** Returns whether the load has the same subscriptions as the original, but runs them in another order. */
    boolean areReordered() {
        return !inOriginal.equals(afterLoad) && missing().isEmpty() && extra().isEmpty();
    }

    private boolean originalGoesWrongWithout(List<String> calls) {
        Sight loaded = fault.difference.sight();
        if (loaded == null) {
            return false;
        }
        Run run = fault.original.replayTo(fault.point.tick());
        Treatment.cancelSurplus(run.probe(), Set.copyOf(calls), afterLoad);
        long until = Math.max(fault.tick(), Math.min(fault.point.tick() + 1, fault.original.lastTick()));
        try {
            while (run.tick() < until) {
                fault.bench.step(run, fault.original.inputsAt(run.tick()));
            }
        } catch (SceneFailure e) {
            return false;
        }
        Sight sight = Sight.of(run);
        Set<Sight.Aspect> wrong = fault.original.differences(until, sight);
        if (until > fault.tick()) { // A button or a watch is gone, which a run shows only at the end of a tick.
            return wrong.containsAll(fault.difference.aspects());
        }
        return !wrong.isEmpty()
                && Collections.disjoint(wrong, sight.differences(loaded, fault.original.savesInAnyOrder()));
    }

    /** Returns one call that is proof enough, or else all if together they are, or else none. */
    private static List<String> narrow(List<String> calls, Predicate<List<String>> proves) {
        if (calls.isEmpty() || !proves.test(calls)) {
            return List.of();
        }
        return calls.stream()
                .limit(calls.size() > 1 ? MOST_TRIED_ALONE : 0)
                .map(List::of)
                .filter(proves)
                .findFirst()
                .orElse(calls);
    }

    private static List<String> more(List<String> these, List<String> those) {
        return these.stream()
                .distinct()
                .filter(call -> Collections.frequency(these, call) > Collections.frequency(those, call))
                .toList();
    }
}
