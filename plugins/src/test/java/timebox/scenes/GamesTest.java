package timebox.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import timebox.cli.Cli;

/** Whole games, played through the command line. */
class GamesTest {
    private static final Path MISUSE = Path.of("src/test/resources/Misuse.java");
    private static final Path PLATFORMER = Path.of("src/test/resources/KeyAndDoor.java");

    @TempDir
    Path folder;

    @Test
    void studentsPlatformerSavesEverythingInUnderTenLines() throws IOException {
        String source = Files.readString(PLATFORMER);
        assertThat(source.substring(source.indexOf("record Saved"), source.indexOf("// Save code ends"))
                        .strip()
                        .lines())
                .hasSizeLessThan(10);

        assertLoadsChangeNothing(
                PLATFORMER,
                "down RIGHT; play 200; |; play 150; |; play 120; |; expect text level cave; expect watch lives 2; up RIGHT; down LEFT; play 200; |; expect text level meadow; play 50; expect effect ding 6; expect effect win 1");
    }

    @Test
    void burrowCanBeWonAndItsCoinsStayGone() throws IOException {
        assertLoadsChangeNothing(
                "burrow",
                "down RIGHT; play 25; hold SPACE 38; play 14; hold SPACE 38; play 12; hold SPACE 38; play 41; hold SPACE 38; play 13; hold SPACE 38; play 20; |; play 50; expect text level cave; |; play 55; hold SPACE 38; play 22; hold SPACE 38; play 19; hold SPACE 38; play 80; up RIGHT; |; hold LEFT 20; expect effect treasure 1");
    }

    @Test
    void picnicIsLostWithOneTowerAndWonWithMore() throws IOException {
        play("picnic", "click 8.5 3; play 2400; expect watch slices 0");
        assertLoadsChangeNothing(
                "picnic",
                "click -3 -1; play 2; click -1 -1.5; play 300; |; play 400; click -1 1; play 2; click 3 1.5; play 700; down 2; click 4.5 0; play 400; |; click -3 1.5; play 300; click 3 -1; play 400; click -1 3; play 300; click 4.5 2; play 1200; expect watch slices 5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pop            | Guard cannot pop, because no state is beneath
            pop in a hook  | Guard cannot pop, because no state is beneath
            push           | Did you mean "Walk"?
            unknown level  | Did you mean "cave"?
            late level     | Declare the level "attic" in build
            late countdown | Declare the countdown "bomb" in build
            negative       | cannot start with -1 ticks
            list           | Save a record that holds the List
            camera         | The camera's size must be more than 0
            own pickup     | Place it in the set-up of a prefab
            """)
    void misuseGetsAMessageWithTheAuthorsLine(String button, String message) throws IOException {
        long line = 1
                + Files.readAllLines(MISUSE).stream()
                        .takeWhile(text -> !text.contains('"' + button + '"'))
                        .count();

        Cli outcome = Cli.run("run", MISUSE, "--press", "0:" + button, "--ticks", "2");

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains(message, "(Misuse.java:" + line + ")");
    }

    /** Plays steps unbroken, and again with a restart at each "|". */
    private void assertLoadsChangeNothing(Object scene, String steps) throws IOException {
        assertThat(play(scene, steps.replace("|", "save; restart shuffled")))
                .isEqualTo(play(scene, steps.replace("|", "")));
    }

    private String play(Object scene, String steps) throws IOException {
        Path script = Files.writeString(folder.resolve("steps.txt"), steps.replace(';', '\n'));
        Cli outcome = Cli.run("run", scene, "--script", script, "--json");
        assertThat(outcome.exit()).as(outcome.err() + outcome.out()).isZero();
        return outcome.out();
    }
}
