package timebox.api;

import org.jspecify.annotations.Nullable;
import timebox.text.JsonMapper;
import timebox.text.JsonPrinter;
import timebox.text.JsonText;

/**
 * Turns a scene's saved data into text and back, without losing a bit. It takes records, plain classes, enums,
 * numbers, strings, arrays, collections, maps, and sealed interfaces of records.
 */
public final class Json {
    private Json() {}

    /**
     * Returns the value as JSON, the same text on every JDK. Maps and sets that have no order of their own are sorted.
     *
     * @throws IllegalArgumentException if the value is not plain data, such as a body or a lambda
     */
    public static String write(@Nullable Object value) {
        return JsonPrinter.compact(JsonMapper.SCENE_DATA.toTree(value));
    }

    /**
     * Reads what {@link #write} wrote.
     *
     * @throws IllegalArgumentException naming the key, if one is missing, unknown or of the wrong type
     */
    public static <T> T read(String json, Class<T> type) {
        return JsonMapper.SCENE_DATA.fromTree(JsonText.parse(json), type);
    }
}
