package timebox.lesson;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import timebox.catalog.Catalog;
import timebox.io.BadInputException;

/** A lesson with all its scripts as one list of actions. A place in it is the number of actions that come before. */
public final class Plan {
    /** The actions of one script, from a first place up to another. */
    record Range(int from, int to) {}

    private final Lesson lesson;
    private final List<Action> actions;
    private final Map<Block.Steps, Range> ranges;

    Plan(Lesson lesson, List<Action> actions, Map<Block.Steps, Range> ranges) {
        this.lesson = lesson;
        this.actions = List.copyOf(actions);
        this.ranges = Map.copyOf(ranges);
    }

    /** Reads a lesson's scripts, or refuses the first step that is wrong, with its line. It plays nothing. */
    public static Plan of(Lesson lesson, Catalog catalog) {
        return new Planner(lesson, catalog).plan();
    }

    public Lesson lesson() {
        return lesson;
    }

    public List<Action> actions() {
        return actions;
    }

    /** Returns the place that has been reached when the earlier slides, and so many blocks of this one, are done. */
    public int placeAfter(int slide, int blocks) {
        for (int i = slide; i >= 0; i--) {
            List<Block> all = lesson.slides().get(i).blocks();
            for (int j = (i == slide ? blocks : all.size()) - 1; j >= 0; j--) {
                if (all.get(j) instanceof Block.Steps steps) {
                    return rangeOf(steps).to();
                }
            }
        }
        return 0;
    }

    /**
     * Returns the index of the last action before a place that starts a scene on its own, unless that has been left
     * since.
     */
    public OptionalInt lastStartBefore(int place) {
        return IntStream.iterate(place - 1, i -> i >= 0, i -> i - 1)
                .takeWhile(i -> !(actions.get(i) instanceof Action.Leave))
                .filter(i -> actions.get(i) instanceof Action.Start start && start.beside() == null)
                .findFirst();
    }

    /** Returns whether a {@code leave} step has made the scene the user's at a place. */
    public boolean isLeftAt(int place) {
        return lastStartBefore(place).isEmpty()
                && actions.stream().limit(place).anyMatch(Action.Leave.class::isInstance);
    }

    /** Returns the start of a message about an action, such as {@code "shout.md, line 7: "}. */
    String placeOf(Action action) {
        return lesson.file() + ", line " + action.line() + ": ";
    }

    /**
     * Returns what went wrong during an action, with the action's line in front unless the script runner has put it
     * there.
     */
    public BadInputException refusal(Action action, RuntimeException cause) {
        String message = String.valueOf(cause.getMessage());
        boolean placed = message.startsWith(lesson.file() + ", line ");
        return new BadInputException(placed ? message : placeOf(action) + message, cause.getCause());
    }

    Range rangeOf(Block.Steps steps) {
        return Objects.requireNonNull(ranges.get(steps));
    }
}
