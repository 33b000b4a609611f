package timebox.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.json.JsonMapper;
import timebox.json.JsonPrinter;
import timebox.physics.state.Point;

/** A patch is a JSON object with just those members of a record that differ from another's. Null unsets one. */
public final class Patches {
    /** The mapper of all of Timebox's own files. */
    public static final JsonMapper MAPPER = JsonMapper.forFiles(Point.class);

    private Patches() {}

    /** Returns the patch that turns the base into the value, or null if they are the same. */
    public static @Nullable JsonObject between(Object base, Object value) {
        if (value.equals(base)) {
            return null;
        }
        JsonObject before = MAPPER.toTree(base).getAsJsonObject();
        JsonObject patch = new JsonObject();
        MAPPER.toTree(value).getAsJsonObject().asMap().forEach((key, member) -> {
            JsonElement old = before.remove(key);
            // By text, since JSON trees take -0.0 for 0.0.
            if (old == null || !JsonPrinter.compact(old).equals(JsonPrinter.compact(member))) {
                patch.add(key, member);
            }
        });
        before.keySet().forEach(key -> patch.add(key, JsonNull.INSTANCE));
        return patch;
    }

    /** Returns the base with the patch applied, or refuses the patch as the value at this path. */
    public static <T extends Record> T apply(T base, @Nullable JsonObject patch, Class<T> type, String... path) {
        if (patch == null) {
            return base;
        }
        JsonObject merged = MAPPER.toTree(base).getAsJsonObject();
        patch.asMap().forEach(merged::add);
        return read(merged, type, path);
    }

    /** Reads a value, or refuses it as the one at this path. */
    public static <T> T read(JsonElement json, Class<T> type, String... path) {
        try {
            return MAPPER.fromTree(json, type);
        } catch (BadInputException e) {
            throw e.under(path);
        }
    }
}
