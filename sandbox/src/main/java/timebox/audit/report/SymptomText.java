package timebox.audit.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.MapKeys;
import timebox.audit.compare.ObservedState;
import timebox.audit.proof.Symptom;
import timebox.frame.Inspection;
import timebox.frame.Look;
import timebox.io.Names;
import timebox.json.JsonDiff;
import timebox.save.FileJson;

/**
 * The words for a symptom. If two runs differ in several things, it describes the one that says most.
 *
 * @param body the id of the body that shows it
 * @param savePath the part of the save that it is about, or none
 */
record SymptomText(String text, @Nullable String body, List<String> savePath) {
    static SymptomText of(Symptom symptom) {
        if (symptom instanceof Symptom.RunsDiffer differ) {
            return difference(differ);
        }
        if (symptom instanceof Symptom.EffectDuringLoad effect) {
            return new SymptomText(
                    "the effect " + Names.quote(effect.effect()) + " fires during the load", null, effect.savePath());
        }
        if (symptom instanceof Symptom.SaveFails) {
            return plain("the scene cannot be saved");
        }
        if (symptom instanceof Symptom.LoadFails failure) {
            return plain("the load fails: " + failure.message());
        }
        if (symptom instanceof Symptom.LoadedRunFails failure) {
            return plain("the loaded run stops: " + failure.message());
        }
        throw new AssertionError(symptom);
    }

    private static SymptomText plain(String text) {
        return new SymptomText(text, null, List.of());
    }

    private static SymptomText difference(Symptom.RunsDiffer differ) {
        ObservedState first = differ.first();
        ObservedState second = differ.second();
        RunNames runs = RunNames.of(differ.secondRun());
        return switch (differ.aspect()) {
            case ITEMS -> items(first, second, runs);
            case STATES -> states(first, second, true, runs);
            case UNSAVED_STATES -> states(first, second, false, runs);
            case BODIES, LOOKS -> bodies(first, second, differ.aspect() == Aspect.LOOKS, runs);
            case EFFECTS -> effects(first.effects(), second.effects(), runs);
            case WATCHES -> watches(first, second, runs);
            case TEXT -> text(first.text(), second.text(), runs);
            case BUTTONS ->
                buttons(first.inspection().buttons(), second.inspection().buttons(), runs);
            case DATA ->
                JsonDiff.firstDifference(first.data(), second.data(), differ.anyOrder())
                        .map(difference -> saved(difference, runs))
                        .orElseThrow();
            case RANDOM -> plain("stage.random() has been drawn from a different number of times " + runs.inSecond());
        };
    }

    private static SymptomText saved(JsonDiff.Difference difference, RunNames runs) {
        Function<@Nullable String, String> shown = value -> value == null ? "absent" : value;
        return new SymptomText(
                "the saved " + String.join(".", difference.path()) + " is "
                        + runs.values(shown.apply(difference.first()), shown.apply(difference.second())),
                null,
                List.of("participants", difference.path().get(0)));
    }

    private static SymptomText items(ObservedState first, ObservedState second, RunNames runs) {
        for (String id : MapKeys.differing(first.pickups(), second.pickups())) {
            Inspection.Item a = first.pickups().get(id);
            Inspection.Item b = second.pickups().get(id);
            String text = a == null || b == null
                    ? " is registered " + runs.only(a != null)
                    : " is " + runs.values(whereIs(a), whereIs(b));
            String holder = a == null || a.holder().isEmpty() ? id : a.holder();
            return new SymptomText(
                    "the pickup " + id + text,
                    holder,
                    List.of("participants", first.data().containsKey(holder) ? holder : id));
        }
        ObservedState.Request request = Stream.concat(first.requests().stream(), second.requests().stream())
                .filter(one ->
                        Collections.frequency(first.requests(), one) != Collections.frequency(second.requests(), one))
                .findFirst()
                .orElseThrow();
        boolean inFirst =
                Collections.frequency(first.requests(), request) > Collections.frequency(second.requests(), request);
        return new SymptomText(
                "a request of " + request.holder() + " waits for " + request.pickup() + " " + runs.only(inFirst),
                null,
                List.of("participants", request.holder()));
    }

    private static String whereIs(Inspection.Item item) {
        if (!item.holder().isEmpty()) {
            return (item.pickedUp() ? "held by " : "not marked as picked up, though held by ") + item.holder();
        }
        return item.pickedUp() ? "hidden and held by nobody" : "lying loose";
    }

    private static SymptomText states(ObservedState first, ObservedState second, boolean saved, RunNames runs) {
        Map<String, String> these = saved ? first.savedStates() : first.unsavedStates();
        Map<String, String> those = saved ? second.savedStates() : second.unsavedStates();
        if (these.equals(those)) {
            return plain("the level is "
                    + runs.values(
                            first.inspection().level(), second.inspection().level()));
        }
        String name = MapKeys.differing(these, those).get(0);
        String a = these.get(name);
        String b = those.get(name);
        UnaryOperator<String> shown = state -> state.isEmpty() ? "no state" : state;
        return new SymptomText(
                "the machine " + name
                        + (a == null || b == null
                                ? " exists " + runs.only(a != null)
                                : " is in " + runs.values(shown.apply(a), shown.apply(b))),
                null,
                first.inspection().machines().stream()
                        .filter(machine -> saved && machine.name().equals(name))
                        .map(machine -> List.of("participants", machine.saveId()))
                        .findFirst()
                        .orElse(List.of()));
    }

