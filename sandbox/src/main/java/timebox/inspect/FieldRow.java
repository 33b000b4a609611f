package timebox.inspect;

/**
 * One row of a {@link FieldTable}.
 *
 * @param path tells it from every other row, such as {@code scene.enemies[2].health}
 * @param label its own name, such as {@code health} or {@code [2]}
 * @param depth how many rows it is nested in
 * @param field the name that the audit gives it. An element has the name of the field that holds it
 * @param value the value as text; for a heading, the object's type
 * @param isFixed whether it is a final field whose value cannot change or is Timebox's to save, such as an entity
 * @param sameAs the path under which this very object's fields are listed, or "" if that is here
 */
public record FieldRow(
        Kind kind,
        String path,
        String label,
        int depth,
        FieldName field,
        String value,
        boolean isNumber,
        boolean isFixed,
        String sameAs) {
    /** What a row stands for. */
    public enum Kind {
        /** A state, a participant, the scene, a callback, or all the static fields. */
        HEADING,
        /** A field of one of the scene's objects, or a variable that a lambda has captured. */
        FIELD,
        /**
         * A part of a field's value: an element, an entry, or a field of a record, a {@code Vec2} or a {@code Tween}.
         */
        ELEMENT
    }
}
