package timebox.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import timebox.audit.heap.Heap;
import timebox.engine.Ordering;
import timebox.engine.Probe;
import timebox.engine.frame.Event;
import timebox.text.Names;

/** Finds out whether a load goes wrong in some orders of its steps only, and which two steps must not swap. */
final class OrderProof {
    /** Once a good order is known, further ones only sharpen the wording, and may take this many runs' ticks. */
    private static final int RUNS_FOR_WORDING = 2;

    private final Case fault;
    private final List<Trial> good = new ArrayList<>();
    private final List<Trial> bad = new ArrayList<>();

    OrderProof(Case fault) {
        this.fault = fault;
    }

    Optional<Finding> find() {
        List<Ordering> orders = new ArrayList<>(List.of(Ordering.USUAL));
        orders.addAll(Orders.thorough(fault.trial.stepCount(), fault.point.tick()));
        orders.remove(fault.trial.ordering);
        bad.add(fault.trial);
        long limit = fault.bench.ticks() + RUNS_FOR_WORDING * fault.bench.runLength();
        for (int i = 0; i < orders.size() / fault.original.weight() + 1 && i < orders.size(); i++) {
            if (fault.bench.ticks() <= limit) {
                sort(new Trial(fault.bench, fault.point, orders.get(i), fault.trial.treatment));
            }
        }
        return good.isEmpty() ? Optional.empty() : Optional.of(finding());
    }

    private void sort(Trial other) {
        // A load that looks the same and leaves the same heap goes on the same way, at no cost in ticks.
        if (other.difference().isEmpty() && !other.looksStale() && fault.tick() > fault.point.tick()) {
            for (List<Trial> known : List.of(good, bad)) {
                if (known.stream().anyMatch(trial -> leftTheSame(trial, other))) {
                    known.add(other);
                    return;
                }
            }
        }
        (other.follow(fault.tick()).reach() > fault.tick() ? good : bad).add(other);
    }

    private static boolean leftTheSame(Trial one, Trial other) {
        Predicate<Event> notice = Event.Notice.class::isInstance;
        return one.heapAfterLoad()
                        .map(Heap::summary)
                        .equals(other.heapAfterLoad().map(Heap::summary))
                && one.loadEvents().stream().anyMatch(notice)
                        == other.loadEvents().stream().anyMatch(notice);
    }

    private Finding finding() {
        String when = culprits().orElse("in some orders of its steps, and right in others");
        Optional<Probe.Miss> miss = fault.trial.misses().stream()
                .filter(one -> !good.get(0).misses().contains(one))
                .findFirst();
        if (miss.isPresent()) {
            return fault.finding(
                    Finding.Kind.LOST_ITEM,
                    "findPickupBySaveId(" + Names.quote(miss.get().pickup()) + ") at "
                            + miss.get().line() + " finds nothing, because the pickup registers later in the load.",
                    "Ask with requestPickup, which waits for it.");
        }
        if (fault.showsAtOnce(Sight.Aspect.ITEMS)) {
            return fault.finding(
                    Finding.Kind.LOST_ITEM,
                    "the load goes wrong " + when + ".",
                    "Ask for the pickup with requestPickup, and let it register whether or not it is held.");
        }
        return fault.finding(
                Finding.Kind.LOAD_ORDER,
                "the load goes wrong " + when + ".",
                when.contains("the start step")
                        ? "A start step may run before or after any restore. Leave what was restored alone"
                                + " (see hasBeenRestored()), or do the work in build or in saves().onAllRestored."
                        : "Participants may be restored in any order. Work out what depends on another one"
                                + " in saves().onAllRestored.");
    }

    /** Returns the two steps that are one way round in every bad order, and the other way in every good one. */
    private Optional<String> culprits() {
        Function<List<Trial>, List<List<String>>> stepsOf = trials -> trials.stream()
                .map(trial -> Orders.stepsIn(trial.loadEvents()))
                .filter(steps -> !steps.isEmpty()) // A load that fails has no journal.
                .toList();
        List<List<String>> goodSteps = stepsOf.apply(good);
        List<List<String>> badSteps = stepsOf.apply(bad);
        List<String> names = goodSteps.isEmpty() ? List.of() : goodSteps.get(0);
        for (int i = 0; i < names.size(); i++) {
            for (String later : names.subList(i + 1, names.size())) {
                String earlier = names.get(i);
                Predicate<List<String>> kept = steps -> steps.indexOf(earlier) < steps.indexOf(later);
                if (goodSteps.stream().allMatch(kept) && badSteps.stream().noneMatch(kept)) {
                    return Optional.of(
                            "when " + earlier + " after " + later + ", and right when it is the other way round");
                }
            }
        }
        return Optional.empty();
    }
}