    private static SymptomText bodies(ObservedState first, ObservedState second, boolean looks, RunNames runs) {
        Map<String, ObservedState.ObservedBody> these = first.bodies();
        Map<String, ObservedState.ObservedBody> those = second.bodies();
        if (these == null || those == null) {
            return plain("the bodies differ");
        }
        // The body that differs most comes first. The others may only have been nudged by it.
        List<String> ids = new ArrayList<>(MapKeys.differing(these, those));
        ids.sort(Comparator.comparingDouble(id -> -gap(these.get(id), those.get(id))));
        for (String id : ids) {
            ObservedState.ObservedBody a = these.get(id);
            ObservedState.ObservedBody b = those.get(id);
            Optional<String> text = a == null || b == null
                    ? Optional.of(" exists " + runs.only(a != null))
                    : looks ? look(a.look(), b.look(), runs) : motion(a, b, runs);
            if (text.isPresent()) {
                return new SymptomText(id + text.get(), id, List.of("bodies", id));
            }
        }
        return plain("the number of joints differs");
    }

    private static Optional<String> motion(ObservedState.ObservedBody a, ObservedState.ObservedBody b, RunNames runs) {
        int i = widest(a, b);
        if (i >= 0) {
            return Optional.of("." + ObservedState.ObservedBody.NUMBERS.get(i) + " is "
                    + runs.values(a.numbers().get(i), b.numbers().get(i)));
        }
        return a.active() == b.active() ? Optional.empty() : Optional.of(" is active " + runs.only(a.active()));
    }

    /** Returns the index of the number that differs most, or -1 if none differs. */
    private static int widest(ObservedState.ObservedBody a, ObservedState.ObservedBody b) {
        return IntStream.range(0, a.numbers().size())
                .boxed()
                .filter(i -> !a.numbers().get(i).equals(b.numbers().get(i)))
                .max(Comparator.comparingDouble(
                        i -> Math.abs(a.numbers().get(i) - b.numbers().get(i))))
                .orElse(-1);
    }

    private static double gap(ObservedState.@Nullable ObservedBody a, ObservedState.@Nullable ObservedBody b) {
        if (a == null || b == null) {
            return Double.POSITIVE_INFINITY;
        }
        int i = widest(a, b);
        return i < 0 ? 0 : Math.abs(a.numbers().get(i) - b.numbers().get(i));
    }

    private static Optional<String> look(Look a, Look b, RunNames runs) {
        return JsonDiff.firstDifference(FileJson.MAPPER.write(a), FileJson.MAPPER.write(b))
                .map(difference -> "." + difference.path().get(0) + " is "
                        + runs.values(String.valueOf(difference.first()), String.valueOf(difference.second())));
    }

    private static SymptomText effects(List<String> first, List<String> second, RunNames runs) {
        String name = Stream.concat(first.stream(), second.stream())
                .filter(one -> Collections.frequency(first, one) != Collections.frequency(second, one))
                .findFirst()
                .orElseThrow();
        int a = Collections.frequency(first, name);
        int b = Collections.frequency(second, name);
        IntFunction<String> times = count -> count == 1 ? "once" : count + " times";
        return plain("the effect " + Names.quote(name) + " fires "
                + (a == 0 || b == 0 ? runs.only(a > 0) : runs.values(times.apply(a), times.apply(b))));
    }

    /** Describes the first line that differs. The banner is the first line of the text, and the HUD is the rest. */
    private static SymptomText text(String first, String second, RunNames runs) {
        String[] these = first.split("\n", -1);
        String[] those = second.split("\n", -1);
        int line = Arrays.mismatch(these, those);
        Function<String[], String> shown = lines -> Names.quote(line < lines.length ? lines[line] : "");
        return plain(
                (line == 0 ? "the banner is " : "the HUD says ") + runs.values(shown.apply(these), shown.apply(those)));
    }

    private static SymptomText watches(ObservedState first, ObservedState second, RunNames runs) {
        if (!first.watches().equals(second.watches())) {
            return watches(first.watches(), second.watches(), runs);
        }
        if (!first.watchedTexts().equals(second.watchedTexts())) {
            String name = MapKeys.differing(first.watchedTexts(), second.watchedTexts())
                    .get(0);
            Function<ObservedState, String> shown =
                    state -> Names.quote(state.watchedTexts().getOrDefault(name, ""));
            return plain("the watched text " + Names.quote(name) + " is "
                    + runs.values(shown.apply(first), shown.apply(second)));
        }
        String name = MapKeys.differing(first.countdowns(), second.countdowns()).get(0);
        Function<ObservedState, String> shown = state -> state.countdowns().containsKey(name)
                ? "due at tick " + state.countdowns().get(name)
                : "not running";
        return plain(
                "the countdown " + Names.quote(name) + " is " + runs.values(shown.apply(first), shown.apply(second)));
    }

    private static SymptomText watches(Map<String, Double> first, Map<String, Double> second, RunNames runs) {
        String name = MapKeys.differing(first, second).get(0);
        Double a = first.get(name);
        Double b = second.get(name);
        String text;
        if (a == null || b == null) {
            text = " exists " + runs.only(a != null);
        } else {
            boolean whole = a == a.intValue() && b == b.intValue() && a.intValue() != b.intValue();
            text = " is " + (whole ? runs.values(a.intValue(), b.intValue()) : runs.values(a, b));
        }
        return plain("the watched value " + Names.quote(name) + text);
    }

    private static SymptomText buttons(List<String> first, List<String> second, RunNames runs) {
        String label = Stream.concat(first.stream(), second.stream())
                .filter(one -> first.contains(one) != second.contains(one))
                .findFirst()
                .orElseThrow();
        return plain("the button " + Names.quote(label) + " exists " + runs.only(first.contains(label)));
    }
}
