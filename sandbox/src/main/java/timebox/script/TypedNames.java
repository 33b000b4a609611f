package timebox.script;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import timebox.engine.Input;
import timebox.frame.Inspection;
import timebox.io.BadInputException;
import timebox.io.Names;

/**
 * Finds a scene's name for what a user typed. Spare spaces, quotes around it and the form of an accent do not count.
 */
final class TypedNames {
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final Pattern QUOTED = Pattern.compile("^[\"'“‘„](.*)[\"'”’“]$");

    private TypedNames() {}

    /** Returns the text with one plain space between its words, and none around them. */
    static String singleSpaced(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    static Optional<String> find(String typed, Collection<String> names) {
        if (names.contains(typed)) {
            return Optional.of(typed);
        }
        String wanted = plain(typed);
        return names.stream().filter(name -> plain(name).equals(wanted)).findFirst();
    }

    /** Finds a machine and one of its states, or refuses with those that there are. */
    static Input.ForceState findState(String typedMachine, String typedState, Inspection now) {
        // The state was taken to be the last word, but its name may have a space in it.
        String typed = plain(typedMachine) + " " + plain(typedState);
        for (Inspection.Machine machine : now.machines()) {
            for (String state : machine.states()) {
                if (typed.equals(plain(machine.name()) + " " + plain(state))) {
                    return new Input.ForceState(machine.name(), state);
                }
            }
        }
        List<String> names =
                now.machines().stream().map(Inspection.Machine::name).toList();
        Inspection.Machine machine = find(typedMachine, names)
                .map(name -> now.machines().get(names.indexOf(name)))
                .orElseThrow(() -> new BadInputException("There is no machine " + Names.quote(typedMachine)
                        + ". The machines are " + Names.listWithHint(typedMachine, names)));
        throw new BadInputException(machine.name() + " has no state " + Names.quote(typedState) + ". Its states are "
                + Names.listWithHint(typedState, machine.states()));
    }

    private static String plain(String text) {
        String unquoted = QUOTED.matcher(singleSpaced(text)).replaceFirst("$1").strip();
        return Normalizer.normalize(unquoted, Normalizer.Form.NFC);
    }
}
