package timebox.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import timebox.io.BadInputException;
import timebox.lesson.Course;
import timebox.lesson.Lesson;
import timebox.lesson.LessonCheck;
import timebox.lesson.LessonSource;
import timebox.lesson.Plan;
import timebox.ui.App;

@Command(name = "lesson", description = "Lists the bundled lessons, opens a lesson in the window, or checks one.")
final class LessonCommand implements Callable<Integer> {
    @ParentCommand
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private Terminal.Owner main;

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME-OR-FILE",
            description = "A bundled lesson's name, or a Markdown file. Without it, lists the names.")
    private @Nullable String name;

    @Option(names = "--check", description = "Plays all of the lesson with no display, and names its mistakes.")
    private boolean check;

    @Override
    public Integer call() {
        if (name == null && check) {
            throw new BadInputException("--check needs a lesson, as in \"lesson mine.md --check\".");
        } else if (name == null) {
            list();
        } else if (check) {
            LessonSource source = LessonSource.of(name);
            return Terminal.keepingOutputClean(() -> check(source, main.terminal()));
        } else {
            App.runLesson(main.terminal().catalog(), LessonSource.of(name));
        }
        return Terminal.DONE;
    }

    private void list() {
        List<Course.Entry> entries = Course.entries();
        int width =
                entries.stream().mapToInt(entry -> entry.name().length()).max().orElse(0);
        entries.forEach(entry -> main.terminal()
                .out()
                .println(entry.name() + " ".repeat(width - entry.name().length() + 2) + entry.title()));
    }

    private static int check(LessonSource source, Terminal terminal) {
        Lesson lesson = source.read(terminal::notice);
        lesson.flaws().forEach(terminal.err()::println);
        List<String> failures = new ArrayList<>();
        try {
            LessonCheck.run(Plan.of(lesson, terminal.catalog()), terminal.catalog(), failures::add, terminal::notice);
        } finally {
            failures.forEach(terminal.err()::println);
        }
        if (!lesson.flaws().isEmpty()) {
            return Terminal.BAD_INPUT;
        } else if (!failures.isEmpty()) {
            return Terminal.FAULT_FOUND;
        }
        terminal.out()
                .println(lesson.file() + " plays to its end: "
                        + count(lesson.slides().size(), "slide") + " and "
                        + count(lesson.questions().size(), "question") + ".");
        return Terminal.DONE;
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
