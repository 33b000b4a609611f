/**
 * Shows a lesson. {@code SlidePages} turns a slide into a {@link timebox.ui.lesson.Page}, which a
 * {@link timebox.ui.lesson.PageView} draws: in the {@link timebox.ui.lesson.LessonColumn} for self-study, or under the
 * scene in presentation mode.
 */
@NullMarked
package timebox.ui.lesson;

import org.jspecify.annotations.NullMarked;
