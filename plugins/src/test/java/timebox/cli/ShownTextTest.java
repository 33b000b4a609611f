package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.session.SceneFiles;

/** What a scene shows as text can be read and checked with no window. */
class ShownTextTest {
    private static final String SCENE = """
            record Saved(Entity flag) {}
            Entity[] flag = {stage.circle("flag", 1).add()};
            stage.items().place(new Pickup(stage.circle("key", 1).add()));
            stage.saves().register("flag", Saved.class, () -> new Saved(flag[0]), saved -> flag[0] = saved.flag());
            stage.button("Take", flag[0]::remove);
            stage.button("Open", () -> flag[0].setSprite("chest-open"));
            stage.banner(() -> "Take the flag");
            stage.hud(() -> "Tick " + stage.tick() + "\\nTaken " + flag[0].isRemoved());""";

    @TempDir
    private Path folder;

    private Cli run(String steps, String flag) throws IOException {
        Path script = Files.writeString(folder.resolve("s.txt"), steps.replace("; ", "\n"));
        return Cli.run("run", SceneFiles.write(folder, "Flag", SCENE), "--script", script, flag);
    }

    @Test
    void bannerAndHudArePrintedAndCanBeExpected() throws IOException {
        Cli outcome = run(
                "play 2; expect text hud Taken false; expect text banner Take the flag; expect text hud Tick 3;"
                        + " expect text hdu Tick 2",
                "--fields");

        assertThat(outcome.out())
                .contains("banner: Take the flag", "hud: Tick 2", "hud: Taken false", "Pickup.pickedUp")
                .doesNotContain("Pickup.saveId", "Pickup.entity");
        assertThat(outcome.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .contains("line 4", "should be \"Tick 3\", but it is \"Tick 2 / Taken false\""),
                        line -> assertThat(line).contains("line 5", "\"hdu Tick 2\" does not begin with the name"));
    }

    @Test
    void hudThatThrowsAfterALoadIsNamedWithTheLikelyCause() throws IOException {
        assertThat(run("press Take; play 1; save; load", "--json").err())
                .contains("failed to give its HUD", "(Flag.java:14). ", "a removed entity is restored as null");
    }

    @Test
    void missingSpriteNamesTheCallThatLoadsIt() throws IOException {
        assertThat(run("press Open; play 1", "--json").err()).contains("stage.loadSprites(\"chest-open\")");
    }
}
