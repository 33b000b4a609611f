package timebox.audit.report;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.Prelude;
import timebox.audit.compare.Reproduction;
import timebox.engine.Ordering;
import timebox.inspect.trace.SourceLine;

/**
 * One fault of a scene, in words.
 *
 * @param field the field that is proven to be the cause, such as {@code Guard.Walk.progress}
 * @param place the line that has the cause, or else that declares the field, or {@link SourceLine#UNKNOWN}
 * @param tick the first tick at which the two runs differ
 * @param symptom what differs
 * @param why the cause, as a sentence
 * @param advice what to do about it
 * @param body the id of the body that shows it
 * @param savePath the keys that lead to the part of the save that it is about, or none
 * @param steps how to see it again
 * @param replay the same, as the text of a script
 */
public record Finding(
        Kind kind,
        CauseName cause,
        @Nullable String field,
        SourceLine place,
        long tick,
        String symptom,
        String why,
        String advice,
        @Nullable String body,
        List<String> savePath,
        Reproduction steps,
        String replay) {
    /** The headings that findings are listed under. Scripts rely on them, so a new cause goes under the nearest. */
    public enum Kind {
        /** A field is not saved, or not saved exactly. */
        UNSAVED_FIELD,
        STATIC_FIELD,
        /** Something that should happen once is repeated or missed: an effect, a subscription, a change to the world. */
        EFFECT,
        LOST_ITEM,
        LOAD_ORDER,
        NO_SAVE_ID,
        NOT_DETERMINISTIC,
        UNEXPLAINED;

        /** Returns the name that scripts rely on, such as {@code unsaved-field}. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** A finding as {@code audit --json} prints it. Scripts rely on these names. */
    public record Brief(
            String kind,
            @Nullable String field,
            long tick,
            String message,
            String cause,
            @Nullable String file,
            @Nullable Integer line,
            String replay) {}

    public Brief brief() {
        return new Brief(
                kind.toString(),
                field,
                tick,
                message(),
                cause.toString(),
                line() == null ? null : place.file(),
                line(),
                replay);
    }

    /** Returns the number of its {@link #place}, counted from 1, if that is known. */
    public @Nullable Integer line() {
        return place.line() > 0 ? place.line() : null;
    }

    /** Returns "saved at tick 90, differs at tick 91". */
    public String headline() {
        if (kind == Kind.NOT_DETERMINISTIC) {
            return "not deterministic, differs at tick " + tick;
        }
        if (cause == CauseName.SAVE_CHANGES_GAME) {
            return "saving changes the game, differs at tick " + tick;
        }
        Ordering ordering = steps.ordering();
        String order = ordering.equals(Ordering.USUAL) ? "" : ", loaded in the order " + ordering.order();
        return "saved at tick " + steps.saveTick() + order + prelude() + ", differs at tick " + tick;
    }

    /** Returns it as lines of text, for the scene with this id. */
    public List<String> lines(String scene) {
        return List.of("FAIL " + scene + ": " + headline(), "  " + symptom, "  cause: " + why + " " + advice);
    }

    private String prelude() {
        if (steps.prelude() instanceof Prelude.PlayedOn played) {
            return ", loaded at tick " + played.until() + " with no restart";
        }
        if (steps.prelude() instanceof Prelude.LoadedOnce) {
            return ", loaded twice";
        }
        return steps.prelude() instanceof Prelude.SavedAgain ? ", loaded, saved and loaded again" : "";
    }

    /** Returns the symptom, the cause and the advice as one paragraph. */
    public String message() {
        return symptom + (symptom.matches(".*[.)]") ? "" : ".") + " Cause: " + why + " " + advice;
    }
}
