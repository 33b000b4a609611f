package timebox.audit;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.frame.Inspection;
import timebox.frame.Look;
import timebox.io.Names;
import timebox.json.JsonPrinter;
import timebox.save.FileJson;

/**
 * The most telling difference between two runs at one tick, in words.
 *
 * @param body the id of the body that shows it
 * @param savePath the part of the save that it is about, or none
 */
record Symptom(String text, @Nullable String body, List<String> savePath) {
    static Symptom of(String text) {
        return new Symptom(text, null, List.of());
    }

    static Symptom between(Sight first, Sight second, Sight.Aspect aspect, Wording words, boolean anyOrder) {
        return switch (aspect) {
            case ITEMS -> items(first, second, words);
            case STATES -> states(first, second, true, words);
            case UNSAVED_STATES -> states(first, second, false, words);
            case BODIES, LOOKS -> bodies(first, second, aspect == Sight.Aspect.LOOKS, words);
            case EFFECTS -> effects(first.effects(), second.effects(), words);
            case WATCHES -> watches(first.watches(), second.watches(), words);
            case BUTTONS ->
                buttons(first.inspection().buttons(), second.inspection().buttons(), words);
            case DATA ->
                SavedData.firstDifference(first.data(), second.data(), anyOrder)
                        .map(difference -> saved(difference, words))
                        .orElseThrow();
            case RANDOM -> of("stage.random() has been drawn from a different number of times " + words.inSecond());
        };
    }

    private static Symptom saved(SavedData.Difference difference, Wording words) {
        Function<@Nullable JsonElement, String> shown = value -> value == null ? "absent" : JsonPrinter.compact(value);
        return new Symptom(
                "the saved " + String.join(".", difference.path()) + " is "
                        + words.values(shown.apply(difference.first()), shown.apply(difference.second())),
                null,
                List.of("participants", difference.path().get(0)));
    }

    private static Symptom items(Sight first, Sight second, Wording words) {
        for (String id : differing(first.pickups(), second.pickups())) {
            Inspection.Item a = first.pickups().get(id);
            Inspection.Item b = second.pickups().get(id);
            String text = a == null || b == null
                    ? " is registered " + words.only(a != null)
                    : " is " + words.values(whereIs(a), whereIs(b));
            String holder = a == null || a.holder().isEmpty() ? id : a.holder();
            return new Symptom(
                    "the pickup " + id + text,
                    holder,
                    List.of("participants", first.data().containsKey(holder) ? holder : id));
        }
        List<String> request = Stream.concat(first.requests().stream(), second.requests().stream())
                .filter(one ->
                        Collections.frequency(first.requests(), one) != Collections.frequency(second.requests(), one))
                .findFirst()
                .orElseThrow();
        boolean inFirst =
                Collections.frequency(first.requests(), request) > Collections.frequency(second.requests(), request);
        return new Symptom(
                "a request of " + request.get(0) + " waits for " + request.get(1) + " " + words.only(inFirst),
                null,
                List.of("participants", request.get(0)));
    }

    private static String whereIs(Inspection.Item item) {
        if (!item.holder().isEmpty()) {
            return (item.pickedUp() ? "held by " : "not marked as picked up, though held by ") + item.holder();
        }
        return item.pickedUp() ? "hidden and held by nobody" : "lying loose";
    }

    private static Symptom states(Sight first, Sight second, boolean saved, Wording words) {
        String name = differing(first.states(saved), second.states(saved)).get(0);
        String a = first.states(saved).get(name);
        String b = second.states(saved).get(name);
        UnaryOperator<String> shown = state -> state.isEmpty() ? "no state" : state;
        return new Symptom(
                "the machine " + name
                        + (a == null || b == null
                                ? " exists " + words.only(a != null)
                                : " is in " + words.values(shown.apply(a), shown.apply(b))),
                null,
                first.inspection().machines().stream()
                        .filter(machine -> saved && machine.name().equals(name))
                        .map(machine -> List.of("participants", machine.saveId()))
                        .findFirst()
                        .orElse(List.of()));
    }

