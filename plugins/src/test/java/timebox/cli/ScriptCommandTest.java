package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --script}. In these tests " / " stands for a line break. */
class ScriptCommandTest {
    private static final String MID_CHASE = "press Steal apple / play 120 / save / load / play 60";

    /** Counts presses of its button in a static field, and the presses of a key and the ticks that it is down. */
    private static final String COUNTER = """
            import timebox.api.*;
            public class Counter implements ScenePlugin, SaveParticipant {
                static int presses;
                int[] key = new int[2];
                public String id() { return "counter"; }
                public String title() { return "Counter"; }
                public void build(Stage stage) {
                    stage.button("Café  au lait #1", () -> presses++);
                    KeyControl space = stage.key(Key.SPACE, "Count");
                    space.onPress(() -> key[0]++);
                    stage.onTick(() -> key[1] += space.isDown() ? 1 : 0);
                    stage.watch("all presses", () -> presses);
                    stage.watch("downs", () -> key[0]);
                    stage.watch("held", () -> key[1]);
                    stage.saves().register(this);
                }
                public String getSaveId() { return "key"; }
                public String serializeState() { return Json.write(key); }
                public void restoreState(String data) { key = Json.read(data, int[].class); }
            }
            """;

    @TempDir
    Path folder;

    private Path file(String script) throws IOException {
        return Files.writeString(folder.resolve("s.txt"), script.replace(" / ", "\n"));
    }

