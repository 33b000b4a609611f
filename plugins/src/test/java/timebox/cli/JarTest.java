package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The one jar, copied out of the build into a folder with a space in its name. */
@Tag("jar")
class JarTest {
    private record Result(int exit, String out, String err) {
        JsonObject json() {
            assertThat(exit).as(err).isZero();
            return JsonParser.parseString(out).getAsJsonObject();
        }
    }

    private final Map<String, String> environment = new HashMap<>();
    private Path folder;

    @BeforeEach
    void copyTheJar(@TempDir Path temp) throws IOException {
        folder = Files.createDirectory(temp.resolve("my course"));
        Files.copy(Path.of(System.getProperty("timebox.jar")), folder.resolve("timebox.jar"));
    }

    @Test
    void saveOfASceneBesideTheJarLoadsExactlyInAnotherProcess() throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("plugins")).resolve("Guard.java"), guard());
        JsonObject whole = timebox("run", "guard", "--press", "10:Knock", "--ticks", "200", "--json")
                .json();
        timebox("run", "guard", "--press", "10:Knock", "--ticks", "90", "--save", "mid.json", "--json")
                .json();
        JsonObject loaded =
                timebox("run", "mid.json", "--ticks", "110", "--json").json();

        assertThat(loaded.get("hash")).isEqualTo(whole.get("hash"));
        assertThat(whole.get("effects").toString()).isEqualTo("{\"reward paid\":1}");
        assertThat(loaded.get("effects").toString()).isEqualTo("{}");
    }

    @Test
    void bundledScenesAndTheirDrawingsAreInside() throws Exception {
        assertThat(timebox("list").out().lines().map(line -> line.substring(0, line.indexOf(' '))))
                .startsWith("falling", "contraption", "galton", "gardener", "pickups", "orchard");
        Result export = timebox("export", "gardener", "--ticks", "1", "--out", "frame.png");
        assertThat(export.exit()).as(export.err()).isZero();
        assertThat(ImageIO.read(folder.resolve("frame.png").toFile()).getWidth())
                .isGreaterThan(100);
    }

    @Test
    void folderOfPluginsMayHoldTheJarItself() throws Exception {
        Result result = timebox("list", "--plugins", ".");
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).containsOnlyOnce("falling");
    }

    @Test
    void withNoDisplayOneLinePointsToRunAndAudit() throws Exception {
        Result result = timebox();
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err().lines()).singleElement().asString().contains("no display", "\"run\"", "\"audit\"");
    }

    @Test
    void mainClassLoadsOnJava8AndTheSourcesOfTheApiAndTheScenesAreThere() throws IOException {
        try (JarFile jar = new JarFile(folder.resolve("timebox.jar").toFile())) {
            String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
            byte[] header = jar.getInputStream(jar.getEntry(main.replace('.', '/') + ".class"))
                    .readNBytes(8);
            assertThat(ByteBuffer.wrap(header).getShort(6))
                    .as("class file version")
                    .isEqualTo((short) 52);
            assertThat(jar.getEntry("timebox/api/Stage.java")).isNotNull();
            assertThat(jar.getEntry("timebox/scenes/Gardener.java")).isNotNull();
            assertThat(jar.getEntry("timebox/scenes/pitfalls/LostItem.java")).isNotNull();
        }
    }

    @Test
    void everyLibraryInsideIsListedWithTheNoticesThatItsJarLacks() throws IOException {
        try (JarFile jar = new JarFile(folder.resolve("timebox.jar").toFile())) {
            String text = new String(
                    jar.getInputStream(jar.getEntry("META-INF/THIRD-PARTY.txt")).readAllBytes(),
                    StandardCharsets.UTF_8);
            List<String> listed = Pattern.compile("(?m)(?<=  )[a-z][a-z\\d.]+(?=  )")
                    .matcher(text)
                    .results()
                    .map(MatchResult::group)
                    .toList();

            assertThat(jar.stream()
                            .map(JarEntry::getName)
                            .filter(name -> name.endsWith(".class") && !name.startsWith("timebox/"))
                            .map(name -> name.replaceFirst("^META-INF/versions/\\d+/", "")
                                    .replace('/', '.'))
                            .map(name -> listed.stream()
                                    .filter(root -> name.startsWith(root + "."))
                                    .findFirst()
                                    .orElse(name))
                            .distinct())
                    .containsExactlyInAnyOrderElementsOf(listed);
            assertThat(text).contains("Copyright (c) 2013, Daniel Murphy", "Copyright (c) 2004, Mikael Grev");
        }
    }

    @Test
    void sceneThatCallsSystemExitDoesNotPassTheAudit() throws Exception {
        Files.writeString(folder.resolve("Guard.java"), guard().replace("progress = 0;", "System.exit(0);"));

        Result result = timebox("audit", "Guard.java");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("System.exit at Guard.java, line 44");
    }

    @Test
    void polygonOfTwoPointsIsRefusedThoughTheSceneMadeItsShapeBeforeAnyWorld() throws Exception {
        Files.writeString(folder.resolve("Flat.java"), """
                import org.jbox2d.collision.shapes.PolygonShape;
                import org.jbox2d.common.Vec2;
                public class Flat implements timebox.api.ScenePlugin {
                    private final PolygonShape shape = new PolygonShape();
                    public String id() { return "flat"; }
                    public String title() { return "Flat"; }
                    public void build(timebox.api.Stage stage) { shape.set(new Vec2[] {new Vec2(), new Vec2(1, 0)}, 2); }
                }""");

        Result result = timebox("run", "Flat.java");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("A polygon needs 3 to 8", "Flat.java:7");
    }

    @Test
    void javaOptionsOfTheLecturersShellCostNobodyMarks() throws Exception {
        Files.writeString(folder.resolve("Guard.java"), guard());
        environment.put("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC");

        Result result = timebox("audit", "Guard.java", "--ticks", "1", "--csv", "marks.csv");

        assertThat(result.out()).contains("100 of 100").doesNotContain("JAVA_TOOL_OPTIONS");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void autograderRunAsGradescopeRunsItGivesTheCommandLinesMarks() throws Exception {
        timebox("new", "--exercise", "stall");
        Files.writeString(folder.resolve("task.json"), """
                { "ticks": 2, "checks": [
                  { "name": "none yet", "weight": 3, "kind": "watch", "watch": "caught", "tick": 1, "value": 0 },
                  { "name": "a prize", "kind": "effect", "effect": "prize", "times": 1 } ] }""");
        assertThat(timebox("autograder", "task.json").exit()).isZero();
        Path root = folder.resolve("autograder");
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("autograder.zip"))) {
            for (String name : List.of("setup.sh", "run_autograder", "assignment.json", "timebox.jar")) {
                Files.copy(
                        zip.getPath(name),
                        Files.createDirectories(root.resolve("source")).resolve(name));
            }
        }
        Files.copy(root.resolve("source/run_autograder"), root.resolve("run_autograder"));
        Files.copy(
                folder.resolve("Stall.java"),
                Files.createDirectory(root.resolve("submission")).resolve("Stall.java"));
        ProcessBuilder harness = new ProcessBuilder("bash", "run_autograder")
                .directory(root.toFile())
                .redirectErrorStream(true);
        harness.environment()
                .merge(
                        "PATH",
                        Path.of(System.getProperty("java.home"), "bin").toString(),
                        (path, java) -> java + ":" + path);
        Process process = harness.start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(printed).isZero();
        JsonObject results = JsonParser.parseString(Files.readString(root.resolve("results/results.json")))
                .getAsJsonObject();
        assertThat(results.get("score").getAsInt()).isEqualTo(75);
        assertThat(timebox("audit", "Stall.java", "--assignment", "task.json").out())
                .contains("75 of 100");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void accentInAPathWithNoLocaleNamesTheLocale() throws Exception {
        // The shell writes the bytes of the name, whatever this process's own locale is.
        ProcessBuilder shell = new ProcessBuilder(
                "sh",
                "-c",
                "LC_ALL=C \"$0\" -jar timebox.jar run \"$(printf 'Zo\\303\\253.java')\"",
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Process process =
                shell.directory(folder.toFile()).redirectErrorStream(true).start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("the locale (LC_ALL=C) is not UTF-8")
                .doesNotContain("Exception");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    private static String guard() throws IOException {
        return Files.readString(Path.of("src/test/resources/Guard.java"));
    }

    private Result timebox(String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "-XX:TieredStopAtLevel=1", "-Djava.awt.headless=true", "-jar", "timebox.jar"));
        command.addAll(List.of(arguments));
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS"); // The JVM would announce it on standard error.
        builder.environment().putAll(environment);
        return new Result(builder.start().waitFor(), Files.readString(out), Files.readString(err));
    }
}
