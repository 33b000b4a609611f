package timebox.audit.report;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.LoadStep;
import timebox.audit.proof.Cause;
import timebox.audit.proof.LoadCode;
import timebox.audit.proof.SubscriptionDiff;
import timebox.inspect.FieldDiff;
import timebox.inspect.FieldName;
import timebox.io.Names;

/**
 * The words for a cause, and the kind of finding that it is listed under.
 *
 * @param field the field that is proven to be the cause
 * @param saveId the save id of the participant that should have saved that field, or ""
 * @param why the cause, as a sentence that goes on from "cause:"
 */
record CauseText(
        Finding.Kind kind, CauseName name, @Nullable FieldName field, String saveId, String why, String advice) {
    private CauseText(Finding.Kind kind, CauseName name, String why, String advice) {
        this(kind, name, null, "", why, advice);
    }

    /** @param at text such as " at Guard.java:23" for the line that has the cause, or "" */
    static CauseText of(Cause cause, String at) {
        if (cause instanceof Cause.NoSaveId noId) {
            CauseText result = of(noId.consequence(), at);
            return new CauseText(
                    Finding.Kind.NO_SAVE_ID,
                    CauseName.NOT_SAVED,
                    result.field,
                    result.saveId,
                    result.why,
                    giveSaveId(noId.machine()));
        }
        if (cause instanceof Cause.SecondSaveDiffers) {
            return new CauseText(
                    Finding.Kind.UNEXPLAINED,
                    CauseName.UNEXPLAINED,
                    "the first load is right, but a save that is made right after it does not load the same.",
                    "Make the restore code set all that the save code reads, and leave none of it to the next tick.");
        }
        if (cause instanceof Cause.MachineStateLost lost) {
            return new CauseText(
                    Finding.Kind.NO_SAVE_ID,
                    CauseName.NOT_SAVED,
                    lost.rebuilt()
                            ? "the load starts " + lost.machine() + " again in its default state."
                            : "the load does not make the machine " + lost.machine()
                                    + ", as only build and prefabs run again.",
                    giveSaveId(lost.machine()));
        }
        if (cause instanceof Cause.MachineNotRebuilt missing) {
            return new CauseText(
                    Finding.Kind.UNEXPLAINED,
                    CauseName.MISSING_AFTER_LOAD,
                    "the load does not make the machine " + missing.machine() + ", or does not give it its save id.",
                    "Do both in build or in a prefab's set-up, which a load runs again.");
        }
        if (cause instanceof Cause.StateChangedInLoad changed) {
            return new CauseText(
                    Finding.Kind.EFFECT,
                    CauseName.RESTORED_WRONG,
                    "the scene's own code sends " + changed.machine() + " into " + changed.state()
                            + " during the load.",
                    "A machine restores its own state. Do not call changeState in a load.");
        }
        if (cause instanceof Cause.EffectInLoad effect) {
            return new CauseText(
                    Finding.Kind.EFFECT,
                    CauseName.REPEATED_IN_LOAD,
                    subject(effect.firedBy()) + " fires " + Names.quote(effect.effect()) + ".",
                    whereToFire(effect.firedBy()));
        }
        if (cause instanceof Cause.WorldChangedInLoad) {
            return new CauseText(
                    Finding.Kind.EFFECT,
                    CauseName.REPEATED_IN_LOAD,
                    "the load's own steps change the world after its bodies are restored.",
                    "Timebox restores every body. Do not move, push or spawn them again in onEnable, in restore"
                            + " code or in a start step: those run in every load.");
        }
        if (cause instanceof Cause.ExtraSubscription extra) {
            return new CauseText(
                    Finding.Kind.EFFECT,
                    CauseName.REPEATED_IN_LOAD,
                    "the load makes a subscription, by " + list(extra.calls())
                            + ", that the original does not have, or has fewer of.",
                    "If it was cancelled in play, save that, and cancel it in the load too. If a state made it in"
                            + " onEnable, do not make it again in onRestoreState.");
        }
        if (cause instanceof Cause.MissingSubscription missing) {
            return new CauseText(
                    Finding.Kind.EFFECT,
                    CauseName.MISSING_AFTER_LOAD,
                    "the subscription made by " + list(missing.calls()) + " is missing after the load.",
                    "A load runs build and onEnable, but not onEnterState or a button's action. Subscribe in one"
                            + " of the first two, or again when restoring.");
        }
        if (cause instanceof Cause.PickupNotReturned) {
            return new CauseText(
                    Finding.Kind.LOST_ITEM,
                    CauseName.LOST_ITEM,
                    "the load does not give the pickup the holder that it had, in any order.",
                    "Its holder must save the id that it holds or waits for, ask for it with requestPickup when it is"
                            + " restored, and pick it up again in the callback.");
        }
        if (cause instanceof Cause.PickupNotRegistered absent) {
            return new CauseText(
                    Finding.Kind.LOST_ITEM,
                    CauseName.LOST_ITEM,
                    "the pickup " + absent.pickup()
                            + " does not register in the load, so a request for it waits for ever.",
                    "A pickup must always register in its start step, even when it is held and hidden.");
        }
        if (cause instanceof Cause.PickupSoughtTooEarly early) {
            return new CauseText(
                    Finding.Kind.LOST_ITEM,
                    CauseName.LOST_ITEM,
                    "findPickupBySaveId(" + Names.quote(early.miss().pickup()) + ") at "
                            + early.miss().line() + " finds nothing, because the pickup registers later in the load.",
                    "Ask with requestPickup, which waits for it.");
        }
        if (cause instanceof Cause.StepOrder order) {
            return stepOrder(order, at);
        }
        if (cause instanceof Cause.NotDeterministic chance) {
            return notDeterministic(chance);
        }
        if (cause instanceof Cause.CannotSave failure) {
            return new CauseText(
                    Finding.Kind.UNEXPLAINED,
                    CauseName.CANNOT_SAVE,
                    failure.message().replaceFirst("\\.?$", "."),
                    "serializeState() may be called at any tick, so it has to work at every one.");
        }
        if (cause instanceof Cause.CannotLoad) {
            return new CauseText(
                    Finding.Kind.UNEXPLAINED,
                    CauseName.CANNOT_LOAD,
                    "the scene cannot load its own save.",
                    "Restore code has to read all that serializeState() can write, and a load makes only what build"
                            + " and the prefabs make.");
        }
        if (cause instanceof Cause.Unexplained clues) {
            return unexplained(clues);
        }
        return FieldCauseText.of(cause, at).orElseThrow();
    }

    private static String giveSaveId(String machine) {
        return "The machine " + machine + " has no save id, so it is not saved. Give it one with setSaveId.";
    }

    /** Returns the start of a sentence that goes on with "fires". */
    private static String subject(LoadCode code) {
        return switch (code.kind()) {
            case BUILD -> "build runs in every load, and";
            case PREFAB_SET_UP -> "a prefab's set-up runs in every load, and";
            case START_STEP -> "the start step " + Names.quote(code.name()) + " runs in every load, and";
            case ON_ENTER_STATE -> code.machine() + " enters " + code.name() + " in the load, and its onEnterState";
            case ON_ENABLE -> code.name() + ".onEnable runs in a load too, and";
            case ON_RESTORE_STATE -> code.name() + ".onRestoreState";
            case RESTORE_STATE -> "restoreState of " + code.name();
            case REQUEST_CALLBACK -> "the callback that gives " + code.name() + " its pickup back";
            case OTHER -> "the scene's load code";
        };
    }

    private static String whereToFire(LoadCode code) {
        return switch (code.kind()) {
            case ON_ENTER_STATE -> "Let the machine restore its own state, and do not call changeState in a load.";
            case ON_ENABLE -> "Fire it in onEnterState(), which a load skips.";
            case ON_RESTORE_STATE -> "Fire it only in onEnterState(), and do not call that from onRestoreState.";
            case BUILD, PREFAB_SET_UP, START_STEP, RESTORE_STATE, REQUEST_CALLBACK, OTHER ->
                "A load must only pick up where the save was. Fire it from the code that runs in play.";
        };
    }

    private static CauseText stepOrder(Cause.StepOrder cause, String at) {
        Cause.StepOrder.StepPair steps = cause.steps();
        FieldDiff field = cause.field();
        String when = steps == null
                ? "in some orders of its steps, and not in others"
                : "when " + clause(steps.first()) + " after " + clause(steps.second())
                        + ", and not the other way round";
        return new CauseText(
                cause.losesPickup() ? Finding.Kind.LOST_ITEM : Finding.Kind.LOAD_ORDER,
                cause.losesPickup()
                        ? CauseName.LOST_ITEM
                        : cause.appliesAgain() ? CauseName.RESTORED_WRONG : CauseName.LOAD_ORDER,
                field == null ? null : field.field(),
                "",
                "the load goes wrong " + when + "." + (field == null ? "" : " Then " + FieldCauseText.describe(field)),
                cause.appliesAgain()
                        ? "The load changes the restored value" + at
                                + ". Restore just what was saved, and do not apply the rules of play to it again."
                        : howToAllowAnyOrder(cause));
    }

    private static String clause(LoadStep step) {
        return switch (step.kind()) {
            case START_STEP -> "the start step " + Names.quote(step.name()) + " runs";
            case PARTICIPANT -> step.name() + " is restored";
            case MACHINE -> "the machine " + step.name() + " is restored";
            case PICKUP -> "the pickup " + step.name() + " registers";
        };
    }

    private static String howToAllowAnyOrder(Cause.StepOrder cause) {
        if (cause.losesPickup()) {
            return "Ask for the pickup with requestPickup, and pick it up in the callback.";
        }
        return cause.involvesStartStep()
                ? "A start step runs in every load, before or after any restore. Set first values in build or with"
                        + " setDefaultState, and leave what needs restored data to saves().onAllRestored."
                : "Participants may be restored in any order. Work out what depends on another one in"
                        + " saves().onAllRestored.";
    }

    private static CauseText notDeterministic(Cause.NotDeterministic cause) {
        return new CauseText(
                Finding.Kind.NOT_DETERMINISTIC,
                cause.chanceCalls().isEmpty() && !cause.clockCalls().isEmpty()
                        ? CauseName.CLOCK
                        : CauseName.NOT_DETERMINISTIC,
                "the scene is not deterministic: two runs with the same seed and inputs differ."
                        + (cause.fields().isEmpty() ? "" : " By then they also differ in " + list(cause.fields()) + ".")
                        + (cause.seenInLoads() ? " So do two loads of one save." : "")
                        + (cause.chanceCalls().isEmpty()
                                ? ""
                                : " It draws by chance: " + CaveatText.calls(cause.chanceCalls()) + ".")
                        + (cause.clockCalls().isEmpty()
                                ? ""
                                : " It reads the clock: " + CaveatText.calls(cause.clockCalls()) + "."),
                "Take chance from stage.random(), not Math.random() or new Random(), and time from stage.tick(), not the"
                        + " clock. Do not let the order of a HashSet or HashMap of objects decide anything.");
    }

    private static CauseText unexplained(Cause.Unexplained cause) {
        List<String> sentences = new ArrayList<>(List.of("no field could be proven to be the cause."));
        if (!cause.fields().isEmpty()) {
            sentences.add("These differ after the load, or may: " + list(cause.fields()) + ".");
        }
        SubscriptionDiff subscriptions = cause.subscriptions();
        if (!subscriptions.missing().isEmpty()) {
            sentences.add("The load lacks a subscription made by " + list(subscriptions.missing()) + ".");
        } else if (!subscriptions.extra().isEmpty()) {
            sentences.add("The load has a subscription too many, made by " + list(subscriptions.extra()) + ".");
        } else if (subscriptions.isReordered()) {
            sentences.add("The subscriptions run in another order after the load.");
        }
        if (cause.notice() != null) {
            sentences.add("The load gave a notice: " + cause.notice());
        }
        return new CauseText(
                cause.onlyEffects() ? Finding.Kind.EFFECT : Finding.Kind.UNEXPLAINED,
                CauseName.UNEXPLAINED,
                String.join(" ", sentences),
                "Look for what the scene makes or sets in play and not again in a load: a machine, a participant,"
                        + " a listener.");
    }

    private static String list(List<?> items) {
        return Names.list(items.stream().map(Object::toString).toList());
    }
}
