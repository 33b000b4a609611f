package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingNoticeTest {
    private static final String SCENE = """
            public class Cafe implements timebox.api.ScenePlugin {
                public String id() { return "cafe"; }
                public String title() { return "The café"; }
                public void build(timebox.api.Stage stage) { stage.button("Order a crêpe", () -> {}); }
            }
            """;

    @ParameterizedTest
    @CsvSource({"UTF-8, 0", "UTF-16, 0", "windows-1252, 2"})
    void sceneAndScriptThatAreNotUnicodeAreReadWithANoticeEach(String encoding, int notices, @TempDir Path folder)
            throws IOException {
        Path scene = Files.writeString(folder.resolve("Cafe.java"), SCENE, Charset.forName(encoding));
        Path script = Files.writeString(
                folder.resolve("order.txt"), "press Order a crêpe\nplay 5\n", Charset.forName(encoding));
        Cli run = Cli.run("run", scene, "--script", script);
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.err().lines())
                .hasSize(notices)
                .allMatch(line -> line.matches("Notice: .* read as windows-1252.*"));
    }
}
