package timebox.grading;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One line of an assignment's marking scheme, as its file has it. A check gives all of its marks or none. */
public sealed interface Check {
    /** Returns its heading in the feedback and the CSV. */
    String name();

    /** Returns its share of the marks, relative to the other checks. None counts as 1. */
    @Nullable
    Double weight();

    /** Returns what to tell a student who fails it. */
    @Nullable
    String hint();

    /** Returns the loads that interrupt the run on which it is judged. */
    default @Nullable List<Load> loads() {
        return null;
    }

    default double share() {
        return Objects.requireNonNullElse(weight(), 1.0);
    }

    default List<Load> interruptions() {
        return Objects.requireNonNullElse(loads(), List.of());
    }

    /**
     * A save at a tick, which is at once loaded as after a restart.
     *
     * @param order as for {@code --order}
     * @param emptyData whether every machine's state loses its data first, as in a save from an older version
     */
    record Load(int tick, @Nullable String order, @Nullable Boolean emptyData) {}

    /** The audit finds nothing. */
    record Audit(
            String name, @Nullable Double weight, @Nullable String hint) implements Check {}

    /** A machine, or any machine, is in each of these states at some time after the last load. */
    record States(
            String name,
            @Nullable Double weight,
            @Nullable String hint,
            @Nullable List<Load> loads,
            @Nullable String machine,
            List<String> states)
            implements Check {}

    /** An effect fires exactly this many times in the whole run, loads included. */
    record Effect(
            String name,
            @Nullable Double weight,
            @Nullable String hint,
            @Nullable List<Load> loads,
            String effect,
            int times)
            implements Check {}

    /** A watched number has this value at a tick. */
    record Watch(
            String name,
            @Nullable Double weight,
            @Nullable String hint,
            @Nullable List<Load> loads,
            String watch,
            int tick,
            double value,
            @Nullable Double tolerance)
            implements Check {}
}
