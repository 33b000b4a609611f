package timebox.inspect;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * A place in a live run that holds a value: a field, an element, or a state, participant or callback that the engine
 * holds.
 *
 * @param step what it adds to its parent's path, such as {@code .progress} or {@code [3]}
 * @param holder the object that has it, or the class of a static field
 * @param field null unless it can be read again from the holder by reflection
 * @param isIncidental whether the compiler or the API added it, so that it is shown only if nothing else leads to its value
 */
record FieldNode(
        FieldRow.Kind kind,
        String step,
        String label,
        FieldLocation location,
        Object holder,
        @Nullable Field field,
        @Nullable Object value,
        boolean isIncidental) {

    FieldNode withStep(String other) {
        return new FieldNode(kind, other, label, location, holder, field, value, isIncidental);
    }

    /** Returns what it holds now. */
    @Nullable
    Object read() {
        return field == null ? value : FieldLayout.get(field, holder);
    }
}
