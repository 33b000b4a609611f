package timebox.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import timebox.io.BadInputException;
import timebox.io.Names;

/** Reads numbers, booleans, strings and enum constants strictly. */
final class JsonScalars {
    private record Range(long min, long max, LongFunction<Object> box) {}

    private static final Map<Class<?>, Class<?>> BOXES = Map.of(
            float.class,
            Float.class,
            double.class,
            Double.class,
            long.class,
            Long.class,
            int.class,
            Integer.class,
            short.class,
            Short.class,
            byte.class,
            Byte.class,
            boolean.class,
            Boolean.class,
            char.class,
            Character.class);
    private static final Map<Class<?>, Range> WHOLE = Map.of(
            Long.class, new Range(Long.MIN_VALUE, Long.MAX_VALUE, value -> value),
            Integer.class, new Range(Integer.MIN_VALUE, Integer.MAX_VALUE, value -> (int) value),
            Short.class, new Range(Short.MIN_VALUE, Short.MAX_VALUE, value -> (short) value),
            Byte.class, new Range(Byte.MIN_VALUE, Byte.MAX_VALUE, value -> (byte) value));
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");
    private static final Set<Class<?>> BOXED = Set.copyOf(BOXES.values());

    private JsonScalars() {}

    static boolean covers(Class<?> type) {
        return type.isPrimitive() || type == String.class || type.isEnum() || BOXED.contains(type);
    }

    static Object read(JsonElement json, Class<?> declared, List<String> path) {
        Class<?> type = BOXES.getOrDefault(declared, declared);
        Range range = WHOLE.get(type);
        if (range != null) {
            return whole(json, range, path);
        }
        if (type == Float.class || type == Double.class) {
            return real(json, type == Float.class, path);
        }
        if (type.isEnum()) {
            return oneOf(json, ClassMembers.constantsOf(type), path);
        }
        if (type == Boolean.class) {
            if (json instanceof JsonPrimitive primitive && primitive.isBoolean()) {
                return primitive.getAsBoolean();
            }
            throw wrong(json, "true or false", path);
        }
        if (!isString(json) || (type == Character.class && json.getAsString().length() != 1)) {
            throw wrong(json, type == Character.class ? "one character in quotes" : "text in quotes", path);
        }
        return type == Character.class ? (Object) json.getAsString().charAt(0) : json.getAsString();
    }

    /** Turns a map's key back into a boolean or a number if its type is one. JSON writes every key as a string. */
    static JsonElement keyAs(String key, Class<?> type) {
        if (type == Boolean.class && (key.equals("true") || key.equals("false"))) {
            return new JsonPrimitive(Boolean.valueOf(key));
        }
        boolean number = Number.class.isAssignableFrom(type) && key.matches("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
        return number ? new JsonPrimitive(new JsonNumber(key)) : new JsonPrimitive(key);
    }

    static <T> T oneOf(JsonElement json, Map<String, T> choices, List<String> path) {
        T choice = isString(json) ? choices.get(json.getAsString()) : null;
        if (choice == null) {
            String given = isString(json) ? json.getAsString() : "";
            throw BadInputException.at(
                    path,
                    "is " + describe(json) + ", but the choices are " + Names.listWithHint(given, choices.keySet()));
        }
        return choice;
    }

    static BadInputException wrong(JsonElement json, String expected, List<String> path) {
        return BadInputException.at(path, "is " + describe(json) + ", but must be " + expected + ".");
    }

    private static Object whole(JsonElement json, Range range, List<String> path) {
        if (!isNumber(json)) {
            throw wrong(json, "a whole number", path);
        }
        try {
            long value = new BigDecimal(json.getAsString()).longValueExact();
            if (value >= range.min() && value <= range.max()) {
                return range.box().apply(value);
            }
        } catch (ArithmeticException | NumberFormatException fractionOrTooLarge) {
            // Refused below, like any other number outside the range.
        }
        throw wrong(json, "a whole number from " + range.min() + " to " + range.max(), path);
    }

    private static Object real(JsonElement json, boolean single, List<String> path) {
        boolean special = isString(json) && NOT_FINITE.contains(json.getAsString());
        if (!special && !isNumber(json)) {
            throw wrong(json, "a number", path);
        }
        String text = json.getAsString();
        Number value = single ? (Number) Float.valueOf(text) : (Number) Double.valueOf(text);
        if (!special && Double.isInfinite(value.doubleValue())) {
            throw BadInputException.at(
                    path, "is " + describe(json) + ", which is too large for a " + (single ? "float." : "double."));
        }
        return value;
    }

    private static boolean isNumber(JsonElement json) {
        return json instanceof JsonPrimitive primitive && primitive.isNumber();
    }

    private static boolean isString(JsonElement json) {
        return json instanceof JsonPrimitive primitive && primitive.isString();
    }

    private static String describe(JsonElement json) {
        if (json instanceof JsonArray array) {
            return "a list of " + array.size();
        }
        return json.isJsonObject() ? "an object" : Names.shorten(JsonPrinter.compact(json));
    }
}
