package timebox.audit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the cause of each load that goes wrong, and keeps one finding for each cause. */
final class Diagnosis {
    private static final int MOST_CASES = 24;

    private final Bench bench;
    private final Map<Object, Finding> findings = new LinkedHashMap<>();
    private final Set<Object> cases = new HashSet<>();
    private Treatment treatment = Treatment.NONE;
    private boolean over;

    Diagnosis(Bench bench) {
        this.bench = bench;
    }

    /** Returns what mends the faults found so far. Later loads get it, so that those faults hide no other. */
    Treatment treatment() {
        return treatment;
    }

    /** Returns whether further loads can tell nothing more. */
    boolean isOver() {
        return over || cases.size() >= MOST_CASES;
    }

    List<Finding> findings() {
        return List.copyOf(findings.values());
    }

    void add(Finding finding) {
        if (finding.kind() == Finding.Kind.NOT_DETERMINISTIC) {
            findings.clear(); // What seemed proven may have been chance.
            over = true;
        }
        String subject = finding.field() != null ? finding.field() : finding.cause();
        boolean oneIsEnough = finding.kind() == Finding.Kind.LOAD_ORDER
                || finding.kind() == Finding.Kind.LOST_ITEM
                || finding.kind() == Finding.Kind.UNEXPLAINED;
        findings.putIfAbsent(
                finding.kind() == Finding.Kind.NO_SAVE_ID || oneIsEnough
                        ? List.of(finding.kind(), finding.advice())
                        : List.of(finding.kind(), subject),
                finding);
    }

    /** Explains a faulty load, and returns whether the {@link #treatment} has grown, so that it is worth trying again. */
    boolean explain(Trial trial) {
        Trial.Difference difference = trial.difference().orElse(null);
        Case fault = difference == null ? null : new Case(bench, trial, difference);
        Object sort = fault == null
                ? trial.loadEffects()
                : List.of(
                        trial.loadEffects(),
                        fault.difference.aspects(),
                        fault.suspects(),
                        treatment,
                        trial.point.sight().states(true),
                        trial.point.sight().states(false));
        if (over || !cases.add(sort)) {
            return false;
        }
        Treatment before = treatment;
        try {
            if (fault == null) {
                Causes.effectsOfLoad(trial).forEach(this::add);
            } else {
                explain(fault);
            }
        } catch (Bench.OutOfTicks e) {
            if (fault != null && findings.isEmpty()) {
                add(Causes.unexplained(fault));
            }
            over = true;
        }
        return !over && !treatment.equals(before);
    }

    private void explain(Case fault) {
        if (!isRepeatable(fault)) {
            return;
        }
        if (fault.showsAtOnce(Sight.Aspect.UNSAVED_STATES)) {
            add(Causes.unsavedMachine(fault));
            return;
        }
        Optional<Finding> order = new OrderProof(fault).find();
        if (order.isPresent()) {
            add(order.get());
            return;
        }
        List<Finding> plain = new ArrayList<>(Causes.effectsOfLoad(fault.trial));
        boolean lostItem = fault.showsAtOnce(Sight.Aspect.ITEMS);
        if (lostItem) {
            plain.add(Causes.lostItem(fault));
        }
        plain.forEach(this::add);
        Optional<Treatment> cure = new FieldProof(fault).find();
        if (cure.isPresent()) {
            FieldAdvice.findings(fault, cure.get(), !plain.isEmpty()).forEach(this::add);
            treatment = cure.get();
            // Each load would need a run of its own to take the field's value from.
            over |= fault.point.heap().copyTakesObjects(treatment.fields());
        } else if (plain.isEmpty()) {
            explainWithoutFields(fault);
        }
    }

    private void explainWithoutFields(Case fault) {
        SubscriptionProof subscriptions = new SubscriptionProof(fault);
        Optional<Finding> found = subscriptions.findSurplus();
        if (found.isPresent()) {
            treatment = treatment.cancelling(subscriptions.surplus());
        }
        found.or(() -> Causes.changedState(fault))
                .or(subscriptions::findMissing)
                .or(() -> findings.isEmpty()
                        ? Optional.of(Determinism.check(bench, fault.original, fault.tick())
                                .orElseGet(() -> Causes.unexplained(fault)))
                        : Optional.empty()) // Most likely it is a known fault that could not be mended.
                .ifPresent(this::add);
    }

    /** Any proof would be luck if the same load did not go wrong in the same way twice. */
    private boolean isRepeatable(Case fault) {
        Trial.Difference first = fault.difference;
        Trial.Difference again =
                fault.retry(fault.trial.treatment, fault.tick()).difference().orElse(null);
        boolean same = again != null
                && again.tick() == first.tick()
                && ((again.sight() == null || first.sight() == null)
                        ? again.aspects().equals(first.aspects())
                        : first.sight()
                                .differences(again.sight(), fault.original.savesInAnyOrder())
                                .isEmpty());
        if (!same && findings.isEmpty()) {
            add(Determinism.check(bench, fault.original, fault.tick())
                    .orElseGet(() -> Determinism.finding(
                            fault.original, fault.tick(), fault.symptom(), " So do two loads of one save.")));
        }
        return same;
    }
}
