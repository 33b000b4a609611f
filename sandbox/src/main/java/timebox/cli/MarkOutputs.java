package timebox.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import timebox.grading.Assignment;
import timebox.grading.Grader;
import timebox.grading.ReportFiles;
import timebox.grading.report.Gradebook;
import timebox.grading.report.Gradescope;
import timebox.grading.report.MarkBook;
import timebox.io.BadInputException;

/** The options of {@code audit} that say which files the marks go to. */
final class MarkOutputs {
    /** Writes marks to a file that has been checked, and returns what to tell the user. */
    private interface Output {
        List<String> write(Grader.Marked marked);
    }

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description =
                    "Writes the marks to FILE, and beside it the feedback and a page on the class. Submissions run with your rights: this is no security sandbox.")
    private @Nullable Path csv;

    @Option(names = "--bom", description = "Starts the CSV with a byte order mark, so that Excel reads accents.")
    private boolean byteOrderMark;

    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "Fills the marks into a copy of a gradebook that Canvas or Moodle exported.")
    private @Nullable Path gradebook;

    @Option(names = "--out", paramLabel = "FILE", description = "Where the copy of the gradebook goes.")
    private @Nullable Path out;

    @Option(names = "--column", paramLabel = "TITLE", description = "The assignment's column in the gradebook.")
    private @Nullable String column;

    @Option(
            names = "--gradescope",
            paramLabel = "FILE",
            description = "Marks the source as one submission, and writes Gradescope's results.json.")
    private @Nullable Path gradescope;

    private final List<Output> outputs = new ArrayList<>();

    boolean any() {
        return !files().isEmpty() || column != null || byteOrderMark;
    }

    boolean hasFeedback() {
        return csv != null;
    }

    boolean isForOneSubmission() {
        return gradescope != null;
    }

    List<Path> files() {
        return Stream.of(csv, gradebook, out, gradescope)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Refuses options that do not go together and files that cannot be written, before anything is marked. */
    void open(Assignment assignment) {
        refuseIf(gradebook != null && out == null, "--gradebook needs --out FILE, for the copy with the marks.");
        refuseIf(
                gradebook == null && (out != null || column != null),
                (out != null ? "--out" : "--column") + " needs --gradebook FILE.");
        refuseIf(byteOrderMark && csv == null && gradebook == null, "--bom needs --csv FILE.");
        refuseIf(
                gradescope != null && gradebook != null,
                "--gradescope marks one submission, so it does not go with --gradebook.");
        refuseIf(
                isCsv(gradebook) || isCsv(out),
                "--csv names the same file as --gradebook or --out. Give it a file of its own.");
        if (csv != null) {
            MarkBook book = MarkBook.to(csv, byteOrderMark);
            List<String> wrote = List.of(
                    "Wrote " + csv + ", and the feedback in " + ReportFiles.feedbackFolder(csv) + ".",
                    "The page on the class is " + ReportFiles.classPage(csv) + ".");
            outputs.add(marked -> {
                book.write(assignment, marked.grades(), marked.strays());
                return wrote;
            });
        }
        if (gradebook != null && out != null) {
            Gradebook book = Gradebook.open(gradebook, out, column, assignment);
            outputs.add(marked -> book.fill(marked.grades()));
        }
        if (gradescope != null) {
            Gradescope results = Gradescope.to(gradescope);
            List<String> wrote = List.of("Wrote " + gradescope + ".");
            outputs.add(marked -> {
                results.write(marked.grades().get(0));
                return wrote;
            });
        }
    }

    /** Writes each file that can be written, and returns whether all were. */
    boolean write(Grader.Marked marked, Consumer<String> report, Consumer<String> errors) {
        boolean all = true;
        for (Output output : outputs) {
            try {
                output.write(marked).forEach(report);
            } catch (BadInputException e) {
                errors.accept(String.valueOf(e.getMessage()));
                all = false;
            }
        }
        return all;
    }

    private boolean isCsv(@Nullable Path file) {
        return csv != null
                && file != null
                && csv.toAbsolutePath().normalize().equals(file.toAbsolutePath().normalize());
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new BadInputException(message);
        }
    }
}
