package timebox.audit.proof;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.LoadStep;
import timebox.engine.Probe;
import timebox.inspect.FieldDiff;
import timebox.inspect.FieldName;
import timebox.inspect.trace.Block;

/** Why a scene fails the audit. A cause holds only data; the report gives it its words. */
public sealed interface Cause {
    /** Returns a value that is equal for causes that one change to the scene would mend. Only the first is reported. */
    default Object key() {
        return this;
    }

    /** Returns the place that the cause itself names, such as {@code Guard.java:23}, or "". */
    default String place() {
        return "";
    }

    // Fields

    /**
     * A field does not get its value back in a load.
     *
     * @param entries those of a collection that are left from {@code build}
     * @param participants the save ids of the scene's participants that are not machines or pickups
     */
    record UnsavedField(FieldDiff diff, Reason reason, List<String> entries, List<String> participants)
            implements Cause {
        public enum Reason {
            /** The save code does not read it. */
            NOT_SAVED,
            /** The save code does not read it, and the load gives it a value of its own. */
            RESET_BY_LOAD,
            /** It is not saved, and still holds entities that {@code build} made and the saved game had removed. */
            STILL_AS_BUILT,
            /** The save code reads it, but writes the same for its right value and its wrong one. */
            PARTLY_SAVED,
            /** It belongs to a state that was not the current one. */
            STATE_NOT_CURRENT,
            /** It is in the save, and no restore code writes it. */
            NOT_READ_BACK,
            /** It is in the save, and the line of the restore code that could write it does not, for this save. */
            WRITE_SKIPPED,
            /** It is in the save, and the restore code gives it another value. */
            SET_WRONG,
            /** It comes back with the same elements in another order. */
            REORDERED,
            /** It comes back with entries that {@code build} put there. */
            LEFT_FROM_BUILD,
            ROUNDED,
            /** The load works it out from other fields, which have changed in play since it was last worked out. */
            WORKED_OUT_ANEW
        }

        @Override
        public Object key() {
            // A level that is not set up again leaves many such fields, and one change mends them all.
            return List.of(UnsavedField.class, reason == Reason.STILL_AS_BUILT ? reason : diff.field());
        }
    }

    /** An object in a field comes back as its superclass. Both are given by their simple names. */
    record ClassLost(FieldName field, String actual, String declared) implements Cause {}

    /** Two fields hold one object, and after a load each has its own. */
    record SharedObject(FieldName field, FieldName other) implements Cause {}

    /** A field comes back equal, and the code compares it with {@code ==}. */
    record ComparedByIdentity(FieldName field) implements Cause {}

    /**
     * The save names something that has been removed.
     *
     * @param field the field that still holds it, if one is known
     * @param id that of the entity, or "" for one of the scene's own objects
     */
    record DeadReference(@Nullable FieldName field, String id) implements Cause {
        @Override
        public Object key() {
            return Arrays.asList(DeadReference.class, field);
        }
    }

    /** The save code changes the scene, and with that this field if one is known. */
    record SaveChangesGame(@Nullable FieldName field) implements Cause {}

    /** A field holds a time that these calls took from the clock. */
    record ClockInField(FieldName field, List<Block.Call> calls) implements Cause {}

    /** A save that is made right after a load does not load as the first one did. */
    record SecondSaveDiffers() implements Cause {}

    /** Like {@link UnsavedField}, for a field whose two values cannot be shown. */
    record UnshownField(FieldName field) implements Cause {
        @Override
        public Object key() {
            return List.of(UnsavedField.class, field);
        }
    }

    /** Only a load with no restart goes wrong, because of this field if one was proven. */
    record Leftover(@Nullable FieldDiff diff) implements Cause {
        @Override
        public Object key() {
            return Arrays.asList(Leftover.class, diff == null ? null : diff.field());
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
    record ExtraSubscription(List<Probe.Call> calls) implements Cause {
        @Override
        public String place() {
            return calls.get(0).line();
        }
    }

    /** The load does not make subscriptions that the reference run has. */
    record MissingSubscription(List<Probe.Call> calls) implements Cause {
        @Override
        public String place() {
            return calls.get(0).line();
        }
    }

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
        public String place() {
            return miss.line();
        }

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
     * @param appliesAgain whether a line of the load changes the field from its own restored value, as a bonus does
     */
    record StepOrder(@Nullable StepPair steps, @Nullable FieldDiff field, boolean losesPickup, boolean appliesAgain)
            implements Cause {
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
     * @param clockCalls the scene's calls to the clock
     * @param chanceCalls those that draw a number that no seed decides
     */
    record NotDeterministic(
            List<FieldName> fields, boolean seenInLoads, List<Block.Call> clockCalls, List<Block.Call> chanceCalls)
            implements Cause {}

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
