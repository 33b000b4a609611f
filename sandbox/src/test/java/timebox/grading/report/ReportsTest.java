package timebox.grading.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.grading.Grade;
import timebox.grading.Grades;
import timebox.json.JsonText;

class ReportsTest {
    private static final String MARKUP = "\"><img src=x>${title}%s";

    @TempDir
    Path folder;

    @Test
    void csvKeepsFormulasAsTextAndHasNoMarkWhereTimeboxFailed() throws IOException {
        write(false, Grades.of("=1+1", 0), Grades.of("ann.java", 25), Grades.failedOn("Ann.zip"));

        assertThat(Files.readAllLines(folder.resolve("marks.csv")))
                .containsExactly(
                        "submission,score,\"'+1, or so\",<i>", "'=1+1,0,0,0", "ann.java,25,25,0", "Ann.zip,,,");
        assertThat(folder.resolve("marks-feedback").toFile().list())
                .containsExactlyInAnyOrder(
                        "_1_1.txt", "_1_1.html", "ann.txt", "ann.html", "Ann (2).txt", "Ann (2).html");
        assertThat(folder.resolve("marks-feedback/Ann (2).txt"))
                .content()
                .contains("no mark", "Timebox itself failed")
                .doesNotContain("FAIL");
    }

    @Test
    void csvHasAByteOrderMarkOnlyWhenAsked() throws IOException {
        write(true, Grades.of("ann.java", 0));
        assertThat(Files.readString(folder.resolve("marks.csv"))).startsWith("\ufeffsubmission,");
    }

    @Test
    void nameAndOutputStayTextInThePages() throws IOException {
        write(false, Grades.of(MARKUP, 25, MARKUP, MARKUP));

        for (String page : List.of("marks-class.html", "marks-feedback/___img src_x___title__s.html")) {
            assertThat(Files.readString(folder.resolve(page)))
                    .contains("&quot;&gt;&lt;img src=x&gt;${title}%s", "&lt;i&gt;")
                    .doesNotContain("<img src=x", "<i>");
        }
    }

    @Test
    void classPageCountsEachStudentsNewestVersionAndNobodyWithNoMark() throws IOException {
        write(
                false,
                Grades.of("kim_1_10_Guard.java", 0),
                Grades.of("kim_1_11_Guard-1.java", 100),
                Grades.of("lee_2_12_Guard.java", 25),
                Grades.of("poe_3_13_Guard.java", 0),
                Grades.failedOn("roe_4_14_Guard.java"));

        assertThat(Files.readString(folder.resolve("marks-class.html")))
                .contains(
                        "Students marked</dt><dd>3<",
                        "Mean</dt><dd>41.67<",
                        "Median</dt><dd>25<",
                        "href=\"marks-feedback/lee_2_12_Guard.html\"")
                .containsSubsequence(
                        "roe_4_14_Guard.java</a></span><span>no mark",
                        "&lt;i&gt;</span><b>2 of 3",
                        "+1, or so</span><b>1 of 3");
    }

    @Test
    void gradescopeGetsPlainTextAndNoScoreWhereTimeboxFailed() throws IOException {
        JsonObject results = results(Grades.of("submission", 75, "guard", MARKUP));
        assertThat(results.get("score").getAsDouble()).isEqualTo(75);
        assertThat(results.get("output").getAsString()).contains(MARKUP);
        assertThat(List.of("output_format", "test_output_format", "test_name_format"))
                .allMatch(key -> results.get(key).getAsString().equals("text"));
        assertThat(results.getAsJsonArray("tests").asList())
                .extracting(test -> test.getAsJsonObject().get("score").getAsInt() + "/"
                        + test.getAsJsonObject().get("max_score").getAsInt())
                .containsExactly("0/25", "75/75");

        assertThat(results(Grades.failedOn("submission")).keySet())
                .contains("output")
                .doesNotContain("score", "tests");
    }

    private JsonObject results(Grade grade) throws IOException {
        Gradescope.to(folder.resolve("results.json")).write(grade);
        return JsonText.parse(Files.readString(folder.resolve("results.json"))).getAsJsonObject();
    }

    private void write(boolean byteOrderMark, Grade... grades) {
        MarkBook.to(folder.resolve("marks.csv"), byteOrderMark).write(Grades.ASSIGNMENT, List.of(grades), List.of());
    }
}
