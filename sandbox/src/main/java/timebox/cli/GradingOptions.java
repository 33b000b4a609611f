package timebox.cli;

import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import timebox.audit.report.Finding;
import timebox.catalog.Source;
import timebox.grading.Assignment;
import timebox.grading.Grade;
import timebox.grading.Grader;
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
            OptionalDouble score,
            List<Cell> checks,
            String problem) {}

    private record Cell(String name, boolean passed, double worth, String message) {}

    @Option(names = "--assignment", paramLabel = "FILE", description = "Gives marks by this file's inputs and checks.")
    private @Nullable Path assignmentFile;

    @Mixin
    private MarkOutputs outputs = new MarkOutputs();

    boolean wanted(Terminal terminal, List<String> sources) {
        return assignmentFile != null
                || outputs.any()
                || sources.stream().anyMatch(source -> isClassWork(terminal, source));
    }

    /** Marks the sources, reports, and returns the exit code. */
    int grade(Terminal terminal, List<String> sources, @Nullable Long ticks, SceneOptions options, boolean json) {
        Assignment assignment = assignment(ticks, options);
        if (outputs.isForOneSubmission() && sources.size() > 1) {
            throw new BadInputException("--gradescope marks one submission. Name the folder that holds its files.");
        }
        if (assignmentFile != null && outputs.files().stream().anyMatch(this::isAssignment)) {
            throw new BadInputException(assignmentFile + " is the assignment, so the marks will not replace it.");
        }
        outputs.open(assignment);
        sources.forEach(source -> requireGradable(terminal, source));
        boolean wholeClass =
                sources.size() > 1 || (isClassWork(terminal, sources.get(0)) && !outputs.isForOneSubmission());
        Grader grader = new Grader(assignment, outputs.hasFeedback());
        List<Grader.Marked> parts = sources.stream()
                .map(source -> grade(terminal, grader, source, sources))
                .toList();
        List<Grade> grades =
                parts.stream().flatMap(part -> part.grades().stream()).toList();
        List<String> strays =
                parts.stream().flatMap(part -> part.strays().stream()).toList();

        boolean cannotRun = !wholeClass && !grades.get(0).problem().isEmpty();
        if (cannotRun) {
            terminal.err().println(grades.get(0).problem());
        }
        if (json) {
            terminal.printJson(
                    new Result(grades.stream().map(GradingOptions::rowOf).toList()));
        } else if (wholeClass ? !outputs.any() : !cannotRun) {
            grades.forEach(grade -> terminal.out().println(grade.feedback()));
        }
        strays.forEach(name -> terminal.notice(name + " belongs to no student, and was not marked."));
        List<Grade> unmarked = grades.stream().filter(grade -> !grade.marked()).toList();
        if (wholeClass) {
            unmarked.forEach(grade -> terminal.err().println(grade.submission() + ": " + grade.problem()));
        }
        PrintWriter report = json ? terminal.err() : terminal.out();
        if (wholeClass || outputs.hasFeedback()) {
            report.print(
                    grades.stream().filter(Grade::passed).count() + " of " + grades.size() + " passed every check. ");
        }
        if (wholeClass && !outputs.hasFeedback()) {
            report.println("Add --csv FILE to keep the marks and the feedback.");
        }
        boolean written = outputs.write(new Grader.Marked(grades, strays), report::println, terminal.err()::println);
        // With --gradescope, a scene that cannot be run has its mark like any other.
        return (cannotRun && !outputs.isForOneSubmission()) || !written || !unmarked.isEmpty()
                ? Terminal.BAD_INPUT
                : grades.stream().allMatch(Grade::passed) ? Terminal.DONE : Terminal.FAULT_FOUND;
    }

    private boolean isAssignment(Path file) {
        return assignmentFile != null
                && file.toAbsolutePath()
                        .normalize()
                        .equals(assignmentFile.toAbsolutePath().normalize());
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

    private Grader.Marked grade(Terminal terminal, Grader grader, String source, List<String> sources) {
        Path file = Source.fileOf(source, terminal.catalog()).orElse(null);
        try {
            if (file != null && Grader.isClassWork(file) && !outputs.isForOneSubmission()) {
                Set<Path> own = Stream.concat(outputs.files().stream(), Stream.ofNullable(assignmentFile))
                        .collect(Collectors.toSet());
                return grader.gradeClass(
                        file, own, (grade, done, total) -> terminal.err().println(progress(grade, done, total)));
            }
            Grade grade = file == null
                    ? grader.gradeHere(terminal.catalog().require(source))
                    : grader.grade(file, rowName(file, sources));
            return new Grader.Marked(List.of(grade), List.of());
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
        return "[" + done + "/" + total + "] " + grade.submission() + ": "
                + (grade.marked() ? grade.score() : "no mark")
                + grade.problem().lines().findFirst().map(line -> "  " + line).orElse("");
    }

    private static Row rowOf(Grade grade) {
        return new Row(
                grade.scene().isEmpty() ? grade.submission() : grade.scene(),
                grade.passed(),
                grade.marks().stream().flatMap(mark -> mark.findings().stream()).toList(),
                grade.submission(),
                grade.marked() ? OptionalDouble.of(grade.score().doubleValue()) : OptionalDouble.empty(),
                grade.marks().stream()
                        .map(mark -> new Cell(mark.check(), mark.passed(), mark.worth(), mark.message()))
                        .toList(),
                grade.problem());
    }
}
