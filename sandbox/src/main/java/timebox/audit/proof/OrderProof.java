package timebox.audit.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.Divergence;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadOrders;
import timebox.audit.compare.LoadRecipe;
import timebox.audit.compare.LoadStep;
import timebox.audit.proof.Cause.StepOrder.StepPair;
import timebox.engine.Ordering;
import timebox.engine.Probe;
import timebox.inspect.FieldDiff;
import timebox.inspect.Heap;
import timebox.inspect.trace.SourceLine;

/** Finds out whether a load goes wrong in some orders of its steps only, and which two steps must not swap. */
final class OrderProof {
    /** No further order is tried once this many runs' worth of ticks have been spent. */
    private static final int MOST_RUNS = 2;

    private final FailedLoad load;
    private final List<LoadAttempt> good = new ArrayList<>();
    private final List<LoadAttempt> bad = new ArrayList<>();

    private OrderProof(FailedLoad load) {
        this.load = load;
    }

    /** Returns the cause if another order does better. */
    static Optional<Fault> find(FailedLoad load) {
        return new OrderProof(load).find();
    }

    private Optional<Fault> find() {
        List<Ordering> orders = new ArrayList<>(List.of(Ordering.USUAL));
        orders.addAll(LoadOrders.thorough(load.attempt.stepCount(), load.point.tick()));
        orders.remove(load.attempt.ordering());
        bad.add(load.attempt);
        long tickLimit = load.runner.ticks() + MOST_RUNS * load.runner.runLength();
        int count = Math.min(orders.size(), orders.size() / load.reference.loadCost() + 1);
        for (int i = 0; i < count && load.runner.ticks() <= tickLimit; i++) {
            classify(LoadAttempt.load(load.runner, new LoadRecipe(load.point, orders.get(i), load.attempt.patch())));
        }
        return good.isEmpty() ? Optional.empty() : Optional.of(fault());
    }

    /** Adds a load in another order to the good ones or the bad ones. */
    private void classify(LoadAttempt other) {
        // Two loads that leave the same state and the same heap go on in the same way, so only one is played.
        if (other.divergence().isEmpty() && !other.looksStale() && load.tick() > load.point.tick()) {
            for (List<LoadAttempt> known : List.of(good, bad)) {
                if (known.stream().anyMatch(attempt -> haveSameResult(attempt, other))) {
                    known.add(other);
                    return;
                }
            }
        }
        other.playTo(load.tick());
        boolean better =
                other.divergenceTick() > load.tick() || corrects(other, Aspect.STATES) || corrects(other, Aspect.ITEMS);
        (better ? good : bad).add(other);
    }

    /** Returns whether another order gets one aspect right that the failed load got wrong, though it still differs. */
    private boolean corrects(LoadAttempt other, Aspect aspect) {
        return load.showsAtOnce(aspect)
                && other.divergence().orElse(null) instanceof Divergence.Differs differs
                && !differs.aspects().contains(aspect);
    }

    private static boolean haveSameResult(LoadAttempt one, LoadAttempt other) {
        return one.heapAfterLoad()
                        .map(Heap::summary)
                        .equals(other.heapAfterLoad().map(Heap::summary))
                && one.loadNotice().isPresent() == other.loadNotice().isPresent();
    }

    private Fault fault() {
        for (Probe.Miss miss : load.attempt.misses()) {
            if (!good.get(0).misses().contains(miss)) {
                return load.fault(new Cause.PickupSoughtTooEarly(miss));
            }
        }
        boolean losesPickup = load.showsAtOnce(Aspect.ITEMS);
        Optional<Cause> unregistered = losesPickup ? JournalCauses.unregisteredPickup(load) : Optional.empty();
        if (unregistered.isPresent()) {
            return load.fault(unregistered.get());
        }
        FieldDiff diff = wrongField().orElse(null);
        List<FieldTrace.Assignment> writes = diff == null
                ? List.of()
                : FieldTrace.ofLoad(load.runner, load.attempt.recipe(), diff.field())
                        .assignments();
        FieldTrace.Assignment last = writes.isEmpty() ? null : writes.get(writes.size() - 1);
        boolean appliesAgain = diff != null
                && last != null
                && writes.size() > 1
                && last.sources().contains(diff.field().simpleName());
        return load.fault(new Cause.StepOrder(decidingSteps().orElse(null), diff, losesPickup, appliesAgain))
                .at(last == null ? SourceLine.UNKNOWN : last.line());
    }

    private Optional<FieldDiff> wrongField() {
        return FieldProof.find(load).stream()
                .flatMap(fix -> load.fieldsAddedBy(fix).stream())
                .flatMap(field -> load.diff(field).stream())
                .filter(diff -> diff.content() == FieldDiff.Content.DATA)
                .findFirst();
    }

    /** Returns two steps that are one way round in every good order, and the other way round in every bad one. */
    private Optional<StepPair> decidingSteps() {
        List<List<LoadStep>> goodOrders = stepsOf(good);
        List<List<LoadStep>> badOrders = stepsOf(bad);
        List<LoadStep> steps = goodOrders.isEmpty() ? List.of() : goodOrders.get(0);
        for (int i = 0; i < steps.size(); i++) {
            LoadStep first = steps.get(i);
            for (LoadStep second : steps.subList(i + 1, steps.size())) {
                Predicate<List<LoadStep>> inOrder = order -> order.indexOf(first) < order.indexOf(second);
                if (goodOrders.stream().allMatch(inOrder) && badOrders.stream().noneMatch(inOrder)) {
                    return Optional.of(new StepPair(first, second));
                }
            }
        }
        return Optional.empty();
    }

    private static List<List<LoadStep>> stepsOf(List<LoadAttempt> attempts) {
        return attempts.stream()
                .map(attempt -> LoadStep.in(attempt.loadEvents()))
                .filter(steps -> !steps.isEmpty()) // A load that fails has no journal.
                .toList();
    }
}
