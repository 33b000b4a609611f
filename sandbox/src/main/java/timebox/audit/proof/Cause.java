package timebox.audit.proof;

import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.LoadStep;
import timebox.engine.Probe;
import timebox.inspect.FieldDiff;
import timebox.inspect.FieldName;

/** Why a scene fails the audit. A cause holds only data; the report gives it its words. */
public sealed interface Cause {
    /** Returns a value that is equal for causes that one change to the scene would mend. Only the first is reported. */
    default Object key() {
        return this;
    }

    // Fields

    /** A field does not get its value back in a load. */
    record UnsavedField(FieldDiff diff, Reason reason) implements Cause {
        public enum Reason {
            /** Nothing shows that it reaches the save. */
            NOT_SAVED,
            /** Its owner is saved, and would save other data right after the load. */
            NOT_READ_BACK,
            /** The load sets it to another value. */
            SET_WRONG,
            /** It belongs to a state that was not the current one. */
            STATE_NOT_CURRENT
        }

        @Override
        public Object key() {
            return List.of(UnsavedField.class, diff.field());
        }
    }

    /** Like {@link UnsavedField}, for a field whose two values cannot be shown. */
    record UnshownField(FieldName field) implements Cause {
        @Override
        public Object key() {
            return List.of(UnsavedField.class, field);
        }
    }

    /** A value is kept in a static field, or in an object that one holds. */
    record StaticField(FieldDiff diff, FieldName staticField) implements Cause {
        @Override
        public Object key() {
            return List.of(StaticField.class, diff.field());
        }
    }

    // Machines

    /** A machine has no save id, and that leads to another fault. */
    record NoSaveId(String machine, Cause consequence) implements Cause {
        @Override
        public Object key() {
            return List.of(NoSaveId.class, machine);
        }
    }

    /**
     * A machine has no save id, so its state is lost.
     *
     * @param rebuilt whether the load makes the machine at all
     */
    record MachineStateLost(String machine, boolean rebuilt) implements Cause {
        @Override
        public Object key() {
            return List.of(NoSaveId.class, machine);
        }
    }

    /** A machine is in the save, but after the load there is none with its save id. */
    record MachineNotRebuilt(String machine) implements Cause {
        @Override
        public Object key() {
            return MachineNotRebuilt.class;
        }
    }

    /** The scene calls {@code changeState} during a load. */
    record StateChangedInLoad(String machine, String state) implements Cause {}

    // Things that a load repeats or leaves out

    /** An effect fires during a load. */
    record EffectInLoad(String effect, LoadCode firedBy) implements Cause {}

    /** The load's steps move, push or spawn bodies that were already restored. */
    record WorldChangedInLoad() implements Cause {}

    /** The load makes subscriptions that the reference run does not have. */
    record ExtraSubscription(List<Probe.Call> calls) implements Cause {}

    /** The load does not make subscriptions that the reference run has. */
    record MissingSubscription(List<Probe.Call> calls) implements Cause {}

    // Pickups

    /** A pickup does not get its holder back, whatever the order of the load's steps. */
    record PickupNotReturned() implements Cause {}

    /** A pickup does not register during the load. */
    record PickupNotRegistered(String pickup) implements Cause {
        @Override
        public Object key() {
            return PickupNotRegistered.class;
        }
    }

    /** The scene looks for a pickup before it has registered. */
    record PickupSoughtTooEarly(Probe.Miss miss) implements Cause {
        @Override
        public Object key() {
            return PickupSoughtTooEarly.class;
        }
    }

    // The order of a load's steps

    /**
     * The load goes wrong in some orders of its steps only.
     *
     * @param steps the two steps whose order decides it, if there are two such
     * @param field a field that the bad order leaves wrong, if one was proven
     * @param losesPickup whether the bad order leaves a pickup or a request wrong
     */
    record StepOrder(@Nullable StepPair steps, @Nullable FieldDiff field, boolean losesPickup) implements Cause {
        /** The load is right if {@code first} runs before {@code second}. */
        public record StepPair(LoadStep first, LoadStep second) {}

        public boolean involvesStartStep() {
            return steps != null
                    && (steps.first().kind() == LoadStep.Kind.START_STEP
                            || steps.second().kind() == LoadStep.Kind.START_STEP);
        }

        @Override
        public Object key() {
            return List.of(StepOrder.class, losesPickup, !losesPickup && involvesStartStep());
        }
    }

    // The rest

    /**
     * Two runs with the same seed and inputs differ.
     *
     * @param fields the fields that differ by then, as far as they are known
     * @param seenInLoads whether it showed only in two loads of one save
     */
    record NotDeterministic(List<FieldName> fields, boolean seenInLoads) implements Cause {}

    /** Taking a save fails with this message. */
    record CannotSave(String message) implements Cause {
        @Override
        public Object key() {
            return CannotSave.class;
        }
    }

    /** Loading the scene's own save fails. */
    record CannotLoad() implements Cause {}

    /**
     * No proof succeeded, so this holds the clues.
     *
     * @param fields the fields that differ after the load, or may
     * @param notice the text of the first notice that the load gave
     * @param onlyEffects whether the two runs differ in nothing but their effects
     */
    record Unexplained(
            List<FieldName> fields,
            SubscriptionDiff subscriptions,
            @Nullable String notice,
            boolean onlyEffects) implements Cause {}
}
