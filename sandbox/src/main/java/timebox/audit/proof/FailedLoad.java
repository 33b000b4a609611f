package timebox.audit.proof;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.Divergence;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadPatch;
import timebox.audit.compare.LoadRecipe;
import timebox.audit.compare.ObservedState;
import timebox.audit.compare.Prelude;
import timebox.audit.compare.ReferenceRun;
import timebox.audit.compare.SavePoint;
import timebox.inspect.FieldDiff;
import timebox.inspect.FieldName;
import timebox.inspect.trace.SourceLine;

/** A load whose run differed from the reference run. Every proof starts from one. */
final class FailedLoad {
    /** A difference counts as gone only if it stays away for this long. */
    private static final int MARGIN_TICKS = 30;

    final BudgetedRunner runner;
    final LoadAttempt attempt;
    final SavePoint point;
    final ReferenceRun reference;
    final Divergence divergence;
    private @Nullable Symptom symptom;

    FailedLoad(BudgetedRunner runner, LoadAttempt attempt, Divergence divergence) {
        this.runner = runner;
        this.attempt = attempt;
        this.divergence = divergence;
        point = attempt.point();
        reference = point.reference();
    }

    /** Loads and plays up to a tick, and returns the load if it differs by then. */
    static Optional<FailedLoad> of(BudgetedRunner runner, LoadRecipe recipe, long until) {
        LoadAttempt attempt = LoadAttempt.load(runner, recipe).playTo(until);
        return attempt.divergence().map(divergence -> new FailedLoad(runner, attempt, divergence));
    }

    /**
     * Returns a load if it goes wrong by a tick, and does so only for want of what a larger patch adds. Its banner and
     * HUD count too, from the first tick at which that patch changes them.
     */
    static Optional<FailedLoad> forWantOf(LoadPatch fix, BudgetedRunner runner, LoadRecipe recipe, long until) {
        LoadAttempt without = LoadAttempt.load(runner, recipe).playTo(until);
        Divergence divergence = without.divergence().orElse(null);
        if (divergence == null && without.firstOtherText() > until) {
            return Optional.empty();
        }
        LoadAttempt with = LoadAttempt.load(runner, recipe.with(fix)).playTo(Math.min(until, without.divergenceTick()));
        if (divergence != null && with.divergenceTick() > divergence.tick()) {
            return Optional.of(new FailedLoad(runner, without, divergence));
        }
        long last = Math.min(with.lastMatchingTick(), without.lastMatchingTick());
        for (long tick = without.firstOtherText(); tick <= last; tick++) {
            ObservedState expected = recipe.point().reference().stateAt(tick);
            String text = without.textAt(tick);
            if (!text.equals(expected.text()) && !text.equals(with.textAt(tick))) {
                return Optional.of(new FailedLoad(
                        runner, without, new Divergence.Differs(tick, Set.of(Aspect.TEXT), expected.withText(text))));
            }
        }
        return Optional.empty();
    }

    /** Returns the tick at which the runs first differ. */
    long tick() {
        return divergence.tick();
    }

    /** Returns the last tick of the reference run that it takes to see this. */
    long lastTickNeeded() {
        return attempt.recipe().prelude() instanceof Prelude.PlayedOn played
                ? Math.max(played.until(), tick())
                : tick();
    }

    /** Returns this load after as little play since the save as makes it go wrong, to within a factor of two. */
    FailedLoad withShortPrelude() {
        if (attempt.recipe().prelude() instanceof Prelude.PlayedOn played) {
            for (long ticks = 1; point.tick() + ticks < played.until(); ticks *= 2) {
                Optional<FailedLoad> sooner =
                        of(runner, attempt.recipe().with(new Prelude.PlayedOn(point.tick() + ticks)), tick());
                if (sooner.isPresent()) {
                    return sooner.get();
                }
            }
        }
        return this;
    }

    /** Returns the tick up to which another load of this save is played, to see whether it does better. */
    long retryUntil() {
        return Math.min(reference.lastTick(), tick() + MARGIN_TICKS);
    }

    /** Returns whether the runs differ in this way right after the load, before any tick. */
    boolean showsAtOnce(Aspect aspect) {
        return tick() == point.tick() && divergence.aspects().contains(aspect);
    }

    /** Returns the loaded run's state where it first differs, or nothing if it failed. */
    Optional<ObservedState> loadedState() {
        return divergence instanceof Divergence.Differs differs ? Optional.of(differs.loaded()) : Optional.empty();
    }

    /** Loads the same save in the same order with another patch, and plays up to a tick. */
    LoadAttempt retry(LoadPatch patch, long until) {
        return LoadAttempt.load(runner, attempt.recipe().with(patch)).playTo(until);
    }

    /** Returns the fields that differ from the reference run's after the load, or may. */
    List<FieldName> suspects() {
        return attempt.heapAfterLoad().stream()
                .flatMap(heap -> point.heap().suspects(heap).stream())
                .filter(field -> !attempt.patch().fields().contains(field))
                .toList();
    }

    /** Returns the fields that a patch copies, and that this load's own patch did not. */
    List<FieldName> fieldsAddedBy(LoadPatch patch) {
        return patch.fields().stream()
                .filter(field -> !attempt.patch().fields().contains(field))
                .toList();
    }

    Optional<FieldDiff> diff(FieldName field) {
        return attempt.heapAfterLoad().flatMap(heap -> point.heap().diff(field, heap));
    }

    SubscriptionDiff subscriptions() {
        return new SubscriptionDiff(
                point.heap().summary().subscriptions(),
                attempt.heapAfterLoad().orElse(point.heap()).summary().subscriptions());
    }

    /** Returns the symptom of the first aspect that differs. It is kept, because finding it may cost a replay. */
    Symptom symptom() {
        if (symptom == null) {
            symptom = symptom(divergence.aspects().stream().findFirst().orElse(Aspect.BODIES));
        }
        return symptom;
    }

    Symptom symptom(Aspect aspect) {
        if (divergence instanceof Divergence.Differs differs) {
            boolean needsBodies = aspect == Aspect.BODIES || aspect == Aspect.LOOKS;
            ObservedState expected = needsBodies ? reference.detailedStateAt(tick()) : reference.stateAt(tick());
            return new Symptom.RunsDiffer(
                    expected, differs.loaded(), aspect, Symptom.SecondRun.LOADED, reference.savesInAnyOrder());
        }
        if (divergence instanceof Divergence.LoadFailed failed) {
            return new Symptom.LoadFails(failed.message());
        }
        if (divergence instanceof Divergence.RunFailed failed) {
            return new Symptom.LoadedRunFails(failed.message());
        }
        throw new AssertionError(divergence);
    }

    Fault fault(Cause cause) {
        return fault(symptom(), cause);
    }

    Fault fault(Symptom shown, Cause cause) {
        return new Fault(
                shown, cause, SourceLine.UNKNOWN, tick(), attempt.recipe().reproduction());
    }
}
