/**
 * Writes grades to files: the CSV and the feedback ({@link timebox.grading.report.MarkBook}), a course system's
 * gradebook ({@link timebox.grading.report.Gradebook}) and Gradescope's files. Nothing here runs a student's code.
 */
@NullMarked
package timebox.grading.report;

import org.jspecify.annotations.NullMarked;
