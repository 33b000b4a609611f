package timebox.grading.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import timebox.grading.Grade;
import timebox.grading.Grades;

class GradebookTest {
    private static final String CANVAS = """
            Student,ID,SIS Login ID,Section,Lab 2 (11),Lab 3 (12),Current Score (2026)
            ,,,,,Manual Posting,
                Points Possible,,,,5.00,"1,000.00",(read only)
            "Kim, ""K""\",103,007,"A
            B",4.00,%s,80.00
            "Lee, Ann",10,"=1+1",A,,%s,
            "Poe, Ed",104,,A,,EX,
            "Roe, Jo",105,,A,,3.00,
            "Uno, Al",106,,A,,,
            """;

    private List<String> report;

    @TempDir
    Path folder;

    @Test
    void canvasGetsTheNewestVersionScaledAndNoOtherCharacterChanges() throws IOException {
        String filled = fill(
                CANVAS.formatted("1.00", ""),
                null,
                Grades.of("kim_LATE_103_10000_Guard-1.java", 25),
                Grades.of("kim_103_9999_Guard.java", 100),
                Grades.of("kim_103_10001_Toy.java", 0, "toy", ""),
                Grades.of("lee_10_103_Guard.java", 0),
                Grades.of("poe_104_1_Guard.java", 100),
                Grades.failedOn("roe_105_2_Guard.java"),
                Grades.of("new_999_3_Guard.java", 75),
                Grades.of("anon_00106_4_Guard.java", 75),
                Grades.of("Al_106_assignsubmission_file", 75));

        assertThat(filled).isEqualTo(CANVAS.formatted("250", "0"));
        assertThat(String.join("\n", report))
                .contains(
                        "No row for new_999_3_Guard.java (75 of 100): nobody in the gradebook has the id 999",
                        "No row for anon_00106_4_Guard.java",
                        "No row for Al_106_assignsubmission_file",
                        "Poe, Ed (104): the cell says EX",
                        "Timebox failed on roe_105_2_Guard.java",
                        "No submission from Uno, Al (106)",
                        "took kim_LATE_103_10000_Guard-1.java",
                        "for 2 of 5 students");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, ';'", "windows-1252, ';'", "UTF-16, '\t'"})
    void gradebookAsASpreadsheetSavesItIsFilledAndKeepsItsAccents(String charset, String separator) throws IOException {
        String saved =
                "LastName;FirstName;ID;Section;Übung (12)\r\nPoints Possible;;;;7,50\r\nMüller;Zoë;103;A%s\r\n;;;;\r\n"
                        .replace(";", separator);
        Files.writeString(folder.resolve("book.csv"), saved.formatted(""), Charset.forName(charset));

        assertThat(fillSaved(null, List.of(Grades.of("muller_103_1_Guard.java", 25))))
                .isEqualTo("\ufeff" + saved.formatted(separator + "1,88"));
    }

    @Test
    void moodleWorksheetIsReadInAnyLanguage() throws IOException {
        String sheet = """
                \ufeffID,"Vollständiger Name",Status,Bewerter/in,Bewertung,Bestwertung,"Bewertung kann geändert werden"
                Teilnehmer/in501,"A B",Abgegeben,,%s,"10,00",Ja
                """;
        assertThat(fill(sheet.formatted("\"3,00\""), null, Grades.of("A B_501_assignsubmission_file", 75)))
                .isEqualTo(sheet.formatted("\"7,5\""));
    }

    @Test
    void moodleGroupsIdIsNotTakenForAStudents() throws IOException {
        String sheet = """
                Identifier,Full name,Status,Group,Grade,Maximum Grade
                Participant 7,Ann,Submitted,Blue,,20.00
                Participant 8,Bob,Submitted,Red: 1,%1$s,20.00
                Participant 9,Cy,Submitted,Red: 1,%1$s,20.00
                """;
        assertThat(fill(sheet.formatted(""), null, Grades.of("Red 1_7_assignsubmission_file", 75)))
                .isEqualTo(sheet.formatted("15"));
    }

    @Test
    void twoStudentsWithOneIdGetNoGuess() throws IOException {
        String sheet = "Student,ID,Section,Lab (1)\nAnn,1,A,\n";
        assertThat(fill(sheet, null, Grades.of("hw_1_ann.java", 75), Grades.of("hw_1_bob.java", 25)))
                .isEqualTo(sheet);
        assertThat(report).anyMatch(line -> line.contains("hw_1_ann.java and hw_1_bob.java"));
    }

    @Test
    void columnIsNamedByTitleOrIdAndNeverGuessed() throws IOException {
        String sheet = CANVAS.replace("Lab 3", "Lab 4");
        for (String column : List.of(" lab 2", "Lab 2 (11)", "11")) {
            assertThat(fill(sheet, column, Grades.of("kim_103_1_Guard.java", 75)))
                    .isEqualTo(sheet.replace("4.00", "3.75"));
        }
        assertThatThrownBy(() -> fill(sheet, null))
                .hasMessageContainingAll("book.csv", "\"Lab 2 (11)\" and \"Lab 4 (12)\"", "--column");
        assertThatThrownBy(() -> fill(sheet, "Section")).hasMessageContaining("no assignment \"Section\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Student,ID,Section,Lab (1)/Points Possible,,,0.00  | no mark can be scaled
            Identifier,Grade,Scale/Participant 1,,Good         | on a scale
            Student,ID,Section/Ann,1,A                         | no assignment's column
            Student,ID/Ann,"1                                  | a quote is never closed
            submission,score/ann.java,100                      | neither a Canvas gradebook
            """)
    void gradebookThatCannotBeFilledIsRefusedWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> fill(text.replace('/', '\n'), null)).hasMessageContaining(cause);
        assertThat(folder.resolve("out.csv")).doesNotExist();
    }

    private String fill(String text, String column, Grade... grades) throws IOException {
        Files.writeString(folder.resolve("book.csv"), text);
        return fillSaved(column, List.of(grades));
    }

    private String fillSaved(String column, List<Grade> grades) throws IOException {
        Path out = folder.resolve("out.csv");
        report = Gradebook.open(folder.resolve("book.csv"), out, column, Grades.ASSIGNMENT)
                .fill(grades);
        return Files.readString(out);
    }
}
