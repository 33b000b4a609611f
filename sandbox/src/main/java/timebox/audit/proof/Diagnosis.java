package timebox.audit.proof;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.CodeFacts;
import timebox.audit.compare.Divergence;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadPatch;
import timebox.audit.compare.LoadRecipe;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.Prelude;
import timebox.audit.compare.ReferenceRun;
import timebox.engine.Ordering;
import timebox.inspect.FieldName;
import timebox.inspect.trace.Block;
import timebox.inspect.trace.SourceLine;

/** Runs the proofs on each load that went wrong, and keeps one fault for each cause. */
public final class Diagnosis {
    private static final int MOST_LOADS_EXPLAINED = 40;

    /** How a load went wrong. Loads with equal signatures most likely have one cause, so only the first is explained. */
    private record Signature(
            List<String> loadEffects,
            Set<Aspect> aspects,
            List<FieldName> suspects,
            LoadPatch patch,
            boolean keepsStatics,
            Map<String, String> savedStates,
            Map<String, String> unsavedStates) {}

    private final BudgetedRunner runner;
    private final CodeFacts code;
    private final Set<FieldName> changedInPlay;
    private final Consumer<Fault> onFault;
    private final Shrinker shrinker;
    private final FieldFaults fieldFaults;
    private final Map<Object, Fault> faults = new LinkedHashMap<>();
    private final Set<Signature> explained = new HashSet<>();

    /** The effects of each load that fired some, but whose run did not differ. */
    private final Set<List<String>> explainedEffects = new HashSet<>();

    private LoadPatch patch = LoadPatch.NONE;
    private boolean stopped;

    /**
     * @param changedInPlay the fields that have changed in a run with no load; it grows as the search goes on
     * @param onFault hears of each fault as it is found
     */
    public Diagnosis(BudgetedRunner runner, CodeFacts code, Set<FieldName> changedInPlay, Consumer<Fault> onFault) {
        this.runner = runner;
        this.code = code;
        this.changedInPlay = changedInPlay;
        this.onFault = onFault;
        shrinker = new Shrinker(runner);
        fieldFaults = new FieldFaults(runner, code, shrinker);
    }

