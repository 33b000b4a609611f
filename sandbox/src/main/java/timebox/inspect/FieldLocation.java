package timebox.inspect;

import org.jspecify.annotations.Nullable;

/**
 * A field, and what it was reached through.
 *
 * @param place ends the name of a variable that a lambda in this field has captured, such as "at Guard.java:23"
 * @param staticField the static field through which it was reached, which may be the field itself
 * @param owner the state or the participant through which it was reached
 */
record FieldLocation(FieldName name, String place, @Nullable FieldName staticField, FieldOwner owner) {
    /** Returns a location that is reached through no static field. */
    static FieldLocation of(FieldName name, FieldOwner owner) {
        return new FieldLocation(name, "in " + name, null, owner);
    }

    /** Returns the location of a field of the object that this field holds. */
    FieldLocation inner(FieldName field) {
        return new FieldLocation(field, "in " + field, staticField, owner);
    }

    /** Returns the location of a variable captured by the lambda that this field holds. */
    FieldLocation captured(Class<?> type, int numberOfItsType) {
        String text = type.getSimpleName() + (numberOfItsType > 1 ? " #" + numberOfItsType : "") + " captured " + place;
        return new FieldLocation(new FieldName(FieldName.Kind.CAPTURED, text), place, staticField, owner);
    }
}
