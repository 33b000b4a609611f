package timebox.grading.report;

import java.util.List;
import java.util.Set;
import timebox.grading.Student;

/**
 * Where a gradebook has its students and the marks of one assignment.
 *
 * @param system the course system that exported it
 * @param column that of the marks
 * @param notices what the lecturer should know about how it was read
 */
record Layout(Student.Naming system, int column, List<Row> rows, List<String> notices) {
    /**
     * A student's row.
     *
     * @param groups the cells that may name the student's group, when Moodle's students hand in as groups
     */
    record Row(int number, String id, String name, Set<String> groups, double maximum) {
        @Override
        public String toString() {
            return name.isEmpty() ? id : name + " (" + id + ")";
        }
    }
}
