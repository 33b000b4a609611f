package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    @TempDir
    Path folder;

    private final StringWriter errors = new StringWriter();

    @Test
    void pngHasTheSizeAndTheThemeAskedFor() throws IOException {
        assertThat(timebox("export falling --set bodies=10 --tick 30 --size 300x200 --theme dark --out @a.PNG"))
                .isZero();
        BufferedImage image = ImageIO.read(folder.resolve("a.PNG").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(300, 200);
        assertThat(image.getRGB(1, 1) & 0xff).isLessThan(100);
    }

    @Test
    void saveAndResumedRecordingGiveTheTracksOfTheUninterruptedRun() throws IOException {
        timebox("run falling --set bodies=10 --ticks 20 --save @s.json --record @r.timebox");
        assertThat(timebox("export falling --set bodies=10 --range 20:40 --every 10 --out @scene.csv"))
                .isZero();
        assertThat(timebox("export @s.json --ticks 20 --every 10 --out @save.csv"))
                .isZero();
        assertThat(timebox("export @r.timebox --from 5 --range 20:40 --every 10 --out @resumed.csv"))
                .isZero();
        assertThat(ticksIn("scene.csv")).containsExactly("20", "30", "40");
        assertThat(folder.resolve("save.csv")).hasSameTextualContentAs(folder.resolve("scene.csv"));
        assertThat(folder.resolve("resumed.csv")).hasSameTextualContentAs(folder.resolve("scene.csv"));
    }

    @Test
    void csvHasAByteOrderMarkOnlyWhenAsked() throws IOException {
        timebox("export gardener --ticks 1 --out @plain.csv");
        timebox("export gardener --ticks 1 --bom --out @excel.csv");
        assertThat(Files.readString(folder.resolve("plain.csv"))).doesNotStartWith("\ufeff");
        assertThat(Files.readString(folder.resolve("excel.csv")))
                .isEqualTo("\ufeff" + Files.readString(folder.resolve("plain.csv")));
    }

    @Test
    void spriteThatCannotBeDrawnIsNamed() throws IOException {
        Files.writeString(folder.resolve("Blot.java"), """
                import timebox.api.*;
                public class Blot implements ScenePlugin {
                    public String id() { return "blot"; }
                    public String title() { return "Blot"; }
                    public void build(Stage stage) {
                        stage.sprite("ink", 1, 1, "<svg");
                        stage.circle("drop", 1).sprite("ink").add();
                    }
                }""");
        assertThat(timebox("export @Blot.java --tick 0 --out @a.png")).isZero();
        assertThat(errors.toString()).contains("Notice:", "\"ink\"");
    }

    @Test
    void recordingIsExportedWithoutItsScene() throws IOException {
        Files.writeString(folder.resolve("Lone.java"), """
                import timebox.api.*;
                public class Lone implements ScenePlugin {
                    public String id() { return "lone"; }
                    public String title() { return "Lone"; }
                    public void build(Stage stage) { stage.watch("twice", () -> 2 * stage.tick()); }
                }""");
        assertThat(timebox("run @Lone.java --ticks 9 --record @r.timebox")).isZero();
        assertThat(timebox("export @r.timebox --range 7:9 --rows watches --out @a.csv"))
                .isZero();
        assertThat(ticksIn("a.csv")).containsExactly("7", "8", "9");
        assertThat(Files.readAllLines(folder.resolve("a.csv"))).endsWith("9,0.1500,watch,twice,,,,,,18.0");
        assertThat(timebox("export @r.timebox --out @a.gif")).isZero();
        assertThat(ImageIO.read(folder.resolve("a.gif").toFile()).getWidth()).isEqualTo(640);
        assertThat(timebox("export @r.timebox --tick 10 --out @a.png")).isEqualTo(2);
        assertThat(errors.toString()).contains("Tick 10 is not in the recording, which goes from tick 0 to 9.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --out @a.jpg                        | must end in .png, .gif, .csv or .html
            --out @a.png --size big             | as in 800x450
            --out @a.png --size 99999x10        | from 16 to 4096
            --out @a.png --theme drak           | Did you mean "dark"?
            --out @a.png --range 1:2            | --range does not apply to a PNG
            --out @a.png --tick -1              | starts at tick 0
            --out @a.png --tick 9 --ticks 5     | goes from tick 0 to 5
            --out @a.gif --range 9:2            | as in 60:300
            --out @a.gif --every 1              | must be 2 or more
            --out @a.csv --tick 1 --range 1:2   | Give one of them
            --out @a.gif --press 4:Absent       | There is no button "Absent"
            --out @absent/a.csv                 | Cannot write
            """)
    void badInputIsExplainedAndLeavesNoFile(String arguments, String explanation) {
        assertThat(timebox("export falling --set bodies=10 " + arguments)).isEqualTo(2);
        assertThat(errors.toString()).contains(explanation);
        assertThat(folder).isEmptyDirectory();
    }

    /** Runs a command line in which "@name" is a file in the test's folder. */
    private int timebox(String line) {
        String[] arguments = Arrays.stream(line.split(" "))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        return Main.execute(new PrintWriter(new StringWriter()), new PrintWriter(errors), arguments);
    }

    private List<String> ticksIn(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name)).stream()
                .skip(1)
                .map(row -> row.substring(0, row.indexOf(',')))
                .distinct()
                .toList();
    }
}
