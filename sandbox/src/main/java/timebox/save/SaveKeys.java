package timebox.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import timebox.io.Names;

/** Follows keys, such as {@code participants} and {@code robot}, into the JSON of a save. */
public final class SaveKeys {
    private SaveKeys() {}

    /** Returns which key the save lacks and which it has in that place, or "" if the keys lead to a value. */
    public static String problem(Save save, List<String> keys) {
        JsonElement part = JsonParser.parseString(SaveWriter.compact(save));
        for (String key : keys) {
            Map<String, JsonElement> children = childrenOf(part);
            part = children.get(key);
            if (part == null) {
                return "The save has no " + Names.quote(key) + " there."
                        + (children.isEmpty() ? "" : " It has " + Names.listWithHint(key, children.keySet()));
            }
        }
        return "";
    }

    private static Map<String, JsonElement> childrenOf(JsonElement part) {
        Map<String, JsonElement> children = new LinkedHashMap<>();
        if (part.isJsonObject()) {
            children.putAll(part.getAsJsonObject().asMap());
        } else if (part.isJsonArray()) {
            part.getAsJsonArray().forEach(item -> children.put(String.valueOf(children.size()), item));
        }
        return children;
    }
}
