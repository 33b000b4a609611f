package timebox.json;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;

/**
 * Turns values into JSON and back. Gson does the writing. Reading is stricter than Gson's: it refuses a missing or
 * unknown key, a wrong type, an unknown enum constant and a number out of range, and names the path.
 *
 * <p>A record that implements a sealed interface is written with a {@code "kind"} key. Its value is the record's simple
 * name, with a small first letter.
 */
public final class JsonMapper {
    /** The mapper for a scene's own data. Every key is written and required, and any reference may be null. */
    public static final JsonMapper SCENE_DATA = new JsonMapper(false, Set.of());

    static final String KIND = "kind";

    private static final Pattern CLOSED_CLASS = Pattern.compile("field '([^#]+)#");

    private static final ClassValue<Boolean> WRAPPERS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type.isRecord()
                    && type.getRecordComponents().length == 1
                    && JsonElement.class.isAssignableFrom(type.getRecordComponents()[0].getType());
        }
    };

    private final boolean forFiles;
    private final Set<Class<?>> tuples;

    /**
     * One Gson for each class that is written. A shared Gson would cache a scene's classes, so that they were never
     * unloaded.
     */
    private final ClassValue<Gson> writers = new ClassValue<>() {
        @Override
        protected Gson computeValue(Class<?> type) {
            return newGson();
        }
    };

    private JsonMapper(boolean forFiles, Set<Class<?>> tuples) {
        this.forFiles = forFiles;
        this.tuples = tuples;
    }

    /**
     * Returns a mapper for Timebox's own files: only a {@code @Nullable} component may be null, and is then left out.
     *
     * @param tuples records to write as arrays of their components
     */
    public static JsonMapper forFiles(Class<?>... tuples) {
        return new JsonMapper(true, Set.of(tuples));
    }

    /** Returns the value as a tree. */
    public JsonElement toTree(@Nullable Object value) {
        if (value == null) {
            return JsonNull.INSTANCE;
        }
        Class<?> type = value.getClass();
        boolean mayHoldAnything = !forFiles && (type.getClassLoader() == null || type.isArray());
        try {
            return (mayHoldAnything ? newGson() : writers.get(type)).toJsonTree(value);
        } catch (BadInputException e) {
            throw forFiles ? e : Unsavable.findIn(value).orElse(e);
        } catch (StackOverflowError e) {
            throw new BadInputException(
                    "This " + type.getSimpleName() + " cannot be written as JSON: it refers to itself.", e);
        } catch (com.google.gson.JsonIOException e) {
            Matcher closed = CLOSED_CLASS.matcher(String.valueOf(e.getMessage()));
            throw new BadInputException(
                    "This " + type.getSimpleName() + " cannot be written as JSON: "
                            + (closed.find() ? closed.group(1) : "something in it") + " is not plain data.",
                    e);
        }
    }

    /** Returns the value as JSON on one line. */
    public String write(@Nullable Object value) {
        return JsonPrinter.compact(toTree(value));
    }

    /** Returns the value as JSON that is indented for people. */
    public String writePretty(@Nullable Object value) {
        return JsonPrinter.pretty(toTree(value));
    }

    /** Returns the JSON as a value of the type, or refuses it. */
    public <T> T read(String json, Class<T> type) {
        return fromTree(JsonText.parse(json), type);
    }

    /** Reads a JSON string, such as an enum constant's name, as the type. A refusal names this path. */
    public <T> T fromString(String value, Class<T> type, String... path) {
        return fromTree(new JsonPrimitive(value), type, path);
    }

    /** Returns the tree as a value of the type, or refuses it as the part of a document that is at this path. */
    public <T> T fromTree(JsonElement tree, Class<T> type, String... path) {
        Object value;
        try {
            value = new JsonBinder(forFiles, tuples).read(tree, type);
        } catch (BadInputException e) {
            throw path.length == 0 ? e : e.under(path);
        }
        @SuppressWarnings("unchecked") // Class.cast cannot unbox for a primitive type.
        T typed = (T) value;
        return typed;
    }

    /** Returns whether a record's one component is a JSON tree. In Timebox's files it is written as just that tree. */
    static boolean isWrapper(Class<?> type) {
        return WRAPPERS.get(type);
    }

    static String kindOf(Class<?> type) {
        String name = type.getSimpleName();
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    static boolean hasKind(Class<?> type) {
        return type.isRecord() && Arrays.stream(type.getInterfaces()).anyMatch(Class::isSealed);
    }

    Gson newGson() {
        JsonSerializer<Float> floats = (value, type, context) -> JsonNumber.of(value);
        JsonSerializer<Double> doubles = (value, type, context) -> JsonNumber.of(value);
        GsonBuilder builder = new GsonBuilder()
                .registerTypeAdapter(float.class, floats)
                .registerTypeAdapter(Float.class, floats)
                .registerTypeAdapter(double.class, doubles)
                .registerTypeAdapter(Double.class, doubles)
                .registerTypeAdapterFactory(new JsonAdapters(tuples, !forFiles));
        return (forFiles ? builder : builder.serializeNulls().enableComplexMapKeySerialization()).create();
    }
}
