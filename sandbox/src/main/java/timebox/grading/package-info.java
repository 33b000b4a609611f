/**
 * Marks scenes against an {@link timebox.grading.Assignment}: one for a student, or a whole class's for a lecturer.
 * Start at {@link timebox.grading.Grader}.
 *
 * <p>Each submission runs in a process of its own, which keeps an accident from spoiling the other marks. That is no
 * security sandbox: a submission has all the rights of the user who grades it.
 */
@NullMarked
package timebox.grading;

import org.jspecify.annotations.NullMarked;
