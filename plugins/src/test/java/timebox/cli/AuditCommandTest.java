package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import timebox.json.JsonText;

class AuditCommandTest {
    @TempDir
    Path folder;

    @Test
    void forgottenFieldIsReportedInThreePlainLines() throws IOException {
        Cli outcome = Cli.run("audit", guard("Json.write(new Saved(progress))", "\"\""), "--press", "30:Knock");

        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out().lines())
                .containsExactly(
                        "FAIL guard: saved at tick 90, differs at tick 91",
                        "  guard.position.x is -5.95 after the load, -2.95 in the original",
                        "  cause: Guard.Walk.progress is 0.0 after the load, 0.25 in the original."
                                + " Save it in serializeState().");
    }

    @Test
    void jsonIsAllThatIsOnStandardOutput() throws IOException {
        String chatty = guard(
                "return Json.write(new Saved(progress));",
                "if (stage().tick() == 40) System.out.println(\"chatter\"); return \"\";");
        Cli outcome = Cli.run("audit", chatty, "gardener", "pitfall-reward-twice", "--json", "--ticks", "120");

        assertThat(outcome.exit()).isEqualTo(1);
        JsonArray scenes = JsonText.parse(outcome.out()).getAsJsonObject().getAsJsonArray("scenes");
        assertThat(scenes.get(0).toString())
                .matches("\\{\"scene\":\"guard\",\"passed\":false,\"findings\":\\[\\{\"kind\":\"unsaved-field\","
                        + "\"field\":\"Guard.Walk.progress\",\"tick\":\\d+,\"message\":\"guard.position.x [^\"]+\","
                        + "\"cause\":\"not-saved\",.*\"replay\":\"play [^\"]+\"}],\"unproven\":\\[]}");
        assertThat(scenes.get(1))
                .asString()
                .startsWith("{\"scene\":\"gardener\",\"passed\":true,\"findings\":[],\"unproven\":[{\"message\":");
        assertThat(scenes.get(2).toString()).contains("\"kind\":\"effect\"").doesNotContain("\"field\"");
        assertThat(outcome.err()).contains("never reached, and so not audited: Gardener.Rest");
    }

    @Test
    void passSaysWhatItDidNotSee() {
        Cli outcome = Cli.run("audit", "gardener", "--ticks", "60", "--press", "90:Steal apple");

        assertThat(outcome.exit()).isZero();
        assertThat(outcome.out())
                .startsWith("PASS gardener")
                .contains("Gardener.Chase, Gardener.Rest", "The input at tick 90 was not played");
    }

    @Test
    void filesWithOneSceneIdCanBeToldApart() throws IOException {
        Path right = Files.move(Path.of(guard("", "")), folder.resolve("Ann.java"));
        String wrong = guard("Json.write(new Saved(progress))", "\"\"");

        assertThat(Cli.run("audit", right, wrong, "--ticks", 12, "--press", "2:Knock")
                        .out())
                .containsSubsequence(right + ":", "PASS guard", wrong + ":", "FAIL guard");
    }

    @ParameterizedTest
    @CsvSource({
        "System.currentTimeMillis() < 0, System.currentTimeMillis",
        "java.time.Instant.now().getNano() < 0, Instant.now",
        "new java.util.Date().getTime() < 0, new Date"
    })
    void clockThatNeverSaysYesInAnAuditIsNoted(String question, String call) throws IOException {
        String scene = guard("guard.moveTo(", "if (" + question + ") stage().effect(\"late\"); guard.moveTo(");

        Cli outcome = Cli.run("audit", scene, "--ticks", 12, "--press", "2:Knock");

        assertThat(outcome.exit()).isZero();
        assertThat(outcome.out())
                .startsWith("PASS guard")
                .contains("note: The scene uses the clock: " + call + " at Guard.java:");
    }

    @Test
    void scoreThatOnlyABannerShowsIsAFinding() throws IOException {
        String scene = guard("stage.button(", """
                int[] score = {0};
                stage.button("Score", () -> score[0]++);
                stage.banner(() -> "Score: " + score[0]);
                stage.button(""");

        Cli outcome = Cli.run("audit", scene, "--ticks", 12, "--press", "2:Score");

        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out()).contains("the banner is \"Score: 0\" after the load, \"Score: 1\" in the original");
    }

    @Test
    void bannerWorkedOutInEachTickAndAMereDurationGetNoNote() throws IOException {
        String scene = guard("stage.button(", """
                String[] text = {""};
                stage.onTick(() -> text[0] = java.time.Duration.ofSeconds(stage.tick()).toString());
                stage.banner(() -> text[0]);
                stage.button(""");

        assertThat(Cli.run("audit", scene, "--ticks", 12, "--press", "2:Knock")
                        .out()
                        .lines())
                .singleElement()
                .asString()
                .startsWith("PASS guard");
    }

    @Test
    void saveAndRecordingAreAuditedFromWhereTheyBegin() {
        String save = folder.resolve("lit.json").toString();
        String recording = folder.resolve("lit.timebox").toString();
        Cli.run(
                "run",
                "pitfall-forgotten-timer",
                "--press",
                "5:Light the fuse",
                "--ticks",
                "260",
                "--record",
                recording);
        Cli.run("run", "pitfall-forgotten-timer", "--press", "5:Light the fuse", "--ticks", "20", "--save", save);

        assertThat(Cli.run("audit", recording).out()).contains("ForgottenTimer.Broken.ticksLeft");
        assertThat(Cli.run("audit", save, "--ticks", "300").out()).contains("ForgottenTimer.Broken.ticksLeft");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --press | 30:Steal aple | Did you mean "Steal apple"?
            --ticks | -1            | not -1
            --set   | savd=true     | Did you mean "saved"?
            """)
    void badInputIsRefused(String option, String value, String message) {
        Cli outcome = Cli.run("audit", "gardener", option, value);

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(message);
    }

    @Test
    void sceneThatFailsInPlayDoesNotStopTheOthersAndSaysWhatWasPressed() throws IOException {
        Cli outcome = Cli.run(
                "audit",
                guard("stage().effect(\"reward paid\");", "stage().effect(null);"),
                "gardener",
                "--ticks",
                "240");

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("Guard.java:", "The audit had pressed \"30:Knock\"");
        assertThat(outcome.out()).startsWith("PASS gardener");
    }

    private String guard(String from, String to) throws IOException {
        try (InputStream in = AuditCommandTest.class.getResourceAsStream("/Guard.java")) {
            String source = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            assertThat(source).contains(from);
            return Files.writeString(folder.resolve("Guard.java"), source.replace(from, to))
                    .toString();
        }
    }
}
