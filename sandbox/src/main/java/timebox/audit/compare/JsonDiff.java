package timebox.audit.compare;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;

/** Compares what participants save, as JSON trees whose keys may come in any order. */
public final class JsonDiff {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}.#_=:+-]+");

    /**
     * A place at which two trees differ. A value is null if its tree does not have it.
     *
     * @param path the keys that lead there
     */
    public record Difference(
            List<String> path,
            @Nullable JsonElement first,
            @Nullable JsonElement second) {}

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
        return MapKeys.differing(first, second).stream()
                .flatMap(id -> compare(List.of(id), tree(first.get(id)), tree(second.get(id)), anyOrder).stream())
                .findFirst();
    }

    /** Returns the first place at which two trees differ. */
    public static Optional<Difference> compare(
            List<String> path, @Nullable JsonElement first, @Nullable JsonElement second, boolean anyOrder) {
        if (first instanceof JsonObject a && second instanceof JsonObject b) {
            return MapKeys.union(a.asMap(), b.asMap()).stream()
                    .flatMap(key -> compare(under(path, key), a.get(key), b.get(key), anyOrder).stream())
                    .findFirst();
        }
        if (first != null && second != null && canonical(first, anyOrder).equals(canonical(second, anyOrder))) {
            return Optional.empty();
        }
        return Optional.of(new Difference(path, first, second));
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

    private static List<String> under(List<String> path, String key) {
        return Stream.concat(path.stream(), Stream.of(key)).toList();
    }
}
