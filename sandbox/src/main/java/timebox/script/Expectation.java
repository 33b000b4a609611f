package timebox.script;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import timebox.engine.Input;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.io.BadInputException;
import timebox.io.Names;

/** What an {@code expect} step checks. */
public sealed interface Expectation {
    /**
     * Returns what is not as expected, if anything.
     *
     * @param effects how often each effect has fired
     */
    Optional<String> failure(Frame frame, Map<String, Integer> effects);

    /** A machine is in a state. */
    record State(String machine, String state) implements Expectation {
        @Override
        public Optional<String> failure(Frame frame, Map<String, Integer> effects) {
            Inspection now = frame.inspection();
            Input.ForceState wanted;
            try {
                wanted = TypedNames.findState(machine, state, now);
            } catch (BadInputException absent) {
                return Optional.ofNullable(absent.getMessage()); // The scene may have lost the machine in a load.
            }
            return now.machines().stream()
                    .filter(found -> found.name().equals(wanted.machine()))
                    .map(Inspection.Machine::current)
                    .filter(current -> !current.equals(wanted.state()))
                    .findFirst()
                    .map(current -> wanted.machine() + " should be in " + wanted.state() + ", but it is in "
                            + (current.isEmpty() ? "no state" : current) + ".");
        }
    }

    /** An effect has fired so many times. */
    record Effect(String name, int times) implements Expectation {
        @Override
        public Optional<String> failure(Frame frame, Map<String, Integer> effects) {
            int fired =
                    TypedNames.find(name, effects.keySet()).map(effects::get).orElse(0);
            return fired == times
                    ? Optional.empty()
                    : Optional.of("The effect " + Names.quote(name) + " should have fired " + times(times)
                            + ", but it has fired " + times(fired) + "."
                            + (fired == 0 ? Names.hint(name, effects.keySet()) : ""));
        }

        private static String times(int count) {
            return count == 1 ? "once" : count + " times";
        }
    }

    /** A watched number has a value, to 0.001. */
    record Watch(String name, double value) implements Expectation {
        /** A little over 0.001, since few decimal fractions are exact as doubles. */
        private static final double TOLERANCE = 0.001 + 1e-9;

        @Override
        public Optional<String> failure(Frame frame, Map<String, Integer> effects) {
            Inspection now = frame.inspection();
            List<String> names =
                    now.watches().stream().map(Inspection.Watched::name).toList();
            Inspection.Watched watched = TypedNames.find(name, names)
                    .map(found -> now.watches().get(names.indexOf(found)))
                    .orElse(null);
            if (watched == null) {
                return Optional.of("Nothing is watched as " + Names.quote(name) + ". The scene watches "
                        + Names.listWithHint(name, names));
            }
            return Math.abs(watched.value() - value) <= TOLERANCE
                    ? Optional.empty()
                    : Optional.of(Names.quote(watched.name()) + " should be "
                            + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() + ", but it is "
                            + watched.text() + ".");
        }
    }

    /**
     * A watched text, the banner or one line of the HUD has a value. The value was taken to be the last word, but it
     * is all that follows the longest name that the scene has.
     */
    record Text(String name, String value) implements Expectation {
        @Override
        public Optional<String> failure(Frame frame, Map<String, Integer> effects) {
            Map<String, List<String>> texts = textsOf(frame);
            String typed = name + " " + value;
            for (int end = name.length(); end > 0; end = typed.lastIndexOf(' ', end - 1)) {
                String found =
                        TypedNames.find(typed.substring(0, end), texts.keySet()).orElse(null);
                if (found != null) {
                    String wanted = typed.substring(end + 1);
                    List<String> lines = texts.getOrDefault(found, List.of());
                    return TypedNames.find(wanted, lines).isPresent()
                            ? Optional.empty()
                            : Optional.of(Names.quote(found) + " should be " + Names.quote(wanted) + ", but it is "
                                    + Names.quote(String.join(" / ", lines)) + ".");
                }
            }
            return Optional.of(Names.quote(typed) + " does not begin with the name of a text. The texts are "
                    + Names.listWithHint(typed.substring(0, typed.indexOf(' ')), texts.keySet()));
        }

        private static Map<String, List<String>> textsOf(Frame frame) {
            Map<String, List<String>> texts = new LinkedHashMap<>();
            frame.inspection().texts().forEach(watched -> texts.put(watched.name(), List.of(watched.text())));
            Overlay overlay = frame.picture().overlay();
            texts.putIfAbsent("banner", List.of(overlay.banner()));
            texts.putIfAbsent("hud", overlay.hud());
            return texts;
        }
    }
}
