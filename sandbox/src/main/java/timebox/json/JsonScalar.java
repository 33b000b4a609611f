package timebox.json;

import com.google.gson.JsonPrimitive;

/** A value in one of Timebox's files that may be a boolean, a number or a string, such as that of a scene's option. */
public record JsonScalar(JsonPrimitive json) {
    /** Returns a JSON string. */
    public static JsonScalar of(String text) {
        return new JsonScalar(new JsonPrimitive(text));
    }

    /** Returns the value as it is written, without any quotes. */
    public String text() {
        return json.getAsString();
    }
}
