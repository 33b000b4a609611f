package timebox.grading.report;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.grading.Grade;
import timebox.io.AtomicFiles;
import timebox.save.FileJson;

/** The {@code results.json} of a Gradescope autograder, with a test for each check. */
public final class Gradescope {
    /** Asks for plain text wherever Gradescope could otherwise read a student's words as HTML. */
    private static final String TEXT = "text";

    // The components are Gradescope's keys.
    private record Results(
            @Nullable Double score,
            String output,
            String output_format,
            String test_output_format,
            String test_name_format,
            @Nullable List<Test> tests) {}

    private record Test(
            String name, double score, double max_score, String status, String output, String output_format) {}

    private final Path file;

    private Gradescope(Path file) {
        this.file = file;
    }

    /** Makes sure that the file can be written, before any time goes into marking. */
    public static Gradescope to(Path file) {
        OutputFiles.require(file, "results.json");
        return new Gradescope(file);
    }

    /** Writes the results. If Timebox failed they have no score, which Gradescope shows as an autograder's error. */
    public void write(Grade grade) {
        String output = Stream.concat(
                        Stream.concat(Stream.of(grade.problem()), grade.notes().stream()),
                        Stream.of(grade.output().isBlank() ? "" : "It printed:\n" + grade.output()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
        Results results = new Results(
                grade.marked() ? grade.score().doubleValue() : null,
                output,
                TEXT,
                TEXT,
                TEXT,
                grade.marked() ? grade.marks().stream().map(Gradescope::test).toList() : null);
        AtomicFiles.write(
                file, out -> out.write((FileJson.MAPPER.writePretty(results) + "\n").getBytes(StandardCharsets.UTF_8)));
    }

    private static Test test(Grade.Mark mark) {
        return new Test(
                mark.check(),
                Grade.rounded(mark.earned()).doubleValue(),
                Grade.rounded(mark.worth()).doubleValue(),
                mark.passed() ? "passed" : "failed",
                mark.message(),
                TEXT);
    }
}
