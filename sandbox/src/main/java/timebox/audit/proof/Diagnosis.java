package timebox.audit.proof;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.Divergence;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadPatch;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.ReferenceRun;
import timebox.engine.Ordering;
import timebox.inspect.FieldName;

/** Runs the proofs on each load that went wrong, and keeps one fault for each cause. */
public final class Diagnosis {
    private static final int MOST_LOADS_EXPLAINED = 24;

    /** How a load went wrong. Loads with equal signatures most likely have one cause, so only the first is explained. */
    private record Signature(
            List<String> loadEffects,
            Set<Aspect> aspects,
            List<FieldName> suspects,
            LoadPatch patch,
            Map<String, String> savedStates,
            Map<String, String> unsavedStates) {}

    private final BudgetedRunner runner;
    private final Map<Object, Fault> faults = new LinkedHashMap<>();
    private final Set<Signature> explained = new HashSet<>();

    /** The effects of each load that fired some, but whose run did not differ. */
    private final Set<List<String>> explainedEffects = new HashSet<>();

    private LoadPatch patch = LoadPatch.NONE;
    private boolean stopped;

    public Diagnosis(BudgetedRunner runner) {
        this.runner = runner;
    }

    /** Returns the patch that corrects the faults found so far. Later loads use it, so those faults hide no others. */
    public LoadPatch patch() {
        return patch;
    }

    /** Returns whether there is no use in trying more loads. */
    public boolean isFinished() {
        return stopped || explained.size() + explainedEffects.size() >= MOST_LOADS_EXPLAINED;
    }

    public List<Fault> faults() {
        return List.copyOf(faults.values());
    }

    /** Explains a replay of the reference run whose state at a tick was not the same. */
    public void explainReplay(ReferenceRun reference, long tick, ObservedState replayed) {
        add(new DeterminismProof(runner, reference).explain(tick, replayed));
    }

    /** Notes that saving the reference run at a tick failed with this message. */
    public void saveFailed(ReferenceRun reference, long tick, String message) {
        add(new Fault(
                new Symptom.SaveFails(),
                new Cause.CannotSave(message),
                tick,
                reference.reproduction(tick, Ordering.USUAL)));
    }

    /** Explains a load that went wrong. Returns whether the {@link #patch} has grown, so the load is worth trying again. */
    public boolean explain(LoadAttempt attempt) {
        if (stopped) {
            return false;
        }
        Divergence divergence = attempt.divergence().orElse(null);
        if (divergence == null) {
            if (explainedEffects.add(attempt.loadEffects())) {
                JournalCauses.effectsInLoad(attempt).forEach(this::add);
            }
            return false;
        }
        FailedLoad load = new FailedLoad(runner, attempt, divergence);
        if (!explained.add(signatureOf(load))) {
            return false;
        }
        LoadPatch before = patch;
        try {
            prove(load);
        } catch (BudgetedRunner.OutOfTicks e) {
            if (faults.isEmpty()) {
                add(load.fault(JournalCauses.unexplained(load)));
            }
            stopped = true;
        }
        return !stopped && !patch.equals(before);
    }

    /** Tries the proofs in turn. A new kind of proof goes here. */
    private void prove(FailedLoad load) {
        if (!isRepeatable(load)) {
            if (faults.isEmpty()) {
                add(new DeterminismProof(runner, load.reference).unrepeatable(load));
            }
            return;
        }
        if (load.showsAtOnce(Aspect.UNSAVED_STATES)) {
            add(load.fault(load.symptom(Aspect.UNSAVED_STATES), JournalCauses.machineStateLost(load)));
            return;
        }
        Optional<Cause> order = OrderProof.find(load);
        if (order.isPresent()) {
            add(load.fault(order.get()));
            return;
        }
        List<Fault> inJournal = new ArrayList<>(JournalCauses.effectsInLoad(load.attempt));
        if (load.showsAtOnce(Aspect.ITEMS)) {
            inJournal.add(load.fault(JournalCauses.lostPickup(load)));
        }
        inJournal.forEach(this::add);
        Optional<LoadPatch> fix = FieldProof.find(load);
        if (fix.isPresent()) {
            FieldCauses.of(load, fix.get(), !inJournal.isEmpty()).forEach(cause -> add(load.fault(cause)));
            patch = fix.get();
            // If a patched field cannot be copied, every later load would need a replay of its own to take it from.
            stopped |= load.point.heap().copyTakesObjects(patch.fields());
        } else if (inJournal.isEmpty()) {
            proveWithoutFields(load);
        }
    }

    private void proveWithoutFields(FailedLoad load) {
        Optional<Cause.ExtraSubscription> extra = SubscriptionProof.findExtra(load);
        if (extra.isPresent()) {
            patch = patch.cancelling(extra.get().calls());
            add(load.fault(extra.get()));
            return;
        }
        Optional<Cause> cause = JournalCauses.changedState(load).or(() -> SubscriptionProof.findMissing(load));
        if (cause.isPresent()) {
            add(load.fault(cause.get()));
        } else if (faults.isEmpty()) { // Otherwise it is most likely a known fault that the patch cannot correct.
            add(new DeterminismProof(runner, load.reference)
                    .find(load.tick())
                    .orElseGet(() -> load.fault(JournalCauses.unexplained(load))));
        }
    }

    /** Returns whether the same load goes wrong in the same way again. If not, a proof could succeed by chance. */
    private static boolean isRepeatable(FailedLoad load) {
        Divergence first = load.divergence;
        Divergence again =
                load.retry(load.attempt.patch(), load.tick()).divergence().orElse(null);
        if (again == null || again.tick() != first.tick()) {
            return false;
        }
        if (first instanceof Divergence.Differs one && again instanceof Divergence.Differs other) {
            return one.loaded()
                    .differences(other.loaded(), load.reference.savesInAnyOrder())
                    .isEmpty();
        }
        return again.aspects().equals(first.aspects());
    }

    private Signature signatureOf(FailedLoad load) {
        ObservedState saved = load.point.state();
        return new Signature(
                load.attempt.loadEffects(),
                load.divergence.aspects(),
                load.suspects(),
                patch,
                saved.savedStates(),
                saved.unsavedStates());
    }

    private void add(Fault fault) {
        if (fault.cause() instanceof Cause.NotDeterministic) {
            faults.clear(); // The earlier proofs may have succeeded by chance.
            stopped = true;
        }
        faults.putIfAbsent(fault.cause().key(), fault);
    }
}