    /** Gives these fields their original values in every later load, so that they are never a cause. */
    public void exempt(Set<FieldName> fields) {
        patch = patch.copying(fields);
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

    /** Explains a replay of the reference run, saved only at some ticks, whose state at a tick was not the same. */
    public void explainReplay(ReferenceRun reference, long tick, ObservedState replayed, Set<Long> saveTicks) {
        runner.prove(() -> add(new DeterminismProof(runner, code, reference)
                .explain(tick, replayed, new SaveProof(runner, reference, saveTicks, Set.of()), shrinker)));
    }

    /** Like {@link #explainReplay}, when only the banner or the HUD differs. That counts if the save code is the cause. */
    public void explainReplayedText(ReferenceRun reference, long tick, ObservedState replayed, Set<Long> saveTicks) {
        proveIfTicksAllow(() -> new SaveProof(runner, reference, saveTicks, patch.fields())
                .find(tick, replayed, shrinker)
                .ifPresent(this::add));
    }

    private void proveIfTicksAllow(Runnable proof) {
        try {
            runner.prove(proof);
        } catch (BudgetedRunner.OutOfTicks e) {
            stopped = true;
        }
    }

    /** Notes that saving the reference run at a tick failed with this message. */
    public void saveFailed(ReferenceRun reference, long tick, String message) {
        add(new Fault(
                new Symptom.SaveFails(),
                new Cause.CannotSave(message),
                SourceLine.UNKNOWN,
                tick,
                reference.reproduction(tick, Ordering.USUAL, new Prelude.Restart())));
    }

    /** Explains a load if it needs that. Returns whether the {@link #patch} has grown, so it is worth trying again. */
    public boolean explain(LoadAttempt attempt) {
        if (stopped || !attempt.needsExplaining()) {
            return false;
        }
        LoadPatch before = patch;
        try {
            runner.prove(() -> explainWithinBudget(attempt));
        } catch (BudgetedRunner.OutOfTicks e) {
            if (faults.isEmpty()) {
                attempt.divergence()
                        .map(divergence -> new FailedLoad(runner, attempt, divergence))
                        .ifPresent(load -> add(load.fault(JournalCauses.unexplained(load))));
            }
            stopped = true;
        }
        return !stopped && !patch.equals(before);
    }

    private void explainWithinBudget(LoadAttempt attempt) {
        Divergence divergence = attempt.divergence().orElse(null);
        if (divergence != null) {
            FailedLoad load = new FailedLoad(runner, attempt, divergence);
            if (explained.add(signatureOf(load))) {
                prove(load);
            }
        } else if (attempt.loadEffects().isEmpty()) {
            fieldFaults.ofText(attempt, changedInPlay).ifPresent(this::add);
        } else if (explainedEffects.add(attempt.loadEffects())) {
            addEffectsInLoad(attempt);
        }
    }

    /** Tries the proofs in turn. A new kind of proof goes here. */
    private void prove(FailedLoad load) {
        if (!isRepeatable(load)) {
            if (faults.isEmpty()) {
                add(new DeterminismProof(runner, code, load.reference).unrepeatable(load));
            }
            return;
        }
        if (!(load.attempt.recipe().prelude() instanceof Prelude.Restart)) {
            provePrelude(load);
            return;
        }
        if (load.showsAtOnce(Aspect.UNSAVED_STATES)) {
            add(load, JournalCauses.machineStateLost(load), shown -> shown.symptom(Aspect.UNSAVED_STATES));
            return;
        }
        Optional<Fault> order = OrderProof.find(load);
        if (order.isPresent()) {
            addOrder(load, order.get());
            return;
        }
        Optional<Fault> dead = DeadReferenceProof.find(load, code);
        if (dead.isPresent()) {
            add(load, dead.get());
            return;
        }
        boolean inJournal = !load.attempt.loadEffects().isEmpty() || load.showsAtOnce(Aspect.ITEMS);
        if (explainedEffects.add(load.attempt.loadEffects())) {
            addEffectsInLoad(load.attempt);
        }
        if (load.showsAtOnce(Aspect.ITEMS)) {
            add(load, JournalCauses.lostPickup(load), FailedLoad::symptom);
        }
        Optional<LoadPatch> fix = FieldProof.find(load);
        if (fix.isPresent()) {
            addFields(load, fix.get(), inJournal);
        } else if (!inJournal) {
            proveWithoutFields(load);
        }
    }

    /** Explains a load that did not follow a plain restart. If that goes wrong too, the prelude is not the cause. */
    private void provePrelude(FailedLoad found) {
        LoadRecipe recipe = found.attempt.recipe();
        LoadAttempt restarted =
                LoadAttempt.load(runner, recipe.with(new Prelude.Restart())).playTo(found.tick());
        if (restarted.wentWrong()) {
            explainWithinBudget(restarted);
            return;
        }
        FailedLoad load = found.withShortPrelude();
        Optional<LoadPatch> fix = FieldProof.find(load)
                .filter(patched -> !load.fieldsAddedBy(patched).isEmpty());
        if (fix.isPresent()) {
            addFields(load, fix.get(), false);
        } else if (faults.isEmpty()) {
            add(
                    load,
                    recipe.prelude().keepsStatics() ? new Cause.Leftover(null) : new Cause.SecondSaveDiffers(),
                    FailedLoad::symptom);
        }
    }

    private void proveWithoutFields(FailedLoad load) {
        Optional<Cause.ExtraSubscription> extra = SubscriptionProof.findExtra(load);
        if (extra.isPresent()) {
            add(load, extra.get(), FailedLoad::symptom);
            patch = patch.cancelling(extra.get().calls());
            return;
        }
        Optional<Cause> cause = JournalCauses.changedState(load).or(() -> SubscriptionProof.findMissing(load));
        if (cause.isPresent()) {
            add(load, cause.get(), FailedLoad::symptom);
            return;
        }
        Optional<FieldFaults.Proven> identity = fieldFaults.ofIdentity(load);
        if (identity.isPresent()) {
            add(identity.get());
        } else if (faults.isEmpty()) { // Otherwise it is most likely a known fault that the patch cannot correct.
            new DeterminismProof(runner, code, load.reference)
                    .find(load.tick())
                    .ifPresentOrElse(this::add, () -> addUnexplained(load));
        }
    }

    /** The proof is made again for a shorter script, since its cause quotes that script's values. */
    private void addOrder(FailedLoad load, Fault fault) {
        if (isNew(fault)) {
            FailedLoad shrunk = shrinker.shrink(load);
            Fault shown = shrunk.equals(load)
                    ? fault
                    : OrderProof.find(shrunk)
                            .filter(again ->
                                    again.cause().key().equals(fault.cause().key()))
                            .orElse(fault);
            add(
                    shown.line().isKnown()
                            ? shown
                            : shown.at(code.lineAt(shown.cause().place())));
        }
    }

    /** Real time passes between the runs, so copying a time from the clock does not always mend a load. */
    private void addUnexplained(FailedLoad load) {
        for (FieldName field : load.suspects()) {
            List<Block.Call> calls = code.clockCallsBeside(field);
            if (!calls.isEmpty()
                    && load.diff(field).filter(FieldCauses::holdsATime).isPresent()) {
                add(load.fault(new Cause.ClockInField(field, calls))
                        .at(calls.get(0).line()));
                return;
            }
        }
        List<Block.Call> clock = code.clockCalls();
        if (!clock.isEmpty() && load.suspects().isEmpty() && load.tick() > load.point.tick()) {
            // The load left every field right, so only the time of day is left to differ.
            add(load.fault(new Cause.NotDeterministic(List.of(), false, clock, code.chanceCalls()))
                    .at(clock.get(0).line()));
        } else {
            add(load, JournalCauses.unexplained(load), FailedLoad::symptom);
        }
    }

    private void addFields(FailedLoad load, LoadPatch fix, boolean hasOtherFault) {
        add(new FieldFaults.Proven(fieldFaults.of(load, fix, hasOtherFault), fix));
        // If a patched field cannot be copied, every later load would need a replay of its own to take it from.
        stopped |= load.point.heap().copyTakesObjects(Set.copyOf(load.fieldsAddedBy(fix)));
    }

    private void addEffectsInLoad(LoadAttempt attempt) {
        if (JournalCauses.effectsInLoad(runner, attempt).stream().anyMatch(this::isNew)) {
            LoadAttempt shrunk = shrinker.shrink(
                            attempt.point(),
                            attempt.point().tick(),
                            point -> Optional.of(LoadAttempt.load(
                                            runner, attempt.recipe().with(point)))
                                    .filter(other -> other.loadEffects().equals(attempt.loadEffects())))
                    .orElse(attempt);
            JournalCauses.effectsInLoad(runner, shrunk).forEach(this::add);
        }
    }

    private void add(FailedLoad load, Cause cause, Function<FailedLoad, Symptom> symptom) {
        if (!faults.containsKey(cause.key())) {
            FailedLoad shown = shrinker.shrink(load);
            add(shown.fault(symptom.apply(shown), cause).at(code.lineAt(cause.place())));
        }
    }

    private void add(FailedLoad load, Fault fault) {
        if (isNew(fault)) {
            add(shrinker.shrink(load).fault(fault.cause()).at(fault.line()));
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
                load.attempt.recipe().prelude().keepsStatics(),
                saved.savedStates(),
                saved.unsavedStates());
    }

    private boolean isNew(Fault fault) {
        return !faults.containsKey(fault.cause().key());
    }

    private void add(FieldFaults.Proven proven) {
        proven.faults().forEach(this::add);
        patch = proven.patch();
    }

    private void add(Fault fault) {
        if (fault.cause() instanceof Cause.NotDeterministic) {
            faults.clear(); // The earlier proofs may have succeeded by chance.
        }
        // With either of these, the reference run is nothing that a load could be compared with.
        stopped |= fault.cause() instanceof Cause.NotDeterministic || fault.cause() instanceof Cause.SaveChangesGame;
        if (faults.putIfAbsent(fault.cause().key(), fault) == null) {
            onFault.accept(fault);
        }
    }
}
