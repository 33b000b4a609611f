package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;
import timebox.timeline.Progress;
import timebox.timeline.format.RecordingReader;

/** The contract of {@code run} and {@code list}, mostly on the example scene that the docs promise to run unchanged. */
class RunCommandTest {
    private static final Path GUARD = Path.of("src/test/resources/Guard.java");

    @TempDir
    private static Path plugins;

    @TempDir
    private Path folder;

    @BeforeAll
    static void installGuard() throws IOException {
        Files.copy(GUARD, plugins.resolve("Guard.java"));
    }

    private static JsonObject run(Object... arguments) {
        Cli outcome = Cli.run(Stream.concat(Stream.of("run", "--json"), Arrays.stream(arguments))
                .toArray());
        assertThat(outcome.exit()).as(outcome.err()).isZero();
        return JsonText.parse(outcome.out()).getAsJsonObject();
    }

    private static void assertRefused(Cli outcome, String cause) {
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(cause).doesNotContain("\tat ", "Timebox itself");
        assertThat(outcome.err().lines()).hasSizeLessThan(3);
    }

    @Test
    void listGivesOneSceneALineWithItsIdFirst() {
        assertThat(Cli.run("list", "--plugins", plugins)
                        .out()
                        .lines()
                        .map(line -> line.substring(0, line.indexOf(' '))))
                .contains("falling", "gardener", "guard")
                .doesNotHaveDuplicates();
    }

    @Test
    void jsonIsOneObjectWithTheFixedKeysEvenWhileTracing() {
        JsonObject result = run(GUARD, "--press", "30:Knock", "--trace");
        assertThat(result.remove("hash").getAsString()).matches("\\p{XDigit}{16}");
        assertThat(JsonPrinter.compact(result)).isEqualTo("""
                {"scene":"guard","tick":600,"bodies":2,"machines":{"Guard":"Walk"},"pending":[],"effects":{"reward paid":1}}""");
    }

    @Test
    void saveGoesOnToTheSameHashAndPaysNoSecondReward() {
        Path save = folder.resolve("save.json");
        JsonObject whole = run(GUARD, "--press", "30:Knock", "--ticks", 200);
        JsonObject half = run(GUARD, "--press", "30:Knock", "--ticks", 90, "--save", save);
        JsonObject rest = run(save, "--plugins", plugins, "--ticks", 110);

        assertThat(rest.get("hash")).isEqualTo(whole.get("hash")).isNotEqualTo(half.get("hash"));
        assertThat(rest.getAsJsonObject("effects").keySet()).isEmpty();
        assertThat(Cli.run("--plugins", plugins, "run", save, "--ticks", 0, "--trace")
                        .out())
                .containsSubsequence(
                        "isRestoring is true",
                        "onEnterState is skipped",
                        "onRestoreState gets {\"progress\":",
                        "isRestoring is false",
                        "guard at tick 90");
        assertRefused(Cli.run("run", save), "scene is \"guard\", but the scenes here are");
    }

    @Test
    void pressCountsFromTheStartOfTheSceneNotOfTheSave() {
        Path save = folder.resolve("save.json");
        run("gardener", "--ticks", 50, "--save", save);
        assertThat(run(save, "--ticks", 50, "--press", "60:Steal apple"))
                .isEqualTo(run("gardener", "--ticks", 100, "--press", "60:Steal apple"));
    }

    @Test
    void fromReplaysLaterInputsAndCountsOnlyLaterEffects() {
        Path recording = folder.resolve("take.timebox");
        JsonObject whole = run("gardener", "--ticks", 200, "--press", "60:Steal apple", "--record", recording);

        assertThat(run(recording, "--from", 40, "--ticks", 160)).isEqualTo(whole);
        JsonObject late = run(recording, "--from", 100, "--ticks", 100);
        assertThat(late.get("hash")).isEqualTo(whole.get("hash"));
        assertThat(late.getAsJsonObject("effects").keySet()).isEmpty();
        assertRefused(Cli.run("run", recording, "--from", 201), "from tick 0 to 200");
        assertRefused(Cli.run("run", recording, "--seed", 1), "--seed cannot be used with a recording");
    }

