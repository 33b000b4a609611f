package timebox.inspect;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * A field, and how it was reached.
 *
 * @param name such as {@code Guard.Walk.progress}
 * @param place where a lambda in it is said to be, such as "at Guard.java:23"
 * @param staticField the static field through which it was reached, which may be itself
 * @param keeper the state or the participant through which it was reached
 */
record Slot(String name, String place, @Nullable String staticField, Keeper keeper) {
    Slot inner(String innerName) {
        return new Slot(innerName, "in " + innerName, staticField, keeper);
    }

    /** Returns "Guard.Walk.progress": no package, and dots between nested classes. */
    static String nameOf(Field field) {
        String type = field.getDeclaringClass().getName();
        return type.substring(type.lastIndexOf('.') + 1)
                        .replaceAll("\\$\\d+(?=\\p{L})", ".")
                        .replace('$', '.') + "." + field.getName().replaceFirst("^val\\$", "");
    }
}
