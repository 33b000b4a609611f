package timebox.grading;

/**
 * Whose a file is, as its name in an export says.
 *
 * @param name as the export has it, which for Canvas is in lower case with no spaces; "" if the file names nobody
 * @param id the number by which a gradebook knows the student, or "" if the name has none
 */
public record Student(Naming naming, String name, String id) {
    static final Student NOBODY = new Student(Naming.OTHER, "", "");

    /** The system that named the file. */
    public enum Naming {
        CANVAS,
        CANVAS_ANONYMOUS,
        MOODLE,
        BLACKBOARD,
        /** No course system: the file was named by hand or by a script. */
        OTHER
    }

    boolean isFromCourseSystem() {
        return naming != Naming.OTHER;
    }
}
