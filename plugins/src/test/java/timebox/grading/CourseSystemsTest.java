package timebox.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import timebox.cli.Cli;

/** From a course system's export to the file that goes back, by the command line. */
@Isolated
class CourseSystemsTest {
    private static final String BOOK = "Student,ID,Section,Guard (7)\n    Points Possible,,,20.00\nKim,103,A,%s\n";

    private Path handedIn;
    private Path task;
    private Path book;
    private Path filled;
    private Path csv;

    @BeforeEach
    void export(@TempDir Path folder) throws IOException {
        handedIn = Files.createDirectory(folder.resolve("export"));
        try (InputStream in = getClass().getResourceAsStream("/Guard.java")) {
            Files.writeString(
                    handedIn.resolve("kim_103_9001_Guard.java"), new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
        task = Files.writeString(folder.resolve("task.json"), """
                { "ticks": 4, "inputs": [{ "tick": 1, "press": "Knock" }], "checks": [
                  { "name": "walks", "weight": 3, "kind": "states", "states": ["Walk"] },
                  { "name": "runs", "kind": "states", "states": ["Run"] } ] }""");
        book = Files.writeString(handedIn.resolve("Grades-CS_101_2026_Fall.csv"), BOOK.formatted(""));
        filled = folder.resolve("filled.csv");
        csv = folder.resolve("marks.csv");
    }

    @Test
    void gradebookAmongTheSubmissionsIsFilledAndAStrayFileIsReported() throws IOException {
        Files.writeString(handedIn.resolve("notes.txt"), "");
        Cli graded = Cli.run("audit", handedIn, "--assignment", task, "--gradebook", book, "--out", filled);

        assertThat(graded.exit()).as(graded.err()).isEqualTo(1);
        assertThat(Files.readString(filled)).isEqualTo(BOOK.formatted("15"));
        assertThat(graded.err()).contains("[1/1]", "notes.txt belongs to no student");
    }

    @Test
    void workerThatCannotStartIsNeverAMark() throws IOException {
        String classPath = System.setProperty("java.class.path", "missing.jar");
        Cli graded;
        try {
            graded = Cli.run(
                    "audit",
                    handedIn,
                    "--assignment",
                    task,
                    "--gradebook",
                    book,
                    "--out",
                    filled,
                    "--csv",
                    csv,
                    "--json");
        } finally {
            System.setProperty("java.class.path", classPath);
        }

        assertThat(graded.exit()).isEqualTo(2);
        assertThat(graded.err()).contains("Timebox itself failed");
        assertThat(graded.out()).contains("\"score\":null");
        assertThat(Files.readAllLines(csv)).endsWith("kim_103_9001_Guard.java,,,");
        assertThat(Files.readString(filled)).isEqualTo(BOOK.formatted(""));
    }

    @Test
    void gradescopeSubmissionWithNoSceneGetsZeroAndTheReason() throws IOException {
        Files.delete(handedIn.resolve("kim_103_9001_Guard.java"));
        Path results = csv.resolveSibling("results.json");

        assertThat(Cli.run("audit", handedIn, "--assignment", task, "--gradescope", results)
                        .exit())
                .isEqualTo(1);
        assertThat(Files.readString(results)).contains("\"score\": 0", "no .java file");
    }

    @Test
    void wrongRequestIsRefusedBeforeAnythingIsMarked() throws IOException {
        refused("needs --out", "--gradebook", book);
        refused("needs --gradebook", "--out", filled);
        refused("a file of its own", "--gradebook", book, "--out", filled, "--csv", book);
        refused("no assignment \"Lab\"", "--gradebook", book, "--out", filled, "--column", "Lab");
        refused("is the assignment", "--gradescope", task);
        Files.writeString(task, Files.readString(task).replace("\"weight\": 3", "\"weight\": null"));
        refused("task.json, line 2: checks[0].weight is null");
    }

    private void refused(String cause, Object... options) {
        Cli graded = Cli.run(Stream.concat(Stream.of("audit", handedIn, "--assignment", task), Stream.of(options))
                .toArray());
        assertThat(graded.exit()).isEqualTo(2);
        assertThat(graded.err()).contains(cause).doesNotContain("[1/");
    }
}
