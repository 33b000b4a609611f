package timebox.grading;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.api.LoadOrder;
import timebox.audit.Audit;
import timebox.io.BadInputException;
import timebox.io.Names;

/**
 * Checks an assignment before anything is marked with it. It refuses one that no scene could pass, or that every scene
 * would.
 */
final class AssignmentRules {
    private static final int MOST_TICKS = (int) Audit.MOST_TICKS;

    private AssignmentRules() {}

    static void check(Assignment assignment) {
        int ticks = assignment.length();
        within(ticks, 1, MOST_TICKS, "ticks");
        within(assignment.secondsAllowed(), 1, 86_400, "limits", "seconds");
        within(assignment.megabytesAllowed(), 64, 65_536, "limits", "megabytes");
        each("inputs", assignment.moves(), move -> checkMove(move, ticks));
        if (assignment.checks().stream().noneMatch(check -> check.share() != 0)) {
            throw BadInputException.at(List.of("checks"), "needs at least one check with a weight above 0.");
        }
        Set<String> columns = new HashSet<>(Set.of("submission", "score", ""));
        each("checks", assignment.checks(), check -> {
            if (!columns.add(check.name().strip().toLowerCase(Locale.ROOT))) {
                throw BadInputException.at(
                        List.of("name"),
                        "is " + Names.quote(check.name())
                                + ", but each check needs a name of its own, for its column in the CSV.");
            }
            checkCheck(check, ticks);
        });
    }

    /** Returns the order that a load names. */
    static LoadOrder orderOf(Check.Load load) {
        String name = load.order();
        if (name == null) {
            return LoadOrder.HOLDERS_FIRST;
        }
        List<String> names =
                Arrays.stream(LoadOrder.values()).map(LoadOrder::toString).toList();
        if (!names.contains(name)) {
            throw BadInputException.at(
                    List.of("order"),
                    "is " + Names.quote(name) + ", but the orders are " + Names.listWithHint(name, names));
        }
        return LoadOrder.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    private static void checkMove(Assignment.Move move, int ticks) {
        within(move.tick(), 0, ticks - 1, "tick");
        if ((move.press() == null) == (move.hold() == null)) {
            throw BadInputException.at(
                    List.of(), "needs either \"press\" with a button's label, or \"hold\" with a key.");
        }
        if (move.press() != null && move.ticks() != null) {
            throw BadInputException.at(
                    List.of("ticks"), "says how long a key is held, so it does not go with \"press\".");
        }
        within(move.ticks(), 1, MOST_TICKS, "ticks");
    }

    private static void checkCheck(Check check, int ticks) {
        within(check.weight(), 0, 1_000_000, "weight");
        int[] lastLoad = {0};
        each("loads", check.interruptions(), load -> {
            within(load.tick(), lastLoad[0], ticks - 1, "tick");
            orderOf(load);
            lastLoad[0] = load.tick();
        });
        if (check instanceof Check.States states && states.states().isEmpty()) {
            throw BadInputException.at(List.of("states"), "is empty. Name the states that the scene must reach.");
        } else if (check instanceof Check.Effect effect) {
            within(effect.times(), 0, Integer.MAX_VALUE, "times");
        } else if (check instanceof Check.Watch watch) {
            within(watch.tick(), lastLoad[0], ticks, "tick");
            within(watch.tolerance(), 0, Integer.MAX_VALUE, "tolerance");
        }
    }

    private static <T> void each(String key, List<T> items, Consumer<T> rule) {
        for (int i = 0; i < items.size(); i++) {
            try {
                rule.accept(items.get(i));
            } catch (BadInputException e) {
                throw e.under(key, "[" + i + "]");
            }
        }
    }

    private static void within(@Nullable Number value, int least, int most, String... path) {
        if (value != null && !(value.doubleValue() >= least && value.doubleValue() <= most)) {
            throw BadInputException.at(
                    List.of(path),
                    "is " + value + ", but it must be "
                            + (most == Integer.MAX_VALUE
                                    ? least + " or more."
                                    : "from " + least + " to " + most + "."));
        }
    }
}
