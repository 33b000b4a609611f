package timebox.inspect;

import java.lang.reflect.Field;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The name under which a place that holds a value is reported. One name covers every object that has the field.
 *
 * @param text such as {@code Guard.Walk.progress}
 */
public record FieldName(Kind kind, String text) implements Comparable<FieldName> {
    /** What sort of place it is. Not all of them are Java fields. */
    public enum Kind {
        /** A field that a class declares, or the user data of a body, a fixture or a joint. */
        FIELD,
        /** A variable that a lambda has captured. */
        CAPTURED,
        /** A callback that the engine holds for the scene. */
        CALLBACK,
        /** A whole state, participant or scene that is a record, and so is reported as one value. */
        WHOLE_OBJECT
    }

    /** The audit reads a scene's fields thousands of times, and making a name takes longer than reading its value. */
    private static final ClassValue<Map<String, FieldName>> KNOWN = new ClassValue<>() {
        @Override
        protected Map<String, FieldName> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    /** Returns a name such as {@code Guard.Walk.progress}: no package, and dots between nested classes. */
    public static FieldName of(Field field) {
        return KNOWN.get(field.getDeclaringClass())
                .computeIfAbsent(
                        field.getName(), name -> of(field.getDeclaringClass().getName(), name));
    }

    /** Returns the name of a field of the class with this binary name. */
    public static FieldName of(String type, String field) {
        String shortType = type.substring(type.lastIndexOf('.') + 1)
                .replaceAll("\\$\\d+(?=\\p{L})", ".")
                .replace('$', '.');
        return new FieldName(Kind.FIELD, shortType + "." + field.replaceFirst("^val\\$", ""));
    }

    /** Returns a field's name after only the innermost class, such as {@code Walk.progress}. */
    public String shortText() {
        return kind == Kind.FIELD ? text.substring(text.lastIndexOf('.', text.lastIndexOf('.') - 1) + 1) : text;
    }

    /** Returns whether this is the field of that simple name in an object, or in a class if it is static. */
    public boolean isIn(Object holder, String name) {
        Class<?> type = holder instanceof Class<?> named ? named : holder.getClass();
        while (type != null && text.endsWith(name.startsWith("val$") ? name.substring(4) : name)) {
            if (equals(of(type.getName(), name))) {
                return true;
            }
            type = type.getSuperclass();
        }
        return false;
    }

    /** Returns the name without its class, such as {@code progress}. */
    public String simpleName() {
        return text.substring(text.lastIndexOf('.') + 1);
    }

    @Override
    public int compareTo(FieldName other) {
        int byText = text.compareTo(other.text);
        return byText != 0 ? byText : kind.compareTo(other.kind);
    }

    @Override
    public String toString() {
        return text;
    }
}
