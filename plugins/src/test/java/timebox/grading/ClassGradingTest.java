package timebox.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.api.ScenePlugin;
import timebox.cli.Cli;
import timebox.json.JsonText;

class ClassGradingTest {
    private static final String ASSIGNMENT = """
            { "ticks": 12, "inputs": [{ "tick": 2, "press": "Knock" }], "limits": { "seconds": 6, "megabytes": 96 },
              "checks": [
                { "name": "walks", "weight": 2, "kind": "states", "states": ["Walk"] },
                { "name": "pays once", "weight": 3, "kind": "effect", "effect": "reward paid", "times": 1, "loads": [{ "tick": 6 }] },
                { "name": "audit", "weight": 5, "kind": "audit" } ] }""";
    private static final String FULL = "100,20,30,50";
    private static final String NOTHING = "0,0,0,0";

    private final List<String> rows = new ArrayList<>();
    private String guard;
    private Path handedIn;

    @TempDir
    Path folder;

    @BeforeEach
    void readTheExample() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/Guard.java")) {
            guard = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        handedIn = Files.createDirectory(folder.resolve("week 1"));
    }

    @Test
    void thirtySubmissionsGiveThirtyRightRows() throws IOException {
        handIn("loop_1_Guard.java", onEntry("while (guard != null) {}"), NOTHING);
        handIn("exit_2_Guard.java", onEntry("System.exit(0);"), NOTHING);
        handIn(
                "hog_3_Guard.java",
                onEntry(
                        "var all = new java.util.ArrayList<long[]>(); while (guard != null) { all.add(new long[1 << 20]); }"),
                NOTHING);
        handIn("typo_4_Guard.java", guard.replace("progress = 0;", "progress = 0"), NOTHING);
        handIn("flood_5_Guard.java", onEntry("System.out.println(\"x\".repeat(20_000));"), FULL);
        handIn("throws_6_Guard.java", onEntry("Integer.parseInt(\"oops\");"), NOTHING);
        handIn("forgot_7_Guard.java", forgetful(), "50,20,30,0");
        handIn("twice_8_Guard.java", guard.replace("onEnterState", "onEnable"), "20,20,0,0");
        handIn("lazy_9_Guard.java", guard.replace("machine.changeState(\"Walk\")", "{}"), "50,0,0,50");
        handIn(
                "halt_10_Guard.java",
                guard.replace("progress = data", "Runtime.getRuntime().halt(7); progress = data"),
                "20,20,0,0");
        handIn(
                "thread_11_Guard.java",
                guard.replace("return \"A guard", "new java.util.Timer(); return \"A guard"),
                FULL);
        handIn("reads_12_Guard.java", onEntry("new java.util.Scanner(System.in).hasNextLine();"), FULL);
        handIn("package_13_Guard-1.java", "package course.week1;\n" + guard, FULL);
        handIn("helper_14_Guard.java", guard.replace("\"reward paid\"", "Words.REWARD"), FULL);
        write("helper_14_Words.java", "class Words { static final String REWARD = \"reward paid\"; }");
        handIn("nohelper_15_Guard.java", guard.replace("\"reward paid\"", "Words.REWARD"), NOTHING);
        Files.writeString(
                handedIn.resolve("ansi_16_Guard.java"), "// Zoë’s guard\r\n" + guard, Charset.forName("windows-1252"));
        rows.add("ansi_16_Guard.java," + FULL);
        write("Folder 17/src/course/Guard.java", "package course;\n" + guard);
        rows.add("Folder 17," + FULL);
        write("Folder 18/essay.txt", "");
        rows.add("Folder 18," + NOTHING);
        zip("zip_19_work.zip", "work/Guard.java", guard.getBytes(StandardCharsets.UTF_8));
        rows.add("zip_19_work.zip," + FULL);
        jar("jar_20_guard.jar");
        rows.add("jar_20_guard.jar," + FULL);
        handIn("damaged_21_guard.jar", "not a jar", NOTHING);
        handIn("empty_22_Guard.java", "", NOTHING);
        handIn("essay_23_Guard.pdf", "", NOTHING);
        for (int i = 24; i <= 30; i++) {
            handIn("student_" + i + "_Guard.java", i % 2 == 0 ? guard : forgetful(), i % 2 == 0 ? FULL : "50,20,30,0");
        }

        Path csv = folder.resolve("marks.csv");
        Cli graded = Cli.run(
                "audit",
                handedIn,
                "--assignment",
                Files.writeString(folder.resolve("task.json"), ASSIGNMENT),
                "--csv",
                csv);

        assertThat(graded.exit()).as(graded.err()).isEqualTo(1);
        assertThat(graded.err()).contains("30/30");
        List<String> lines = Files.readAllLines(csv);
        assertThat(lines.get(0)).isEqualTo("submission,score,walks,pays once,audit");
        assertThat(lines.subList(1, lines.size())).hasSize(30).containsExactlyInAnyOrderElementsOf(rows);
        Path feedback = folder.resolve("marks-feedback");
        assertThat(feedback.toFile().list())
                .hasSize(60)
                .filteredOn(name -> name.endsWith(".html"))
                .hasSize(30);
        assertThat(feedback.resolve("loop_1_Guard.txt"))
                .content()
                .contains("ran out of time at loop_1_Guard.java, line", "again alone");
        assertThat(feedback.resolve("exit_2_Guard.txt")).content().contains("System.exit at exit_2_Guard.java, line");
        assertThat(feedback.resolve("hog_3_Guard.txt")).content().contains("out of memory");
        assertThat(feedback.resolve("typo_4_Guard.txt")).content().contains("typo_4_Guard.java, line", "Syntax error");
        assertThat(feedback.resolve("flood_5_Guard.txt"))
                .content()
                .contains("xxx")
                .hasSizeLessThan(5000);
        assertThat(feedback.resolve("forgot_7_Guard.txt")).content().contains("Guard.Walk.progress");
        assertThat(feedback.resolve("forgot_7_Guard.html")).content().containsOnlyOnce("data-label=\"Never loaded\"");
        assertThat(feedback.resolve("twice_8_Guard.html"))
                .content()
                .contains("✗ pays once", "data-label=\"Saved and loaded\"");
        assertThat(feedback.resolve("flood_5_Guard.html")).content().doesNotContain("data-label=\"Never loaded\"");
        assertThat(folder.resolve("marks-class.html")).content().contains(": Guard.Walk.progress</span><b>4 of 30</b>");
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void withNoAssignmentTheAuditIsTheOneCheck() throws IOException {
        write("ann.java", guard);
        write("bob.java", forgetful());
        Path csv = folder.resolve("marks.csv");
        Cli graded = Cli.run("audit", handedIn, "--ticks", 12, "--press", "2:Knock", "--csv", csv, "--json");

        assertThat(Files.readAllLines(csv))
                .containsExactly("submission,score,audit", "ann.java,100,100", "bob.java,0,0");
        JsonObject bob = JsonText.parse(graded.out())
                .getAsJsonObject()
                .getAsJsonArray("scenes")
                .get(1)
                .getAsJsonObject();
        assertThat(bob.get("scene").getAsString()).isEqualTo("guard");
        assertThat(bob.get("passed").getAsBoolean()).isFalse();
        assertThat(bob.getAsJsonArray("findings")
                        .get(0)
                        .getAsJsonObject()
                        .get("field")
                        .getAsString())
                .isEqualTo("Guard.Walk.progress");
    }

    @Test
    void cancelledMarkingLeavesNoProcess() throws IOException {
        Path scene = Files.writeString(folder.resolve("Guard.java"), onEntry("while (guard != null) {}"));
        Grader grader = new Grader(Assignment.read(Files.writeString(folder.resolve("task.json"), ASSIGNMENT)));
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> grader.grade(scene)).isInstanceOf(InterruptedException.class);
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void badRequestIsRefusedBeforeAnythingIsMarked() throws IOException {
        Path task = Files.writeString(folder.resolve("task.json"), ASSIGNMENT);
        assertThat(Cli.run("audit", handedIn).err()).contains("holds no submissions");
        write("ann.java", guard);
        assertThat(Cli.run("audit", handedIn, "--csv", folder.resolve("nowhere/marks.csv"))
                        .err())
                .contains("no such folder")
                .doesNotContain("1/1");
        assertThat(Cli.run("audit", handedIn, "--assignment", task, "--seed", 2).err())
                .contains("--seed")
                .doesNotContain("1/1");
    }

    @Test
    void submissionNamedAsTheCsvIsNotOverwritten() throws IOException {
        write("ann.java", guard);
        write("bob.java", guard);

        // What a shell makes of "--csv *.java".
        Cli graded =
                Cli.run("audit", "--ticks", 1, "--csv", handedIn.resolve("ann.java"), handedIn.resolve("bob.java"));

        assertThat(graded.exit()).isEqualTo(2);
        assertThat(graded.err()).contains("ann.java exists, and is not a .csv file");
        assertThat(handedIn.resolve("ann.java")).hasContent(guard);
    }

    @Test
    void marksChangedByHandSurviveAsABackupThatIsNobodysSubmission() throws IOException {
        write("ann.java", guard);
        Path csv = Files.writeString(handedIn.resolve("week_1_marks.csv"), "ann,95");

        Cli.run("audit", handedIn, "--ticks", 1, "--csv", csv);
        assertThat(handedIn.resolve("week_1_marks.csv.bak")).hasContent("ann,95");

        Cli.run("audit", handedIn, "--ticks", 1, "--csv", csv);
        assertThat(Files.readAllLines(csv)).containsExactly("submission,score,audit", "ann.java,100,100");
    }

    @Test
    void filesOfOneNameInSeveralFoldersGetRowsThatSayWhose() throws IOException {
        write("ann/Guard.java", guard);
        write("bob/Guard.java", forgetful());
        Path ann = handedIn.resolve("ann/Guard.java");
        Path bob = handedIn.resolve("bob/Guard.java");
        Path csv = folder.resolve("marks.csv");

        Cli.run("audit", ann, bob, "--ticks", 12, "--press", "2:Knock", "--csv", csv);

        assertThat(Files.readAllLines(csv)).endsWith(ann + ",100,100", bob + ",0,0");
    }

    private String forgetful() {
        return guard.replace("Json.write(new Saved(progress))", "\"\"");
    }

    /** Returns the guard with a statement at the start of onEnterState. */
    private String onEntry(String statement) {
        return guard.replace("progress = 0;", statement + " progress = 0;");
    }

    private void handIn(String name, String text, String marks) throws IOException {
        write(name, text);
        rows.add(name + "," + marks);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(handedIn.resolve(name).getParent());
        Files.writeString(handedIn.resolve(name), text);
    }

    private void zip(String name, String entry, byte[] bytes) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(handedIn.resolve(name)))) {
            zip.putNextEntry(new ZipEntry(entry));
            zip.write(bytes);
        }
    }

    /** Builds a jar the way the manual says. */
    private void jar(String name) throws IOException {
        Path classes = folder.resolve("classes");
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve(ScenePlugin.class.getName()),
                "Guard\n");
        tool(
                "javac",
                "-proc:none",
                "-implicit:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes.toString(),
                Files.writeString(folder.resolve("Guard.java"), guard).toString());
        tool("jar", "--create", "--file", handedIn.resolve(name).toString(), "-C", classes.toString(), ".");
    }

    private static void tool(String name, String... args) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
                .isZero();
    }
}