    private Cli run(Object source, String script, Object... more) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of("run", source, "--json", "--script", file(script)));
        arguments.addAll(Arrays.asList(more));
        return Cli.run(arguments.toArray());
    }

    private Path counter() throws IOException {
        return Files.writeString(folder.resolve("Counter.java"), COUNTER);
    }

    private static String passed(Cli outcome) {
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.exit()).isZero();
        return outcome.out();
    }

    @Test
    void runEndsWithTheScriptAndGivesWhatTheUnbrokenRunDoes() throws IOException {
        String unbroken = passed(Cli.run("run", "gardener", "--json", "--press", "0:Steal apple", "--ticks", 180));

        assertThat(passed(run("gardener", MID_CHASE + " / expect state Gardener Chase / expect effect shout 1")))
                .isEqualTo(unbroken);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
    void scriptAsPeopleTypeAndSaveItGivesTheSameRun(String encoding) throws IOException {
        String typed = "# Été\r\n\r\n  PRESS \t“Steal\u00a0 apple”  \r\nPlay  +120\r   # note\r\nSAVE\r\n"
                + "Load  Holders-First\r\nhold Space 60";
        Path file = Files.write(folder.resolve("typed.txt"), typed.getBytes(Charset.forName(encoding)));

        assertThat(passed(Cli.run("run", "gardener", "--json", "--script", file)))
                .isEqualTo(passed(run("gardener", MID_CHASE)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            play 1 / paly 5                  | 2 | Did you mean "play"?
            # hi /  / down RIGTH             | 3 | Did you mean "RIGHT"?
            play                             | 1 | Something is missing. The step is written "play N".
            play -1                          | 1 | -1 is not from 0 to
            play 1.5                         | 1 | "1.5" is not a whole number
            play 5 # a while                 | 1 | A comment needs a line of its own.
            save now                         | 1 | "now" is too much.
            load                             | 1 | There is nothing to load.
            save / restart shufled           | 2 | Did you mean "shuffled"?
            expect stat Gardener Idle        | 1 | Did you mean "state"?
            expect watch speed 0,5           | 1 | "0,5" is not a number
            drag 1 1e99                      | 1 | "1e99" is not a number
            play 1 / seed 2                  | 2 | they go above every other step
            set savd=false                   | 1 | Did you mean "saved"?
            set saved=perhaps                | 1 | perhaps
            play 3 / press Steal aple / play 1 | 2 | Did you mean "Steal apple"?
            force Gardner Rest / play 1      | 1 | Did you mean "Gardener"?
            force Gardener Chace / play 1    | 1 | Did you mean "Chase"?
            grab gardner 0 0 / play 1        | 1 | Did you mean "gardener"?
            """)
    void wrongStepIsRefusedWithItsLineAndTheNearestWord(String script, int line, String message) throws IOException {
        Cli outcome = run("gardener", script);

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).startsWith("s.txt, line " + line + ": ").contains(message);
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    void everyFailedExpectNamesItsLineAndTheRunGoesOn() throws IOException {
        Cli outcome = run(
                "gardener",
                MID_CHASE + " / expect state Gardener Idle / expect effect shout 2 / expect effect shuot 1"
                        + " / expect watch nothing 1 / play 1");

        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out()).contains("\"tick\":181");
        assertThat(outcome.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo("s.txt, line 6: Gardener should be in Idle, but it is in Chase."),
                        line -> assertThat(line).contains("line 7", "should have fired 2 times, but it has fired once"),
                        line -> assertThat(line).contains("line 8", "Did you mean \"shout\"?"),
                        line -> assertThat(line).contains("line 9", "Nothing is watched as \"nothing\""));
    }

    @Test
    void watchIsCheckedToAThousandth() throws IOException {
        passed(run(counter(), "hold space 2 / expect watch held 2.001 / expect watch held 1.999"));

        assertThat(run(counter(), "hold space 2 / expect watch held 2.002").err())
                .contains("line 2: \"held\" should be 2.002, but it is 2.");
    }

    @Test
    void inputThatNoTickHasTakenIsNoPartOfTheSaveAndOutlastsALoad() throws IOException {
        passed(run(
                "gardener",
                "press Steal apple / save / load / expect state Gardener Idle / play 1 / expect state Gardener Chase"
                        + " / load / play 1 / expect state Gardener Idle / expect effect shout 1"));
    }

    @Test
    void staticFieldOutlastsALoadButNotARestart() throws IOException {
        String press = "press Cafe\u0301 au lait #1 / play 1 / ";
        passed(run(
                counter(),
                "save / " + press + "load / expect watch all presses 1 / restart / expect watch all presses 0 / "
                        + press + "load / expect watch all presses 1"));
    }

    @Test
    void keysStayAsTheScriptLeftThemAcrossALoad() throws IOException {
        passed(run(
                counter(), "down space / play 5 / save / load / play 5 / expect watch held 10 / expect watch downs 1"));
        passed(run(counter(), "hold space 5 / save / play 5 / load / play 5 / expect watch held 5"));
        passed(run(counter(), "save / hold space 5 / load / play 5 / expect watch downs 0"));
        passed(run(counter(), "save / down space / play 5 / load / play 2 / expect watch held 2"));
    }

    @Test
    void savingAndLoadingBetweenAnyTwoStepsChangesNothing() throws IOException {
        Random random = new Random(1);
        List<String> keys = List.of("left", "right", "up", "down", "space");
        for (int round = 0; round < 4; round++) {
            StringBuilder unbroken = new StringBuilder();
            StringBuilder broken = new StringBuilder();
            for (int i = 0; i < 12; i++) {
                String key = keys.get(random.nextInt(keys.size()));
                String step = List.of("down " + key, "up " + key, "hold " + key + " 7", "play 9")
                        .get(random.nextInt(4));
                unbroken.append(step).append('\n');
                broken.append(step)
                        .append(List.of("\n", "\nsave\nload\n", "\nsave\nrestart\n")
                                .get(random.nextInt(3)));
            }

            assertThat(passed(run("orchard", broken + "play 9")))
                    .isEqualTo(passed(run("orchard", unbroken + "play 9")));
        }
    }

    @Test
    void commandLineOverridesTheScriptsOptionsAndSeed() throws IOException {
        String script = "SET bodies = 5 / seed 3 / play 90";

        assertThat(passed(run("falling", script)))
                .isEqualTo(Cli.run("run", "falling", "--json", "--set", "bodies=5", "--seed", 3, "--ticks", 90)
                        .out());
        assertThat(passed(run("falling", script, "--seed", 4, "--set", "bodies=6")))
                .isEqualTo(Cli.run("run", "falling", "--json", "--set", "bodies=6", "--seed", 4, "--ticks", 90)
                        .out());
    }

    @Test
    void dragsForcedStatesAndWithheldPickupsCanBeScripted() throws IOException {
        passed(run(
                "gardener",
                "force Gardener Rest / play 1 / expect state Gardener Rest / reopen / expect state Gardener Idle"));
        assertThat(passed(run("pickups", "grab apple 0 0 / drag 3 4 / play 20 / release / play 1")))
                .isNotEqualTo(passed(run("pickups", "play 21")));
        String withheld = "press Robot: fetch / play 240 / save / load never / play 1";
        assertThat(passed(run("pickups", withheld))).contains("\"pending\":[{");
        assertThat(passed(run("pickups", withheld + " / let-in / play 1"))).contains("\"pending\":[]");
    }

    @Test
    void stepsThatNeverTookEffectGetANotice() throws IOException {
        assertThat(run("gardener", "play 5 / press Steal apple").err()).contains("line 2: This input had no effect");
        assertThat(run("gardener", "play 5 / expect effect shout 9", "--ticks", 3)
                        .err())
                .contains("line 2: The run ended before this step, after 3 of the script's 5 ticks.");
        assertThat(passed(run("gardener", "play 5", "--ticks", 8))).contains("\"tick\":8");
    }

    @Test
    void scriptGoesOnFromASaveOrARecordingWhoseEarlierEffectsDoNotCount() throws IOException {
        Path save = folder.resolve("a.json");
        Path recording = folder.resolve("a.timebox");
        passed(run("gardener", "press Steal apple / play 1", "--save", save, "--record", recording));

        for (Path source : List.of(save, recording)) {
            assertThat(passed(run(source, "expect effect shout 0 / play 9 / expect state Gardener Chase")))
                    .contains("\"tick\":10");
            assertThat(run(source, "seed 2").err()).contains("line 1: This step cannot be used with a");
        }
    }

    @Test
    void exportPlaysTheScriptAndReportsAFailedExpect() throws IOException {
        Path table = folder.resolve("a.csv");
        Cli outcome =
                Cli.run("export", counter(), "--out", table, "--script", file("hold space 3 / expect watch held 4"));

        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.err()).contains("s.txt, line 2");
        assertThat(Files.readString(table)).contains("held");
    }

    @Test
    void scriptBesideADemoOrPastTheLimitIsRefused() throws IOException {
        assertThat(run("gardener", "play 1", "--demo", "resting").err()).contains("Give one of them.");
        assertThat(run("gardener", "play 1\n".repeat(200_000)).err()).contains("s.txt", "1 MiB");
    }
}
