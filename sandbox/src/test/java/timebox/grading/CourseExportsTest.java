package timebox.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import timebox.io.BadInputException;

/**
 * Makes random classes in each system's naming. Every student must get the mark that their files get alone. {@code
 * -Dtimebox.seeds=50} tries more classes.
 */
class CourseExportsTest {
    enum Export {
        CANVAS,
        CANVAS_ANONYMOUS,
        MOODLE_FOLDERS,
        MOODLE_FLAT,
        BLACKBOARD
    }

    private static final List<String> NAMES = List.of(
            "A Walker",
            "Guard",
            "Words",
            "Zoë O'Neil",
            "李 雷",
            "Anon",
            "Late",
            "=1+1",
            ". Sari",
            "Ann 2",
            "Ann",
            "Ann",
            "de_la_Cruz");
    private static final Assignment ASSIGNMENT = Assignment.parse("", """
            { "ticks": 1, "checks": [
              { "name": "scene", "weight": 1, "kind": "watch", "watch": "scene", "tick": 1, "value": 1 },
              { "name": "helper", "weight": 2, "kind": "watch", "watch": "helper", "tick": 1, "value": 1 },
              { "name": "resource", "weight": 4, "kind": "watch", "watch": "resource", "tick": 1, "value": 1 } ] }""");

    private static final Map<Map<String, String>, BigDecimal> marksAlone = new HashMap<>();
    private final Map<String, byte[]> entries = new LinkedHashMap<>();
    private final Map<String, BigDecimal> expected = new TreeMap<>();
    private Random random;
    private int fileId;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void everyStudentGetsTheMarkOfTheirFilesAlone(Export export) throws IOException {
        for (int seed = 0; seed < Integer.getInteger("timebox.seeds", 1); seed++) {
            random = new Random(seed * 31L + export.name().hashCode());
            entries.clear();
            expected.clear();
            fileId = 9990;
            for (int i = 0; i < NAMES.size(); i++) {
                addStudent(export, NAMES.get(i), 95 + i);
            }
            entries.put("index.html", new byte[0]);
            entries.put("Notes.java", bytes("class Notes {}"));
            entries.put("__MACOSX/._Guard.java", bytes("junk"));
            Path zip = Files.write(folder.resolve("export.zip"), SubmissionsTest.zip(StandardCharsets.UTF_8, entries));

            try (TempFolder temp = new TempFolder()) {
                Submissions.Found found = new Submissions(temp, Set.of()).find(zip);
                Map<String, BigDecimal> marks = new TreeMap<>();
                for (Submission submission : found.submissions()) {
                    marks.put(
                            submission.name(),
                            submission.before().problem().isEmpty() ? mark(submission.path()) : BigDecimal.ZERO);
                }
                assertThat(marks).as("seed " + seed).isEqualTo(expected);
                assertThat(found.submissions().stream().map(Submission::student).distinct())
                        .hasSameSizeAs(NAMES);
                assertThat(found.strays()).containsExactlyInAnyOrder("index.html", "Notes.java");
            }
        }
    }

    private void addStudent(Export export, String name, int id) throws IOException {
        if (random.nextInt(7) == 0) {
            expected.put(add(export, name, id, 0, "report.pdf", ""), BigDecimal.ZERO);
            return;
        }
        boolean helper = random.nextInt(6) > 0;
        int versions = export == Export.MOODLE_FOLDERS ? 1 : 1 + random.nextInt(3);
        int first = export == Export.MOODLE_FOLDERS ? 0 : random.nextInt(2); // The export may lack the first version.
        for (int version = first; version < first + versions; version++) {
            Map<String, String> files = new TreeMap<>();
            files.put("Guard.java", reading("""
                    public class Guard implements timebox.api.ScenePlugin {
                        public String id() { return "guard"; }
                        public String title() { return "Guard"; }
                        public void build(timebox.api.Stage stage) {
                            stage.watch("scene", () -> %d);
                            stage.watch("helper", () -> Words.value);
                            stage.watch("resource", () -> text("gate" + ".svg").length());
                        }
                    }""".formatted(random.nextInt(2))) + " class Walk {}");
            if (helper) {
                files.put("Words.java", "class Words extends Walk { static int value = " + random.nextInt(2) + "; }");
            }
            files.put("gate.svg", random.nextBoolean() ? "x" : "xx");
            List<String> order = new ArrayList<>(files.keySet());
            Collections.shuffle(order, random);
            for (String file : order) {
                String row = add(export, name, id, version, file, files.get(file));
                if (file.equals("Guard.java")) {
                    expected.put(row, markAlone(files));
                }
            }
            if (random.nextBoolean()) {
                add(export, name, id, version, "my_2_notes.pdf", "");
            }
        }
        if (export == Export.MOODLE_FOLDERS && random.nextBoolean()) {
            entries.put(
                    name.replace('_', ' ') + "_" + id + "_assignsubmission_onlinetext/onlinetext.html", new byte[0]);
        }
    }

    /** Adds a file to the export, and returns the name that its row would have. */
    private String add(Export export, String name, int id, int version, String file, String text) {
        String copy = version == 0
                ? file
                : file.replace(".", export == Export.MOODLE_FLAT ? " (" + version + ")." : "-" + version + ".");
        String late = version > 1 ? "LATE_" : "";
        String moodle = name.replace('_', ' ') + "_" + id + "_assignsubmission_file";
        String attempt =
                "Lab_3_" + name.replaceAll("\\W", "") + id + "_attempt_2026-10-0" + (version + 1) + "-14-03-22";
        String path = switch (export) {
            case CANVAS ->
                name.toLowerCase(Locale.ROOT).replaceAll("(?U)\\W", "") + "_" + late + id + "_" + ++fileId + "_" + copy;
            case CANVAS_ANONYMOUS -> late + "anon_" + ("aB" + id + "x").substring(0, 5) + "_" + ++fileId + "_" + copy;
            case MOODLE_FOLDERS -> moodle + "/" + file;
            case MOODLE_FLAT -> moodle + "_" + copy;
            case BLACKBOARD -> attempt + "_" + file;
        };
        if (export == Export.BLACKBOARD) {
            entries.put(attempt + ".txt", bytes("Name: " + name));
        }
        entries.put(path, bytes(text));
        return path.replaceFirst("/.*", "");
    }

    private BigDecimal markAlone(Map<String, String> files) throws IOException {
        if (!marksAlone.containsKey(files)) {
            Path alone = Files.createTempDirectory(folder, null);
            for (Map.Entry<String, String> file : files.entrySet()) {
                Files.writeString(alone.resolve(file.getKey()), file.getValue());
            }
            marksAlone.put(files, mark(alone.resolve("Guard.java")));
            assertThat(marksAlone.get(files).signum() == 0)
                    .isEqualTo(!files.containsKey("Words.java")
                            || (files.toString().contains("-> 0")
                                    && files.toString().contains("= 0")
                                    && files.containsValue("xx")));
        }
        return marksAlone.get(files);
    }

    private static BigDecimal mark(Path submission) throws IOException {
        try {
            return new Grader(ASSIGNMENT)
                    .gradeHere(SceneChoice.from(submission, null).scene())
                    .score();
        } catch (BadInputException noScene) {
            return BigDecimal.ZERO;
        }
    }

    /** Gives the class in this source a method {@code text}, which reads a resource. */
    static String reading(String source) {
        return source.replaceFirst("\\{", """
                { static String text(String name) {
                    try (var in = Guard.class.getResourceAsStream(name)) {
                        return in == null ? "" : new String(in.readAllBytes());
                    } catch (java.io.IOException e) {
                        return "";
                    }
                }""");
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
