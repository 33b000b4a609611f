package timebox.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** Writes JSON trees as text that reads plainly: no escapes for {@code <}, accents or emoji. */
public final class JsonPrinter {
    private final StringBuilder out = new StringBuilder();
    private final boolean sorted;

    private JsonPrinter(boolean sorted) {
        this.sorted = sorted;
    }

    /** Returns the tree on one line with no spaces. */
    public static String compact(JsonElement tree) {
        return new JsonPrinter(false).print(tree, -1).toString();
    }

    /** Returns the compact text with every object's keys sorted, for comparing. */
    public static String sorted(JsonElement tree) {
        return new JsonPrinter(true).print(tree, -1).toString();
    }

    /** Returns the tree indented for people, with a list of numbers or a lone member kept on one line. */
    public static String pretty(JsonElement tree) {
        return new JsonPrinter(false).print(tree, 0).append('\n').toString();
    }

    /** Prints at an indentation level, where a negative one means compact. */
    private StringBuilder print(JsonElement value, int level) {
        if (value instanceof JsonObject object) {
            printObject(object, level);
        } else if (value instanceof JsonArray array) {
            printArray(array, level);
        } else if (value instanceof JsonPrimitive primitive && primitive.isString()) {
            quote(primitive.getAsString());
        } else {
            out.append(value.isJsonNull() ? "null" : value.getAsString());
        }
        return out;
    }

    private void printObject(JsonObject object, int level) {
        Map<String, JsonElement> members = sorted ? new TreeMap<>(object.asMap()) : object.asMap();
        boolean inline = level > 1
                && members.size() == 1
                && members.values().iterator().next().isJsonPrimitive();
        out.append('{');
        String comma = "";
        for (Map.Entry<String, JsonElement> member : members.entrySet()) {
            out.append(comma);
            gap(inline, level < 0 ? level : level + 1);
            quote(member.getKey());
            out.append(level < 0 ? ":" : ": ");
            print(member.getValue(), level < 0 ? level : level + 1);
            comma = ",";
        }
        if (!members.isEmpty()) {
            gap(inline, level);
        }
        out.append('}');
    }

    private void printArray(JsonArray array, int level) {
        boolean inline = level < 0 || isAllNumbers(array);
        out.append('[');
        for (int i = 0; i < array.size(); i++) {
            if (i > 0) {
                out.append(',');
            }
            if (i > 0 || !inline) {
                gap(inline, level < 0 ? level : level + 1);
            }
            print(array.get(i), level < 0 ? level : level + 1);
        }
        if (!inline) {
            gap(false, level);
        }
        out.append(']');
    }

    private void gap(boolean inline, int level) {
        if (level >= 0) {
            out.append(inline ? ' ' : '\n');
            for (int i = 0; !inline && i < level; i++) {
                out.append("  ");
            }
        }
    }

    private static boolean isAllNumbers(JsonArray array) {
        for (JsonElement item : array) {
            if (!(item instanceof JsonPrimitive primitive && primitive.isNumber())) {
                return false;
            }
        }
        return true;
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\' || Character.isSurrogate(c)) {
                return false;
            }
        }
        return true;
    }

    private void quote(String text) {
        out.append('"');
        if (isPlain(text)) {
            out.append(text).append('"');
            return;
        }
        int start = out.length();
        JsonStringEncoder.getInstance().quoteAsString(text, out);
        // Half of a surrogate pair has no UTF-8 form, so it stays an escape.
        for (int i = start; i < out.length(); i += Character.charCount(out.codePointAt(i))) {
            if (Character.getType(out.codePointAt(i)) == Character.SURROGATE) {
                out.replace(i, i + 1, "\\u" + HexFormat.of().toHexDigits(out.charAt(i)));
            }
        }
        out.append('"');
    }
}
