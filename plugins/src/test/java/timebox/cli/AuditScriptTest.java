package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code audit --script}. In these tests " / " stands for a line break. */
class AuditScriptTest {
    private static final String FUSE = "pitfall-forgotten-timer";

    /** "Loot" sets a flag that is not saved. So does tick 1000, if the scene has been armed. */
    private static final String CHEST = """
            import timebox.api.*;
            public class Chest implements ScenePlugin, SaveParticipant {
                boolean armed, looted;
                public String id() { return "chest"; }
                public String title() { return "Chest"; }
                public void build(Stage stage) {
                    stage.button("Arm", () -> armed = true);
                    stage.button("Loot", () -> looted = true);
                    stage.onTick(() -> looted |= armed && stage.tick() == 1000);
                    stage.watch("looted", () -> looted ? 1 : 0);
                    stage.saves().register(this);
                }
                public String getSaveId() { return "chest"; }
                public String serializeState() { return Json.write(armed); }
                public void restoreState(String data) { armed = Json.read(data, Boolean.class); }
            }
            """;

    @TempDir
    Path folder;

    private Cli audit(Object source, String script, Object... more) throws IOException {
        Path file = Files.writeString(folder.resolve("s.txt"), script.replace(" / ", "\n"));
        List<Object> arguments = new ArrayList<>(List.of("audit", source, "--script", file));
        arguments.addAll(Arrays.asList(more));
        return Cli.run(arguments.toArray());
    }

    private Path chest() throws IOException {
        return Files.writeString(folder.resolve("Chest.java"), CHEST);
    }

    @Test
    void givesTheReportThatTheSamePressesDoAndIgnoresExpectations() throws IOException {
        Cli scripted = audit(FUSE, "play 30 / press Light  the fuse / play 5 / expect effect nothing 7");

        assertThat(scripted.exit()).isEqualTo(1);
        assertThat(scripted.out())
                .contains("ticksLeft")
                .isEqualTo(
                        Cli.run("audit", FUSE, "--press", "30:Light the fuse").out());
    }

    @Test
    void playsOnlyTheInputsThatItIsGiven() throws IOException {
        assertThat(audit(chest(), "press Arm").out()).startsWith("PASS").contains("No run pressed \"Loot\"");
        assertThat(audit(chest(), "press Arm", "--press", "9:Loot").out()).contains("Chest.looted");
    }

    @ParameterizedTest
    @CsvSource({
        "save / press Loot / play 5 / load / press Arm / play 5",
        "save / press Arm / play 5 / load / press Loot / play 5",
        "press Arm / play 1100",
        "save / press Arm / play 5 / load / press Arm / play 1100"
    })
    void auditsEachBranchToItsEnd(String script) throws IOException {
        Cli outcome = audit(chest(), script);

        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out()).contains("Chest.looted is false after the load, true in the original");
    }

    @Test
    void saysWhatItDidNotPlay() throws IOException {
        assertThat(audit(chest(), "save" + " / press Arm / play 1 / load".repeat(2000), "--ticks", 10)
                        .out())
                .contains("The script's loads split it into 2000 runs, and only the first 8 were played.");
        assertThat(audit(chest(), "play 20 / press Loot", "--ticks", 10).out())
                .contains("The input at tick 20 was not played");
        assertThat(audit(chest(), "play 20").out())
                .contains("Chest.looted", "The script has no inputs, so the audit chose its own.");
    }

    @Test
    void takesTheScriptsOptionsUnlessTheCommandSetsOthers() throws IOException {
        String mended = "set broken=false / press Light the fuse";

        assertThat(audit(FUSE, mended, "--ticks", 240).exit()).isZero();
        assertThat(audit(FUSE, mended, "--ticks", 240, "--set", "broken=true").exit())
                .isEqualTo(1);
    }

    @Test
    void forcedStateIsPlayedInEveryRun() throws IOException {
        Cli outcome = audit("gardener", "play 20 / force 'Gardener' Rest", "--ticks", 40);

        assertThat(outcome.out())
                .startsWith("PASS")
                .contains("not audited: Gardener.Chase")
                .doesNotContain("Gardener.Rest");
    }

    @Test
    void startsAtTheFirstTickOfASave() throws IOException {
        Path save = folder.resolve("save.json");
        Cli.run("run", FUSE, "--ticks", 50, "--save", save);

        assertThat(audit(save, "play 10 / press Light the fuse").out())
                .contains("ticksLeft")
                .isEqualTo(
                        Cli.run("audit", save, "--press", "60:Light the fuse").out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play 5 / press Steal aple                                  | line 2: There is no button
            save / press Steal apple / play 1 / load / force Gardner Rest | line 5:
            """)
    void wrongNameIsRefusedWithItsLine(String script, String message) throws IOException {
        Cli outcome = audit("gardener", script, "--ticks", 10);

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(message, "Did you mean");
    }
}
