package timebox.grading.report;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import timebox.grading.Assignment;
import timebox.grading.Grade;
import timebox.grading.Student;

/**
 * The version of a student's work that counts.
 *
 * @param versions how many they handed in
 */
record Newest(Grade grade, int versions) {
    /** Returns one for each student. A scene other than the one that the assignment names counts only if it is alone. */
    static List<Newest> of(Assignment assignment, List<Grade> grades) {
        Comparator<Grade> order = Comparator.comparing((Grade grade) -> assignment.scene() == null
                        || grade.scene().isEmpty()
                        || grade.scene().equals(assignment.scene()))
                .thenComparing(Grade::version);
        return grades.stream()
                .collect(Collectors.groupingBy(Newest::owner, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(versions -> new Newest(Collections.max(versions, order), versions.size()))
                .toList();
    }

    /** With names such as {@code hw_1_ann.java} and {@code hw_1_bob.java}, only a copy is known to be a version. */
    private static Object owner(Grade grade) {
        return grade.student().naming() == Student.Naming.OTHER
                ? grade.submission()
                        .replaceFirst(
                                "(-\\d+| ?\\(\\d+\\))(?=\\.\\w+$)",
                                grade.student().id().isEmpty() ? "$1" : "")
                : grade.student();
    }
}
