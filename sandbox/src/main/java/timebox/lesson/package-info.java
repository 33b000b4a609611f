/**
 * Lessons: Markdown files of slides, questions and scripts. {@code lessons.md} has the format.
 *
 * <ol>
 *   <li>{@link timebox.lesson.LessonReader} turns a file into a {@link timebox.lesson.Lesson}, which is only text.
 *   <li>{@link timebox.lesson.Plan} turns its scripts into one list of {@link timebox.lesson.Action}s, and refuses a
 *       step that names what does not exist.
 *   <li>{@link timebox.lesson.HeadlessPlayer} plays those for a check or a web page. The window has a player of its own,
 *       in {@code session}. Both leave the steps of ordinary scripts to the one script runner.
 * </ol>
 *
 * A place in a lesson is a count of actions. Its picture depends on nothing but the actions since the last start of a
 * scene, so a player can reach any slide by playing those again.
 */
@NullMarked
package timebox.lesson;

import org.jspecify.annotations.NullMarked;
