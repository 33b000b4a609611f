package timebox.lesson;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.script.Script;

/** One thing that a player of a lesson does. */
public sealed interface Action {
    /** Returns the line of the lesson's file that asks for it. */
    int line();

    /**
     * Starts a scene afresh, with a new count of effects and no save.
     *
     * @param beside the start of the run before, if that stays on show beside this one
     */
    record Start(
            int line,
            String scene,
            Map<String, String> options,
            long seed,
            @Nullable Start beside) implements Action {
        Start with(int newLine, Map<String, String> changes, @Nullable Start other) {
            Map<String, String> changed = new HashMap<>(options);
            changed.putAll(changes);
            return new Start(newLine, scene, Map.copyOf(changed), seed, other);
        }
    }

    /**
     * Does the steps of an ordinary script.
     *
     * @param walk whether they are one load, which the user steps through
     */
    record Play(int line, Script script, boolean walk) implements Action {}

    /** Leaves the scene to the user, so that a change of slide does not replace what they have opened. */
    record Leave(int line) implements Action {}

    /** Scrubs back. The next {@link Play} resumes from there. */
    record Rewind(int line, int ticks) implements Action {}

    /**
     * Chooses the side panel, by its name in lower case.
     *
     * @param keys lead to the part of the save to highlight, or are none
     */
    record Show(int line, String panel, List<String> keys) implements Action {}

    /** Shows the changes of a field, which is given by its name or its path. */
    record Why(int line, String field) implements Action {}

    /** Audits the scene, with the run's options and seed. */
    record Audit(int line) implements Action {}

    /** Checks the verdict of such an audit. */
    record ExpectAudit(int line, boolean pass) implements Action {}
}
