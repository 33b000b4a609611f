package timebox.api;

import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.json.JsonMapper;
import timebox.json.JsonText;

/**
 * Turns a scene's saved data into text and back, with no rounding. It takes records, plain classes, enums,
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
        return JsonMapper.SCENE_DATA.write(value);
    }

    /**
     * Reads what {@link #write} wrote. To read a list, set or map, make it a field of a record or a class, or read an
     * array instead. {@code List.class} alone does not say what type the items have.
     *
     * @throws IllegalArgumentException naming the key, if one is missing, unknown or of the wrong type
     */
    public static <T> T read(String json, Class<T> type) {

        if ((Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))
                && JsonText.holdsNumbersOrContainers(json)) {
            throw new IllegalArgumentException(type.getSimpleName()
                    + ".class does not say what is in it, so its contents would come back as other types."
                    + " Save a record that holds the " + type.getSimpleName() + ", or read an array.");
        }
        return JsonMapper.SCENE_DATA.read(json, type);
    }
}
