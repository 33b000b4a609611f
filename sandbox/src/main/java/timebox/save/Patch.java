package timebox.save;

import static timebox.save.FileJson.MAPPER;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import timebox.json.JsonPrinter;

/**
 * The members in which a record or a map differs from a base, as a JSON object. A member that is null there is unset.
 * A save holds patches so that it need not repeat what the scene builds. A patch is never changed once it is made.
 */
public record Patch(JsonObject json) {
    public static final Patch EMPTY = new Patch(new JsonObject());

    /** Returns the patch that sets every member of a record or a map. */
    public static Patch of(Object value) {
        return new Patch(MAPPER.toTree(value).getAsJsonObject());
    }

    /** Returns the patch that turns the base into the value, or null if they are the same. */
    public static @Nullable Patch between(Object base, Object value) {
        if (value.equals(base)) {
            return null;
        }
        JsonObject before = of(base).json;
        JsonObject changes = new JsonObject();
        of(value).json.asMap().forEach((key, member) -> {
            JsonElement old = before.remove(key);
            // Compares text, because Gson's trees treat -0.0 as equal to 0.0.
            if (old == null || !JsonPrinter.compact(old).equals(JsonPrinter.compact(member))) {
                changes.add(key, member);
            }
        });
        before.keySet().forEach(key -> changes.add(key, JsonNull.INSTANCE));
        return new Patch(changes);
    }

    /** Returns the base with the patch applied, if there is one. A refusal names this path as the patch's place. */
    public static <T extends Record> T apply(T base, @Nullable Patch patch, Class<T> type, String... path) {
        return patch == null ? base : MAPPER.fromTree(of(base).plus(patch).json, type, path);
    }

    /** Returns this patch with one more member, or with another value for one that it has. */
    public Patch with(String key, Object value) {
        JsonObject changed = json.deepCopy();
        changed.add(key, MAPPER.toTree(value));
        return new Patch(changed);
    }

    /** Returns this patch with the members of another, which win where both have a key. */
    public Patch plus(@Nullable Patch other) {
        if (other == null) {
            return this;
        }
        JsonObject merged = new JsonObject();
        json.asMap().forEach(merged::add);
        other.json.asMap().forEach(merged::add);
        return new Patch(merged);
    }

    public Set<String> keys() {
        return json.keySet();
    }

    /** Returns whether the patch sets a member to null. */
    public boolean unsets(String key) {
        return json.get(key) instanceof JsonNull;
    }

    /** Returns a member as text, if it is there and is not a list, an object or null. */
    public Optional<String> text(String key) {
        return json.get(key) instanceof JsonPrimitive value ? Optional.of(value.getAsString()) : Optional.empty();
    }

    /** Returns one of the {@link #keys} as a value of the type. A refusal names this path as the member's place. */
    public <T> T read(String key, Class<T> type, String... path) {
        return MAPPER.fromTree(json.get(key), type, path);
    }
}
