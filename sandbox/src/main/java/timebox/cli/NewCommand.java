package timebox.cli;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import timebox.catalog.Starter;
import timebox.grading.Exercise;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.lesson.LessonReader;
import timebox.lesson.LessonStarter;

@Command(
        name = "new",
        description =
                "Writes a starter scene, NAME.java, a starter lesson, NAME.md, or an exercise. It never overwrites a file.")
final class NewCommand implements Runnable {
    @ParentCommand
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private Terminal.Owner main;

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            description =
                    "The name of the scene's class, such as Tower, or of a lesson's .md file, perhaps with a folder in front.")
    private @Nullable String name;

    @Option(
            names = "--exercise",
            paramLabel = "ID",
            completionCandidates = ExerciseIds.class,
            description = "Writes an exercise's starter and assignment instead: ${COMPLETION-CANDIDATES}.")
    private @Nullable String exercise;

    @Override
    public void run() {
        if (name == null && exercise == null) {
            throw new BadInputException("Give the scene a name, as in \"new Tower\", or add --exercise with one of "
                    + Names.list(ExerciseIds.all()) + ".");
        }
        String given = name == null ? "" : name;
        int cut = Math.max(given.lastIndexOf('/'), given.lastIndexOf(File.separatorChar)) + 1;
        Path folder = folder(given.substring(0, cut));
        String className = given.substring(cut);
        if (exercise == null && LessonReader.isLesson(className.strip())) {
            writeLesson(Arguments.path(given.strip()));
        } else if (exercise == null) {
            Path scene = Starter.write(folder, className);
            explain(scene.toString(), scene, "");
        } else {
            Exercise chosen = Exercise.require(exercise);
            Exercise.Copy copy = className.isEmpty() ? chosen.copyTo(folder) : chosen.copyTo(folder, className);
            main.terminal().out().println(chosen.summary());
            explain(
                    copy.scene() + " and " + copy.assignment(),
                    copy.scene(),
                    " --assignment " + typed(copy.assignment()));
        }
    }

    private void writeLesson(Path file) {
        LessonStarter.write(file);
        main.terminal().out().println("Wrote " + file + ".");
        main.terminal().out().println("Open it:   java -jar timebox.jar lesson " + typed(file));
        main.terminal().out().println("Check it:  java -jar timebox.jar lesson " + typed(file) + " --check");
    }

    private void explain(String written, Path scene, String auditOptions) {
        main.terminal().out().println("Wrote " + written + ".");
        main.terminal().out().println("Open it:   java -jar timebox.jar " + typed(scene));
        main.terminal().out().println("Check it:  java -jar timebox.jar audit " + typed(scene) + auditOptions);
    }

    private static Path folder(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new BadInputException(
                    Names.quote(text) + " cannot be the name of a folder: " + e.getReason() + ".", e);
        }
    }

    private static String typed(Path file) {
        return file.toString().contains(" ") ? "\"" + file + "\"" : file.toString();
    }

    static final class ExerciseIds implements Iterable<String> {
        static List<String> all() {
            return Exercise.all().stream().map(Exercise::id).toList();
        }

        @Override
        public Iterator<String> iterator() {
            return all().iterator();
        }
    }
}
