package timebox.inspect;

import java.util.List;

/** Which field's changes are wanted. */
public sealed interface FieldChoice {
    /** Returns the name that the audit gives the field. */
    FieldName field();

    /** A field, in every object that has it. */
    record All(FieldName field) implements FieldChoice {}

    /**
     * The field of one object, or a part of its value.
     *
     * @param steps the pieces of its path, such as {@code scene}, {@code .enemies} and {@code [2]}
     * @param stepsToField how many of them lead to the field. The rest lead into its value
     */
    record One(FieldName field, List<String> steps, int stepsToField) implements FieldChoice {
        public String path() {
            return String.join("", steps);
        }

        /** Returns a short name for it, such as {@code Guard.scores[2]}. */
        public String label() {
            return field.shortText() + String.join("", steps.subList(stepsToField, steps.size()));
        }
    }
}
