package timebox.audit.report;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.audit.proof.Cause;
import timebox.inspect.FieldDiff;
import timebox.inspect.FieldName;
import timebox.inspect.FieldOwner;
import timebox.io.Names;

/** Words the causes that are about a field. */
final class FieldCauseText {
    private FieldCauseText() {}

    /** @param at text such as " at Guard.java:23" for the line that has the cause, or "" */
    static Optional<CauseText> of(Cause cause, String at) {
        if (cause instanceof Cause.UnsavedField unsaved) {
            FieldDiff diff = unsaved.diff();
            return Optional.of(new CauseText(
                    diff.staticField() == null ? Finding.Kind.UNSAVED_FIELD : Finding.Kind.STATIC_FIELD,
                    nameOf(unsaved),
                    diff.field(),
                    diff.owner().saveId(),
                    describe(diff),
                    advice(unsaved, at)));
        }
        if (cause instanceof Cause.UnshownField unshown) {
            return text(
                    Finding.Kind.UNSAVED_FIELD,
                    CauseName.NOT_SAVED,
                    unshown.field(),
                    unshown.field() + " is not as in the original after the load.",
                    "Make the load give it back all that it held.");
        }
        if (cause instanceof Cause.ClassLost lost) {
            return text(
                    Finding.Kind.UNSAVED_FIELD,
                    CauseName.NOT_SAVED,
                    lost.field(),
                    lost.field() + " holds a " + (lost.actual().isEmpty() ? "subclass" : lost.actual())
                            + " in the original, and a plain " + lost.declared()
                            + " after the load, because the save does not say which class to make.",
                    "Make " + lost.declared() + " a sealed interface, and each class that implements it a record.");
        }
        if (cause instanceof Cause.SharedObject shared) {
            return text(
                    Finding.Kind.UNSAVED_FIELD,
                    CauseName.IDENTITY,
                    shared.field(),
                    (shared.field().equals(shared.other())
                                    ? shared.field() + " holds one object twice"
                                    : shared.field() + " and " + shared.other() + " hold one object")
                            + " in the original, and two equal ones after the load. A change to one no longer changes the other.",
                    "Save the object once. For the other place save its index or its name, and look it up in the load.");
        }
        if (cause instanceof Cause.ComparedByIdentity compared) {
            return text(
                    Finding.Kind.UNSAVED_FIELD,
                    CauseName.IDENTITY,
                    compared.field(),
                    compared.field() + " comes back equal, but as another object, so == no longer holds" + at + ".",
                    "Compare it with equals, or make it an enum.");
        }
        if (cause instanceof Cause.DeadReference dead) {
            return text(
                    Finding.Kind.UNSAVED_FIELD,
                    CauseName.DEAD_REFERENCE,
                    dead.field(),
                    (dead.field() == null ? "the save names " : dead.field() + " still holds ")
                            + (dead.id().isEmpty()
                                    ? "an object that has been taken out of its list"
                                    : Names.quote(dead.id()) + ", which has been removed")
                            + ", so the load cannot find it" + (dead.id().isEmpty() ? "" : at) + ".",
                    "Let go of it when it is removed, or make the game treat a removed one just as it treats none and load it as none.");
        }
        if (cause instanceof Cause.Leftover leftover) {
            FieldDiff diff = leftover.diff();
            return text(
                    Finding.Kind.STATIC_FIELD,
                    CauseName.LEFTOVER,
                    diff == null ? null : diff.field(),
                    "the load is right after a restart, but not after a game has been played or loaded."
                            + (diff == null ? "" : " Then " + describe(diff)),
                    (diff == null ? "A static field" : subject(diff) + " is static, so it")
                            + " keeps what the last game left in it. Clear it in build, or do not make it static.");
        }
        if (cause instanceof Cause.SaveChangesGame changes) {
            return text(
                    Finding.Kind.EFFECT,
                    CauseName.SAVE_CHANGES_GAME,
                    changes.field(),
                    "the save code changes " + (changes.field() == null ? "the game" : changes.field()) + at + ".",
                    "serializeState() must only read. Timebox calls it at every tick, to show the save. Work on a copy.");
        }
        if (cause instanceof Cause.ClockInField clock) {
            return text(
                    Finding.Kind.UNSAVED_FIELD,
                    CauseName.CLOCK,
                    clock.field(),
                    clock.field() + " holds a time from the computer's clock: " + CaveatText.calls(clock.calls()) + ".",
                    "That clock goes on between a save and its load. Count in ticks, with stage.tick() or stage.countdown, and save those.");
        }
        return Optional.empty();
    }

    /** Returns a sentence such as "Guard.Walk.progress is 0.0 after the load, 0.25 in the original." */
    static String describe(FieldDiff diff) {
        FieldDiff.Pair values = diff.values();
        return (diff.field().kind() == FieldName.Kind.CAPTURED ? "the " : "")
                + diff.path()
                + (diff.through() == null ? "" : ", reached through " + diff.through() + ",")
                + (values == null
                        ? " is not in the same state after the load as in the original."
                        : " is " + RunNames.LOAD.values(values.first(), values.second()) + ".");
    }

