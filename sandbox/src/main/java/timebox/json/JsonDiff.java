package timebox.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares what participants save, as JSON trees whose keys may come in any order. */
public final class JsonDiff {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}.#_=:+-]+");

    /**
     * A place at which two documents differ, with the JSON that each has there, or null if it has nothing.
     *
     * @param path the keys that lead there
     */
    public record Difference(
            List<String> path,
            @Nullable String first,
            @Nullable String second) {}

    private JsonDiff() {}

    /**
     * Returns the first difference between the saved data of two runs. Its path starts with a save id.
     *
     * @param anyOrder whether a list, or the words of a text, may come in any order, as from a {@code HashSet}
     */
    public static Optional<Difference> firstDifference(
            Map<String, String> first, Map<String, String> second, boolean anyOrder) {
        if (first.equals(second)) {
            return Optional.empty();
        }
        return keysOf(first, second)
                .filter(id -> !Objects.equals(first.get(id), second.get(id)))
                .flatMap(id -> compare(List.of(id), tree(first.get(id)), tree(second.get(id)), anyOrder).stream())
                .findFirst();
    }

    /** Returns the first place at which two JSON texts differ. */
    public static Optional<Difference> firstDifference(String first, String second) {
        return compare(List.of(), JsonText.parse(first), JsonText.parse(second), false);
    }

    private static Optional<Difference> compare(
            List<String> path, @Nullable JsonElement first, @Nullable JsonElement second, boolean anyOrder) {
        if (first instanceof JsonObject a && second instanceof JsonObject b) {
            return keysOf(a.asMap(), b.asMap())
                    .flatMap(key -> compare(under(path, key), a.get(key), b.get(key), anyOrder).stream())
                    .findFirst();
        }
        if (first != null && second != null && canonical(first, anyOrder).equals(canonical(second, anyOrder))) {
            return Optional.empty();
        }
        return Optional.of(new Difference(path, text(first), text(second)));
    }

    private static String canonical(JsonElement value, boolean anyOrder) {
        if (value instanceof JsonObject object) {
            return new TreeMap<>(object.asMap())
                    .entrySet().stream()
                            .map(member -> member.getKey() + ":" + canonical(member.getValue(), anyOrder))
                            .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof JsonArray array) {
            Stream<String> items = array.asList().stream().map(item -> canonical(item, anyOrder));
            return (anyOrder ? items.sorted() : items).collect(Collectors.joining(",", "[", "]"));
        }
        return anyOrder && value instanceof JsonPrimitive text && text.isString()
                ? BETWEEN_WORDS.splitAsStream(text.getAsString()).sorted().collect(Collectors.joining(" ", "\"", "\""))
                : JsonPrinter.compact(value);
    }

    private static @Nullable JsonElement tree(@Nullable String text) {
        return text == null
                ? null
                : JsonText.asObject(text, JsonText.MAX_DEPTH)
                        .<JsonElement>map(object -> object)
                        .orElseGet(() -> new JsonPrimitive(text));
    }

    private static @Nullable String text(@Nullable JsonElement value) {
        return value == null ? null : JsonPrinter.compact(value);
    }

    private static Stream<String> keysOf(Map<String, ?> first, Map<String, ?> second) {
        return Stream.concat(first.keySet().stream(), second.keySet().stream()).distinct();
    }

    private static List<String> under(List<String> path, String key) {
        return Stream.concat(path.stream(), Stream.of(key)).toList();
    }
}
