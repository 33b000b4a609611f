package timebox.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.cli.Cli;

/** Checks the pages and the annotated images that {@code export} writes, with no browser. */
class WebPageTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"falling", "orchard --demo second-chance", "contraption --demo unbreak"})
    void tenSecondsTakeUnder500kBAndNameNoOtherFile(String source) throws IOException {
        Path page = folder.resolve("page.html");
        assertThat(export(page, (source + " --ticks 600").split(" ")).exit()).isZero();
        assertThat(Files.size(page)).isLessThan(500_000);
        assertThat(Files.readString(page)).doesNotContainPattern("https?://|(src|href)=\"(?!data:)");
    }

    @Test
    void runThatIsTooLongIsRefusedBeforeItIsPlayed() {
        Cli result = export(folder.resolve("page.html"), "falling", "--ticks", "2000000000");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("at most 18000 (five minutes)");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void failedExpectStillWritesThePage() throws IOException {
        Path script = Files.writeString(folder.resolve("s.txt"), "play 5\nexpect effect shout 3");
        Cli result = export(folder.resolve("page.HTM"), "gardener", "--script", script.toString());
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("s.txt, line 2");
        assertThat(folder.resolve("page.HTM")).isNotEmptyFile();
    }

    @Test
    void ghostDoesNotDisturbARunWithStaticFields() throws IOException {
        Path scene = Files.writeString(folder.resolve("Count.java"), """
                import timebox.api.*;
                public class Count implements ScenePlugin {
                    static int ticks;
                    public String id() { return "count"; }
                    public String title() { return "Count"; }
                    public void build(Stage stage) {
                        stage.onTick(() -> ticks++);
                        stage.watch("ticks", () -> ticks);
                    }
                }""");
        Path script = Files.writeString(
                folder.resolve("s.txt"), "play 5\nsave\nplay 5\nload\nplay 20\nexpect watch ticks 30");
        Cli result = export(folder.resolve("page.html"), scene.toString(), "--script", script.toString());
        assertThat(result.exit()).as(result.err()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif"})
    void imageShowsTheGhostTheCueAndTheCaptionOnlyWhenAsked(String format) throws IOException {
        Path script = Files.writeString(
                folder.resolve("s.txt"), "set saved=false\npress Steal apple\nplay 120\nsave\nload\nplay 4");
        int ghost = 0x7a3fb0;
        int loaded = 0xc2410c;
        assertThat(pixels(format, script)).doesNotContain(ghost, loaded);
        assertThat(pixels(format, script, "--ghost")).contains(ghost).doesNotContain(loaded);
        assertThat(pixels(format, script, "--cue")).contains(loaded).doesNotContain(ghost);
        assertThat(Arrays.stream(pixels(format, script, "--caption"))
                        .skip(225 * 480)
                        .distinct())
                .as("colours below the scene")
                .hasSize(1);
        Files.writeString(script, Files.readString(script).replace("load", "load\nsay Where is he?"));
        assertThat(Arrays.stream(pixels(format, script, "--caption"))
                        .skip(225 * 480)
                        .distinct())
                .hasSizeGreaterThan(5);
    }

    private int[] pixels(String format, Path script, String... options) throws IOException {
        Path file = folder.resolve("a." + format);
        Stream<String> usual =
                Stream.of("gardener", "--script", script.toString(), "--tick", "124", "--size", "480x270");
        assertThat(export(file, Stream.concat(usual, Stream.of(options)).toArray(String[]::new))
                        .exit())
                .isZero();
        BufferedImage image = ImageIO.read(file.toFile());
        return Arrays.stream(image.getRGB(0, 0, 480, 270, null, 0, 480))
                .map(color -> color & 0xffffff)
                .toArray();
    }

    private static Cli export(Path file, String... arguments) {
        return Cli.run(Stream.concat(Stream.of("export", "--out", file), Stream.of(arguments))
                .toArray());
    }
}
