package timebox.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.io.BadInputException;
import timebox.io.FileNames;

class SubmissionsTest {
    private TempFolder scratch;

    @TempDir
    Path folder;

    @BeforeEach
    void open() throws IOException {
        scratch = new TempFolder();
    }

    @AfterEach
    void close() {
        scratch.close();
    }

    @Test
    void looseHelperGoesOnlyToItsOwnStudent() throws IOException {
        for (String student : List.of("a_1_900", "b_2_910", "c_3_920")) {
            write(student + "_Guard-1.java", scene("Words.text"));
        }
        write("a_1_901_Words.java", "class Words { static String text = \"of a\"; Guard owner; }");
        write("b_2_911_Words-2.java", "class Words { static String text = \"of b\"; }");
        write("b_2_912_Unused.java", "class Unused {}");
        assertThat(titles(folder))
                .containsOnlyKeys("a_1_900_Guard-1.java", "b_2_910_Guard-1.java", "c_3_920_Guard-1.java")
                .containsEntry("a_1_900_Guard-1.java", "of a")
                .containsEntry("b_2_910_Guard-1.java", "of b")
                .hasEntrySatisfying(
                        "c_3_920_Guard-1.java", problem -> assertThat(problem).contains("Words cannot be resolved"));
    }

    @Test
    void helperWithNoOwnerIsSharedAndAnAbstractSceneIsNoSubmission() throws IOException {
        write("Base.java", scene("\"base\"").replace("class Guard", "abstract class Base"));
        write("ann.java", "public class Guard extends Base {}");
        write("bob.java", "public class Guard extends Base {}");
        assertThat(titles(folder)).isEqualTo(Map.of("ann.java", "base", "bob.java", "base"));
    }

    @Test
    void looseSceneKeepsTheResourceThatItNames() throws IOException {
        write("a_1_900_Guard.java", scene("\"\" + (getClass().getResource(\"art.svg\") != null)"));
        write("a_1_901_art.svg", "<svg/>");
        assertThat(titles(folder)).isEqualTo(Map.of("a_1_900_Guard.java", "true"));
    }

    @Test
    void studentWhoSentNoSceneStillGetsARow() throws IOException {
        write("hw_1_ann.java", scene("\"ann\""));
        write("hw_1_bob.java", "");
        write("cy_7_essay.pdf", "");
        write("cy_7_Guard.class", "");
        write("di_8_Guard.zip", "not a zip");
        write("ed/notes.txt", "");
        write("index.html", "");
        write("marks-feedback/ann.txt", "");
        write("timebox.jar", "");
        assertThat(titles(folder))
                .containsOnlyKeys("hw_1_ann.java", "hw_1_bob.java", "cy_7_Guard.class", "di_8_Guard.zip", "ed")
                .hasEntrySatisfying(
                        "di_8_Guard.zip", problem -> assertThat(problem).contains("is damaged"));
    }

    @Test
    void zipOfAWrappedClassWithAZipInsideIsUnpacked() throws IOException {
        byte[] project = zip(
                StandardCharsets.UTF_8,
                Map.of("work\\src\\course\\Guard.java", bytes("package course;" + scene("\"bob\""))));
        Path export = Files.write(
                folder.resolve("export.zip"),
                zip(
                        Charset.forName("IBM437"),
                        Map.of(
                                "Week 1/Ann_1_assignsubmission_file_/Guard.java", bytes(scene("\"ann\"")),
                                "Week 1/Ann_1_assignsubmission_file_/Café.txt", bytes(""),
                                "Week 1/Bob_2_assignsubmission_file_/work.zip", project,
                                "__MACOSX/Week 1/._Guard.java", bytes("junk"))));
        assertThat(titles(export))
                .isEqualTo(Map.of("Ann_1_assignsubmission_file_", "ann", "Bob_2_assignsubmission_file_", "bob"));
    }

    @Test
    void accentedNamesSurviveInAnyLocale() throws IOException {
        Files.writeString(FileNames.resolve(folder, "Zoë_1_Guard.java"), scene("\"z\""));
        Files.write(
                FileNames.resolve(folder, "Åsa 2.zip"),
                zip(StandardCharsets.UTF_8, Map.of("Übung/Guard.java", bytes(scene("\"a\"")))));
        assertThat(titles(folder)).isEqualTo(Map.of("Zoë_1_Guard.java", "z", "Åsa 2.zip", "a"));
    }

    @Test
    void zipEntryStaysInsideItsFolderAndItsLimit() throws IOException {
        Path into = Files.createDirectories(folder.resolve("a/b"));
        Unzipper.unpack(
                Files.write(folder.resolve("up.zip"), zip(StandardCharsets.UTF_8, Map.of("../up.txt", bytes("")))),
                into,
                1);
        assertThat(folder.resolve("a/up.txt")).doesNotExist();
        assertThat(into.resolve("up.txt")).exists();

        Path big =
                Files.write(folder.resolve("big.zip"), zip(StandardCharsets.UTF_8, Map.of("zeros", new byte[2 << 20])));
        assertThatThrownBy(() -> Unzipper.unpack(big, into, 1)).hasMessageContaining("more than 1 MiB");
    }