    private static Optional<CauseText> text(
            Finding.Kind kind, CauseName name, @Nullable FieldName field, String why, String advice) {
        return Optional.of(new CauseText(kind, name, field, "", why, advice));
    }

    private static CauseName nameOf(Cause.UnsavedField cause) {
        return switch (cause.reason()) {
            case NOT_SAVED, RESET_BY_LOAD, STILL_AS_BUILT, PARTLY_SAVED, STATE_NOT_CURRENT -> CauseName.NOT_SAVED;
            case NOT_READ_BACK, WRITE_SKIPPED -> CauseName.NOT_RESTORED;
            case SET_WRONG, REORDERED, LEFT_FROM_BUILD -> CauseName.RESTORED_WRONG;
            case ROUNDED -> CauseName.ROUNDED;
            case WORKED_OUT_ANEW -> CauseName.STALE_CACHE;
        };
    }

    private static String advice(Cause.UnsavedField cause, String at) {
        FieldDiff diff = cause.diff();
        FieldOwner owner = diff.owner();
        if (diff.content() == FieldDiff.Content.GENERATOR) {
            return howToSave(cause);
        }
        return switch (cause.reason()) {
            case NOT_SAVED -> howToSave(cause);
            case STILL_AS_BUILT ->
                "It still holds what build made, which the saved game had removed. Save what should be there, such as the level or each entity's id, "
                        + whereToSave(cause) + ", and set it from that in the load.";
            case RESET_BY_LOAD ->
                "It is not in the save, and the load gives it another value" + at + ". " + howToSave(cause);
            case PARTLY_SAVED ->
                "The save code reads it" + at
                        + ", but writes the same for both values. Write enough to tell them apart, and rebuild it from that in the load.";
            case STATE_NOT_CURRENT ->
                "Only the current state's data is saved, and " + owner.state()
                        + " was not current. If it must go on after an interruption, interrupt it with push and return with pop: a state that waits beneath another is saved too."
                        + " Otherwise reset it in onEnterState(), or keep it in a SaveParticipant.";
            case NOT_READ_BACK ->
                "It is in the save, but the load never sets it: read it back in "
                        + (owner.isState() ? "onRestoreState." : "the restore code.");
            case WRITE_SKIPPED ->
                "It is in the save, but for this save the restore code" + at
                        + " leaves it as it is. Restore it whatever value it has.";
            case SET_WRONG ->
                "It is in the save, but the load gives it another value" + at
                        + ". Restore just what was saved, and do not apply the rules of play to it again.";
            case REORDERED ->
                "It is in the save, but the load puts its elements in another order" + at
                        + ". Restore them in the order that they had.";
            case LEFT_FROM_BUILD ->
                CaveatText.few(cause.entries()) + (cause.entries().size() == 1 ? " is" : " are")
                        + " left from build, because the load only adds to what is there" + at
                        + ". Clear it first, and then restore every entry.";
            case ROUNDED ->
                "It loses digits on its way through the save" + at
                        + ". Write it and read it in its own type, with no rounding.";
            case WORKED_OUT_ANEW ->
                "The load works it out anew" + at
                        + ", and play does not, so in play it is out of date. Work it out again whenever what it depends on changes.";
        };
    }

    private static String howToSave(Cause.UnsavedField cause) {
        FieldDiff diff = cause.diff();
        boolean isGenerator = diff.content() == FieldDiff.Content.GENERATOR;
        if (diff.staticField() != null) {
            return subject(diff) + " is static, so it survives a load in the same process, but not a restart. "
                    + (isGenerator
                            ? "Draw from stage.random(), which is saved."
                            : "Keep it in a state or a participant, and save it in serializeState().");
        }
        String where = whereToSave(cause);
        return switch (diff.content()) {
            case GENERATOR -> "Draw from stage.random(), which is saved, and keep no generator of your own.";
            case BODY -> "Save its id " + where + ". In the load, find it again by that id.";
            case PICKUP -> "Save its id " + where + ". In the load, ask for it with requestPickup.";
            case CODE -> "Code cannot be saved. Save what it stands for, such as an enum, " + where + ".";
            case DATA -> "Save it " + where + ".";
        };
    }

    private static String whereToSave(Cause.UnsavedField cause) {
        if (cause.diff().owner().isSaved()) {
            return "in serializeState()";
        }
        return switch (cause.participants().size()) {
            case 0 -> "in a SaveParticipant, and register that with stage.saves()";
            case 1 -> "with the data of " + Names.quote(cause.participants().get(0));
            default -> "with the data of one of the scene's participants";
        };
    }

    private static String subject(FieldDiff diff) {
        FieldName holder = diff.staticField();
        return holder == null || holder.equals(diff.field()) ? "It" : holder.text();
    }
}