    private static Symptom bodies(Sight first, Sight second, boolean looks, Wording words) {
        Map<String, Sight.BodySight> these = first.bodies();
        Map<String, Sight.BodySight> those = second.bodies();
        if (these == null || those == null) {
            return of("the bodies differ");
        }
        // The body that is furthest off tells more than one that it has nudged by a millionth.
        List<String> ids = new ArrayList<>(differing(these, those));
        ids.sort(Comparator.comparingDouble(id -> -gap(these.get(id), those.get(id))));
        for (String id : ids) {
            Sight.BodySight a = these.get(id);
            Sight.BodySight b = those.get(id);
            Optional<String> text = a == null || b == null
                    ? Optional.of(" exists " + words.only(a != null))
                    : looks ? look(a.look(), b.look(), words) : motion(a, b, words);
            if (text.isPresent()) {
                return new Symptom(id + text.get(), id, List.of("bodies", id));
            }
        }
        return of("the number of joints differs");
    }

    private static Optional<String> motion(Sight.BodySight a, Sight.BodySight b, Wording words) {
        int i = widest(a, b);
        if (i >= 0) {
            return Optional.of("." + Sight.BodySight.NUMBERS.get(i) + " is "
                    + words.values(a.numbers().get(i), b.numbers().get(i)));
        }
        return a.active() == b.active() ? Optional.empty() : Optional.of(" is active " + words.only(a.active()));
    }

    /** Returns the place of the number that differs most, or -1 if none differs. */
    private static int widest(Sight.BodySight a, Sight.BodySight b) {
        return IntStream.range(0, a.numbers().size())
                .boxed()
                .filter(i -> !a.numbers().get(i).equals(b.numbers().get(i)))
                .max(Comparator.comparingDouble(
                        i -> Math.abs(a.numbers().get(i) - b.numbers().get(i))))
                .orElse(-1);
    }

    private static double gap(Sight.@Nullable BodySight a, Sight.@Nullable BodySight b) {
        if (a == null || b == null) {
            return Double.POSITIVE_INFINITY;
        }
        int i = widest(a, b);
        return i < 0 ? 0 : Math.abs(a.numbers().get(i) - b.numbers().get(i));
    }

    private static Optional<String> look(Look a, Look b, Wording words) {
        return SavedData.compare(List.of(), FileJson.MAPPER.toTree(a), FileJson.MAPPER.toTree(b), false)
                .map(difference -> "." + difference.path().get(0) + " is "
                        + words.values(String.valueOf(difference.first()), String.valueOf(difference.second())));
    }

    private static Symptom effects(List<String> first, List<String> second, Wording words) {
        String name = Stream.concat(first.stream(), second.stream())
                .filter(one -> Collections.frequency(first, one) != Collections.frequency(second, one))
                .findFirst()
                .orElseThrow();
        int a = Collections.frequency(first, name);
        int b = Collections.frequency(second, name);
        IntFunction<String> times = count -> count == 1 ? "once" : count + " times";
        return of("the effect " + Names.quote(name) + " fires "
                + (a == 0 || b == 0 ? words.only(a > 0) : words.values(times.apply(a), times.apply(b))));
    }

    private static Symptom watches(Map<String, Double> first, Map<String, Double> second, Wording words) {
        String name = differing(first, second).get(0);
        Double a = first.get(name);
        Double b = second.get(name);
        String text;
        if (a == null || b == null) {
            text = " exists " + words.only(a != null);
        } else {
            boolean whole = a == a.intValue() && b == b.intValue() && a.intValue() != b.intValue();
            text = " is " + (whole ? words.values(a.intValue(), b.intValue()) : words.values(a, b));
        }
        return of("the watched value " + Names.quote(name) + text);
    }

    private static Symptom buttons(List<String> first, List<String> second, Wording words) {
        String label = Stream.concat(first.stream(), second.stream())
                .filter(one -> first.contains(one) != second.contains(one))
                .findFirst()
                .orElseThrow();
        return of("the button " + Names.quote(label) + " exists " + words.only(first.contains(label)));
    }

    static List<String> differing(Map<String, ?> first, Map<String, ?> second) {
        return SavedData.keysOf(first, second).stream()
                .filter(key -> !Objects.equals(first.get(key), second.get(key)))
                .toList();
    }
}