    @Test
    void ofSeveralScenesTheAssignmentsIsMarked() throws IOException {
        write("Guard.java", scene("\"wanted\""));
        write("Play.java", scene("\"other\"").replace("Guard", "Play").replace("\"guard\"", "\"play\""));
        assertThat(SceneChoice.from(folder, "guard").scene().title()).isEqualTo("wanted");
        assertThat(SceneChoice.from(folder, "play").notes())
                .singleElement()
                .asString()
                .contains("Play.java was marked");
    }

    @Test
    void anonymousCanvasStudentKeepsTheirHelper() throws IOException {
        write("anon_Ab3xZ_9001_Guard.java", scene("Words.text"));
        write("anon_Ab3xZ_9002_Words.java", words("own"));
        write("LATE_anon_12345_9003_Guard.java", scene("Words.text"));
        write("LATE_anon_12345_9004_Words.java", words("late"));
        assertThat(titles(folder))
                .isEqualTo(Map.of("anon_Ab3xZ_9001_Guard.java", "own", "LATE_anon_12345_9003_Guard.java", "late"));
    }

    @Test
    void resourceThatWasSentAgainIsFoundAndNumberedOnesStayApart() throws IOException {
        String reads = "text(\"gate.svg\") + text(\"tile.svg\") + text(\"tile-1.svg\")";
        write("kim_103_9005_Guard-1.java", CourseExportsTest.reading(scene(reads)));
        write("kim_103_9006_gate-1.svg", "a");
        write("kim_103_9007_tile.svg", "b");
        write("kim_103_9008_tile-1.svg", "c");
        assertThat(titles(folder)).isEqualTo(Map.of("kim_103_9005_Guard-1.java", "abc"));
    }

    @Test
    void numberedResourceIsSharedAndIsNoStudent() throws IOException {
        write("ann.java", CourseExportsTest.reading(scene("text(\"level_1.txt\")")));
        write("level_1.txt", "a");
        write("lab_3.pdf", "");
        assertThat(titles(folder)).isEqualTo(Map.of("ann.java", "a"));
    }

    @Test
    void loneMoodleStudentWithOnlineTextIsOneRow() throws IOException {
        write("A B_501_assignsubmission_file/Guard.java", scene("\"a\""));
        write("A B_501_assignsubmission_file/Junk.java", "\0\1\2\3");
        write("A B_501_assignsubmission_file/old.zip", "damaged");
        write("A B_501_assignsubmission_onlinetext/onlinetext.html", "");
        assertThat(titles(folder)).isEqualTo(Map.of("A B_501_assignsubmission_file", "a"));
    }

    @Test
    void studentsNameThatHoldsAClassNameDecidesNothing() throws IOException {
        for (String start : List.of("A Walker_601_assignsubmission_file_", "Walk_7_", "Walker ")) {
            write(start + "Guard.java", scene("Words.text") + " class Walk {}");
            write(start + "Words.java", words(start) + " class Stroll extends Walk {}");
        }
        assertThat(titles(folder))
                .hasSize(3)
                .allSatisfy((name, title) -> assertThat(name).isEqualTo(title + "Guard.java"));
    }

    @Test
    void blackboardStudentHasOneRowWithOrWithoutAScene() throws IOException {
        for (String user : List.of("ann", "bob")) {
            write("Lab 3_" + user + "_attempt_2026-10-05-14-03-22.txt", "Name: " + user);
            write("Lab 3_" + user + "_attempt_2026-10-05-14-03-22_report.pdf", "");
        }
        write("Lab 3_ann_attempt_2026-10-05-14-03-22_Guard.java", scene("\"a\""));
        String pdf = "Lab 3_bob_attempt_2026-10-05-14-03-22_report.pdf";
        assertThat(titles(folder))
                .isEqualTo(Map.of(
                        "Lab 3_ann_attempt_2026-10-05-14-03-22_Guard.java",
                        "a",
                        pdf,
                        pdf + " is not a scene. Hand in a .java file, a jar or a ZIP."));
    }

    @Test
    void fileMarkedAloneInAnExportGetsItsOwnStudentsHelper() throws IOException {
        write("a_1_901_Words.java", words("of a"));
        write("b_2_910_Guard.java", scene("Words.text"));
        write("b_2_911_Words.java", words("of b"));
        Submission alone = new Submissions(scratch, Set.of()).one(folder.resolve("b_2_910_Guard.java"));
        assertThat(SceneChoice.from(alone.path(), null).scene().title()).isEqualTo("of b");
    }

    private static String words(String text) {
        return "class Words { static String text = \"" + text + "\"; }";
    }

    /** Returns the title of each submission's scene, or why it has none. */
    private Map<String, String> titles(Path source) throws IOException {
        Map<String, String> titles = new LinkedHashMap<>();
        for (Submission submission :
                new Submissions(scratch, Set.of()).find(source).submissions()) {
            try {
                titles.put(
                        submission.name(),
                        submission.before().problem().isEmpty()
                                ? SceneChoice.from(submission.path(), null)
                                        .scene()
                                        .title()
                                : submission.before().problem());
            } catch (BadInputException e) {
                titles.put(submission.name(), e.getMessage());
            }
        }
        return titles;
    }

    private static String scene(String title) {
        return """
                public class Guard implements timebox.api.ScenePlugin {
                    public String id() { return "guard"; }
                    public String title() { return %s; }
                    public void build(timebox.api.Stage stage) {}
                }""".formatted(title);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static byte[] zip(Charset names, Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
