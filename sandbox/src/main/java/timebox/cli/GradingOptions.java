package timebox.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import timebox.audit.report.Finding;
import timebox.catalog.Source;
import timebox.grading.Assignment;
import timebox.grading.Grade;
import timebox.grading.Grader;
import timebox.grading.MarkBook;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/** The part of {@code audit} that gives marks: to a scene by an assignment, or to a whole class. */
final class GradingOptions {
    /** What {@code --json} prints: the audit's usual keys, and then the marks. */
    private record Result(List<Row> scenes) {}

    private record Row(
            String scene,
            boolean passed,
            List<Finding.Brief> findings,
            String submission,
            double score,
            List<Cell> checks,
            String problem) {}

    private record Cell(String name, boolean passed, double worth, String message) {}

    @Option(names = "--assignment", paramLabel = "FILE", description = "Gives marks by this file's inputs and checks.")
    private @Nullable Path assignmentFile;

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description =
                    "Writes the marks to FILE, and feedback to a folder beside it. Submissions run with your rights: this is no security sandbox.")
    private @Nullable Path csv;

    boolean wanted(Terminal terminal, List<String> sources) {
        return assignmentFile != null
                || csv != null
                || sources.stream().anyMatch(source -> isClassWork(terminal, source));
    }

    /** Marks the sources, reports, and returns the exit code. */
    int grade(Terminal terminal, List<String> sources, @Nullable Long ticks, SceneOptions options, boolean json) {
        Assignment assignment = assignment(ticks, options);
        MarkBook book = csv == null ? null : MarkBook.to(csv);
        sources.forEach(source -> requireGradable(terminal, source));
        boolean wholeClass = sources.size() > 1 || isClassWork(terminal, sources.get(0));
        List<Grade> grades = new ArrayList<>();
        sources.forEach(source -> grades.addAll(grade(terminal, new Grader(assignment), source, sources)));

        boolean cannotRun = !wholeClass && !grades.get(0).problem().isEmpty();
        if (cannotRun) {
            terminal.err().println(grades.get(0).problem());
        }
        if (json) {
            terminal.printJson(
                    new Result(grades.stream().map(GradingOptions::rowOf).toList()));
        } else if (wholeClass ? book == null : !cannotRun) {
            grades.forEach(grade -> terminal.out().println(grade.feedback()));
        }
        if (book != null) {
            book.write(assignment, grades);
        }
        if (wholeClass || book != null) {
            (json ? terminal.err() : terminal.out())
                    .println(grades.stream().filter(Grade::passed).count() + " of " + grades.size()
                            + " passed every check. "
                            + (book == null
                                    ? "Add --csv FILE to keep the marks and the feedback."
                                    : "Wrote " + csv + ", and the feedback in " + book.feedbackFolder() + "."));
        }
        return cannotRun
                ? Terminal.BAD_INPUT
                : grades.stream().allMatch(Grade::passed) ? Terminal.DONE : Terminal.FAULT_FOUND;
    }

    private Assignment assignment(@Nullable Long ticks, SceneOptions options) {
        if (options.script().isPresent()) {
            throw new BadInputException(
                    "--script cannot be used for giving marks. Put the inputs in an assignment's file.");
        }
        if (assignmentFile == null) {
            return Assignment.auditOnly(ticks, options.seed(), options.values(), options.presses());
        }
        options.refuseSetUp("an assignment");
        if (ticks != null || !options.presses().isEmpty()) {
            throw new BadInputException((ticks != null ? "--ticks" : "--press")
                    + " cannot be used with an assignment, which has its own length and inputs.");
        }
        return Assignment.read(assignmentFile);
    }

    private static boolean isClassWork(Terminal terminal, String source) {
        return Source.fileOf(source, terminal.catalog())
                .filter(Grader::isClassWork)
                .isPresent();
    }

    private static void requireGradable(Terminal terminal, String source) {
        Path file = Source.fileOf(source, terminal.catalog()).orElse(null);
        if (file != null && !Grader.isClassWork(file) && !Source.isCode(file)) {
            throw new BadInputException(
                    source + " cannot be marked. Name a scene's id, a .java file, a jar, a folder or a ZIP.");
        }
    }

    private static List<Grade> grade(Terminal terminal, Grader grader, String source, List<String> sources) {
        Path file = Source.fileOf(source, terminal.catalog()).orElse(null);
        try {
            if (file == null) {
                return List.of(grader.gradeHere(terminal.catalog().require(source)));
            }
            return Grader.isClassWork(file)
                    ? grader.gradeClass(
                            file, (grade, done, total) -> terminal.err().println(progress(grade, done, total)))
                    : List.of(grader.grade(file, rowName(file, sources)));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("The marking was cancelled.", e);
        }
    }

    /** In {@code ann/Guard.java bob/Guard.java}, only the folders tell whose row is whose. */
    private static String rowName(Path file, List<String> sources) {
        String name = TextFiles.nameOf(file);
        long namesakes = sources.stream()
                .filter(source -> new File(source).getName().equals(name))
                .count();
        return namesakes > 1 ? file.toString() : name;
    }

    private static String progress(Grade grade, int done, int total) {
        return "[" + done + "/" + total + "] " + grade.submission() + ": " + grade.score()
                + grade.problem().lines().findFirst().map(line -> "  " + line).orElse("");
    }

    private static Row rowOf(Grade grade) {
        return new Row(
                grade.scene().isEmpty() ? grade.submission() : grade.scene(),
                grade.passed(),
                grade.marks().stream().flatMap(mark -> mark.findings().stream()).toList(),
                grade.submission(),
                grade.score().doubleValue(),
                grade.marks().stream()
                        .map(mark -> new Cell(mark.check(), mark.passed(), mark.worth(), mark.message()))
                        .toList(),
                grade.problem());
    }
}
