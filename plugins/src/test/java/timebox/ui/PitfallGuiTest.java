package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.nio.file.Path;
import javax.swing.JLabel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.screen.VirtualScreen;
import timebox.ui.canvas.CanvasView;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class PitfallGuiTest {
    @TempDir
    Path home;

    @Test
    void predictSeeTheBugFlipTheSwitchAndReveal() {
        try (WindowDriver user = new WindowDriver(home, "pitfall-reward-twice")) {
            user.choose("speed", "speed-4.0");
            user.click("guess-2");
            user.click("demo-bug");
            awaitPauseOn(user, "reward paid: 2, expected 1");
            assertThat(user.isShowing("message")).isFalse();
            user.click("fixed");
            awaitPauseOn(user, "reward paid: 1, expected 1");

            JLabel broken = user.find("second-title", JLabel.class);
            JLabel fixed = user.find("current-title", JLabel.class);
            assertThat(user.text("second-title")).startsWith("✗ Broken");
            assertThat(user.text("current-title")).startsWith("✓ Fixed");
            assertThat(execute(() -> broken.getX() < fixed.getX())).isTrue();
            CanvasView beside = user.find("second-canvas", CanvasView.class);
            assertThat(execute(() -> beside.picture().overlay().banner())).isEqualTo("reward paid: 2, expected 1");

            user.click("reveal");
            user.awaitText("verdict", "Your prediction was right.");
            user.awaitText("source-broken", "class Broken");
            assertThat(user.text("source-broken").lines().filter(line -> line.startsWith("-")))
                    .anyMatch(line -> line.contains("onEnterState()"))
                    .noneMatch(line -> line.contains("class Broken"));
        }
    }

    private static void awaitPauseOn(WindowDriver user, String banner) {
        user.await(
                "a pause on \"" + banner + "\"",
                () -> user.isShowing("go-on") && banner(user).equals(banner));
    }

    private static String banner(WindowDriver user) {
        return execute(() -> user.canvas().picture().overlay().banner());
    }
}
