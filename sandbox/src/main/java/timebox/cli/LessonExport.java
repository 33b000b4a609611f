package timebox.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import timebox.export.web.WebPage;
import timebox.io.AtomicFiles;
import timebox.lesson.Lesson;
import timebox.lesson.LessonPage;
import timebox.lesson.LessonSource;
import timebox.lesson.Plan;

/** What {@code export} does with a lesson. */
final class LessonExport {
    private LessonExport() {}

    /** Writes the lesson's page, and returns the exit code. As with a script, a failed {@code expect} stops nothing. */
    static int write(LessonSource source, WebPage.Theme theme, Path file, Terminal terminal) {
        Lesson lesson = source.read(terminal::notice);
        lesson.flaws().forEach(terminal::notice);
        Plan plan = Plan.of(lesson, terminal.catalog());
        AtomicFiles.requireWritable(file);
        List<String> failures = new ArrayList<>();
        try (ExportProgress progress = new ExportProgress(terminal.err())) {
            new LessonPage(plan, terminal.catalog(), failures::add, terminal::notice, progress)
                    .make(theme)
                    .write(file);
        }
        failures.forEach(terminal.err()::println);
        terminal.out().println("Wrote " + file);
        return failures.isEmpty() ? Terminal.DONE : Terminal.FAULT_FOUND;
    }
}
