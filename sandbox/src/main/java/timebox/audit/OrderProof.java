package timebox.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import timebox.engine.Ordering;
import timebox.engine.Probe;
import timebox.frame.Event;
import timebox.inspect.Contrast;
import timebox.inspect.Heap;
import timebox.io.Names;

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
        other.follow(fault.tick());
        boolean better = other.reach() > fault.tick()
                || restores(other, Sight.Aspect.STATES)
                || restores(other, Sight.Aspect.ITEMS);
        (better ? good : bad).add(other);
    }

    /** An order may get the states or the items right though the step at fault still leaves some other trace. */
    private boolean restores(Trial other, Sight.Aspect aspect) {
        return fault.showsAtOnce(aspect)
                && other.difference()
                        .filter(found ->
                                found.sight() != null && !found.aspects().contains(aspect))
                        .isPresent();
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
        String when = culprits().orElse("in some orders of its steps, and not in others");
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
        boolean item = fault.showsAtOnce(Sight.Aspect.ITEMS);
        return (item ? Causes.unregisteredPickup(fault) : Optional.<Finding>empty()).orElseGet(() -> {
            Optional<Contrast> field = spoiltField();
            return fault.finding(
                    item ? Finding.Kind.LOST_ITEM : Finding.Kind.LOAD_ORDER,
                    field.map(Contrast::field).orElse(null),
                    fault.symptom(),
                    "the load goes wrong " + when + "."
                            + field.map(one -> " Then " + FieldAdvice.describe(one))
                                    .orElse(""),
                    advice(item, when.contains("the start step")));
        });
    }

    private Optional<Contrast> spoiltField() {
        return new FieldProof(fault)
                .find().stream()
                        .flatMap(cure -> cure.fields().stream())
                        .filter(field -> !fault.trial.treatment.fields().contains(field))
                        .flatMap(field -> fault.contrast(field).stream())
                        .filter(contrast -> contrast.sort() == Contrast.Sort.DATA)
                        .findFirst();
    }

    private static String advice(boolean item, boolean startStep) {
        if (item) {
            return "Ask for the pickup with requestPickup, and pick it up in the callback.";
        }
        return startStep
                ? "A start step runs in every load, before or after any restore. Set first values in build or with"
                        + " setDefaultState, and leave what needs restored data to saves().onAllRestored."
                : "Participants may be restored in any order. Work out what depends on another one in"
                        + " saves().onAllRestored.";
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
                    return Optional.of("when " + earlier + " after " + later + ", and not the other way round");
                }
            }
        }
        return Optional.empty();
    }
}
