package timebox.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static timebox.catalog.TestFiles.scene;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.io.BadInputException;

class OneFileSceneTest {
    private final Catalog catalog = Catalog.open(List.of());

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "windows-1252,false"})
    void anyEditorsEncodingGivesTheSameText(String charset, boolean mark) throws IOException {
        String text = (mark ? "\ufeff" : "") + scene("demo", "\"Café €\"", "").replace("\n", "\r\n");
        Path file = Files.write(folder.resolve("Demo.java"), text.getBytes(Charset.forName(charset)));
        SceneEntry entry = catalog.add(file);
        assertThat(entry.title()).isEqualTo("Café €");
        assertThat(entry.notices())
                .hasSize(charset.startsWith("UTF") ? 0 : 1)
                .allMatch(notice -> notice.contains(charset));
    }

    @Test
    void fileMayHaveAnyNameAndAPackageLineInAnyFolder() throws IOException {
        Path file = write(
                "My Documents/smith_123_Demo (1).JAVA",
                "package course.week1;\n" + scene("demo", "getClass().getName()", ""));
        assertThat(catalog.add(file).title()).isEqualTo("course.week1.Demo");
        assertThat(catalog.require("demo").file()).contains(file);
    }

    @Test
    void helpersAreFoundByWhatTheyDeclareAndBrokenNeighboursAreIgnored() throws IOException {
        write(
                "smith_Words-2.java",
                "public class Words { static String hello() { return new More(\"Hello\").text(); } }");
        write("More.java", "record More(String text) {}");
        write("Broken.java", "class Broken { \"never closed ' \\u12 /* class Words");
        write("Demo copy.java", scene("demo", "nonsense", ""));
        Files.write(folder.resolve("Binary.java"), new byte[] {0, 0, -1, -2, 3});
        assertThat(catalog.add(write("Demo.java", scene("demo", "Words.hello()", "")))
                        .title())
                .isEqualTo("Hello");
    }

    @Test
    void helperInAnotherPackagesFolderIsFound() throws IOException {
        write(
                "course/tools/Words.java",
                "package course.tools; public class Words { public static String hello = \"Hello\"; }");
        Path file = write(
                "course/week1/Demo.java",
                "package course.week1; import course.tools.*;" + scene("demo", "Words.hello", ""));
        assertThat(catalog.add(file).title()).isEqualTo("Hello");
    }

    @Test
    void compileErrorGivesFileLineAndMessageAndKeepsTheLastGoodScene() throws IOException {
        SceneEntry good = catalog.add(write("Demo.java", scene("demo", "\"Good\"", "")));
        Path file = write("Demo.java", scene("demo", "Titels.first()", "int n = \"one\";"));

        BadInputException refusal = catchThrowableOfType(BadInputException.class, () -> catalog.add(file));
        assertThat(refusal)
                .hasMessageContainingAll(
                        "Demo.java, line 3, column 36: Titels cannot be resolved", "\nDemo.java, line 5");
        assertThat(refusal.line()).isEqualTo(3);
        catalog.reload();
        assertThat(catalog.require("demo")).isSameAs(good);
        assertThat(catalog.broken()).extracting(BrokenScene::source).containsExactly("Demo.java");
    }

    @Test
    void syntaxErrorIsNotBuriedUnderWhatItCauses() throws IOException {
        Path file = write("Demo.java", scene("demo", "later()", "void open() { if (true) {"));
        assertThatThrownBy(() -> catalog.add(file))
                .hasMessageContaining("Syntax error")
                .hasMessageNotContaining("later");
    }

    @Test
    void errorInAHelperNamesTheHelper() throws IOException {
        write("Words.java", "class Words {\n static String hello = \"Hello\"\n}");
        Path file = write("Demo.java", scene("demo", "Words.hello", ""));
        assertThatThrownBy(() -> catalog.add(file)).hasMessageStartingWith("Words.java, line 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "class Demo {}", "abstract class Demo implements timebox.api.ScenePlugin {}"})
    void fileWithNoSceneIsToldWhatItNeeds(String text) throws IOException {
        Path file = write("Demo.java", text);
        assertThatThrownBy(() -> catalog.add(file)).hasMessageContaining("implements timebox.api.ScenePlugin");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\\rtf1 class Demo}",
                "module demo {}",
                "void main() {}",
                "}}}",
                "package java.lang; class Demo {}",
                "class Demo extends Demo {}"
            })
    void strangeTextIsRefusedByName(String text) throws IOException {
        Path file = write("Demo.java", text);
        assertThatThrownBy(() -> catalog.add(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Demo.java");
    }

    @Test
    void changedIdLeavesNoOldEntry() throws IOException {
        catalog.add(write("Demo.java", scene("before", "\"\"", "")));
        catalog.add(write("Demo.java", scene("after", "\"\"", "")));
        assertThat(catalog.scenes())
                .extracting(SceneEntry::id)
                .contains("after")
                .doesNotContain("before");
    }

    @Test
    void pluginsFolderListsItsScenesAndNotTheirHelpers() throws IOException {
        write("Words.java", "class Words { static String hello = \"Hello\"; }");
        write("Demo.java", scene("demo", "Words.hello", ""));
        write("._Demo.java", "what macOS leaves on a memory stick");
        Catalog opened = Catalog.open(List.of(folder));
        assertThat(opened.require("demo").title()).isEqualTo("Hello");
        assertThat(opened.broken()).isEmpty();
    }

    @Test
    void linesAndVariableNamesAreKept() throws IOException {
        Path file = write(
                "Demo.java",
                scene("demo", "\"\"", "public String description() { String missing = null; return missing.trim(); }"));
        NullPointerException thrown = catchThrowableOfType(
                NullPointerException.class, catalog.add(file).create()::description);
        assertThat(thrown).hasMessageContaining("\"missing\" is null");
        assertThat(thrown.getStackTrace()[0]).hasToString("scene//Demo.description(Demo.java:5)");
    }

    @Test
    void filesBesideASceneAreItsResources() throws IOException {
        write("art.svg", "<svg/>");
        Path file = write("Demo.java", "package course;" + scene("demo", "\"\"", ""));
        try (InputStream art = catalog.add(file).createIsolated().getClass().getResourceAsStream("art.svg")) {
            assertThat(art).hasBinaryContent("<svg/>".getBytes(StandardCharsets.UTF_8));
        }
    }

    @Test
    void isolatedInstanceHasFreshStaticsWhereverItsCodeIs() throws IOException {
        String source = scene("demo", "\"\"", "static int calls; public int version() { return ++calls; }");
        for (SceneEntry entry : List.of(
                catalog.add(write("Demo.java", source)),
                catalog.add(TestFiles.jar(folder.resolve("demo.jar"), TestFiles.compiled(folder, source))),
                SceneEntry.of(Counting.class))) {
            assertThat(List.of(
                            entry.create().version(),
                            entry.create().version(),
                            entry.createIsolated().version(),
                            entry.createIsolated().version()))
                    .containsExactly(1, 2, 1, 1);
        }
    }

    private Path write(String name, String text) throws IOException {
        return TestFiles.write(folder.resolve(name), text);
    }

    static final class Counting implements ScenePlugin {
        private static int calls;

        @Override
        public String id() {
            return "counting";
        }

        @Override
        public String title() {
            return "Counting";
        }

        @Override
        public void build(Stage stage) {}

        @Override
        public int version() {
            return ++calls;
        }
    }
}