    @Test
    void seedIsOneByDefaultAndIsRefusedWithASave() {
        Path save = folder.resolve("save.json");
        JsonObject usual = run("falling", "--set", "bodies=5", "--ticks", 9, "--save", save);

        assertThat(run("falling", "--set", "bodies=5", "--ticks", 9, "--seed", 1))
                .isEqualTo(usual);
        assertThat(run("falling", "--set", "bodies=5", "--ticks", 9, "--seed", 2))
                .isNotEqualTo(usual);
        assertRefused(Cli.run("run", save, "--seed", 1), "--seed cannot be used with a save");
        assertRefused(Cli.run("run", save, "--set", "bodies=5"), "--set cannot be used with a save");
    }

    @Test
    void orderNeverLeavesARequestPendingInTheJson() {
        Path save = folder.resolve("save.json");
        run("pickups", "--demo", "tour", "--ticks", 900, "--save", save);

        assertThat(run(save, "--order", "never", "--ticks", 200).getAsJsonArray("pending"))
                .isNotEmpty()
                .allSatisfy(request ->
                        assertThat(request.getAsJsonObject().keySet()).containsExactly("holder", "pickup"));
        assertThat(run(save, "--order", "late", "--ticks", 180).getAsJsonArray("pending"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run gardner                     | Did you mean "gardener"?
            run missing.json                | There is no file missing.json
            run src                         | is a folder
            run                             | SOURCE
            run gardener --ticks -1         | cannot be negative
            run gardener --ticks many       | --ticks': "many" is not a whole number
            run gardener --set saved        | --set takes a name, "=" and a value
            run gardener --press 5:Steal it | needs quotes
            rnu gardener                    | There is no command "rnu". The commands are list, run,
            audti gardener --json           | Did you mean "audit"?
            gardener --ticks 5              | Put a command first
            run gardener --press Knock      | a tick, a colon
            run gardener --press 5:Knock    | There is no button "Knock"
            run gardener --set saved=maybe  | true or false
            run falling --set bodies=5001   | from 1 to 5000
            run gardener --demo none        | There is no demo "none"
            run gardener --order first      | holders-first
            run gardener --from 5           | resumes a recording
            run gardener --save no/such/x   | Cannot write
            """)
    void badInputIsExitCodeTwoWithItsCauseAndNoStackTrace(String line, String cause) {
        assertRefused(Cli.run(Pattern.compile(" ").splitAsStream(line).toArray()), cause);
    }

    @ParameterizedTest
    @CsvSource({"--save", "--record"})
    void sceneNamedAsTheOutputIsNotOverwritten(String option) throws IOException {
        Path scene = Files.copy(GUARD, folder.resolve("Guard.java"));

        assertRefused(Cli.run("run", scene, "--ticks", 1, option, scene), "is a name for a scene's code");
        assertThat(scene).hasSameBinaryContentAs(GUARD);
    }

    @Test
    void sceneFileNamedWithoutItsExtensionIsPointedTo() throws IOException {
        Files.copy(GUARD, folder.resolve("Guard.java"));

        assertRefused(Cli.run("run", folder.resolve("Guard")), "Did you mean " + folder.resolve("Guard.java") + "?");
    }

    @Test
    void emptyArgumentIsNotTakenForTheCurrentFolder() {
        assertRefused(Cli.run("run", ""), "There is no scene \"\"");
        assertRefused(Cli.run("run", "gardener", "--save", ""), "the name is empty");
    }

    @Test
    void failingSceneGivesItsLineAndLeavesTheRecordingSoFar() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("Guard.java"),
                Files.readString(GUARD).replace("progress = 0;", "progress = Integer.parseInt(\"x\");"));
        Path recording = folder.resolve("take.timebox");

        assertRefused(
                Cli.run("run", scene, "--press", "30:Knock", "--record", recording),
                "at tick 30: NumberFormatException: For input string: \"x\" (Guard.java:44)");
        assertThat(RecordingReader.read(recording, Progress.NONE).lastTick()).isEqualTo(30);
        assertThat(Cli.run("run", scene, "--press", "30:Knock", "--stack-trace").err())
                .contains("\tat ");
    }
}
