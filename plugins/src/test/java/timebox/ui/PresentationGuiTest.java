package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import org.assertj.swing.util.Platform;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.screen.VirtualScreen;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class PresentationGuiTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(ints = {1366, 1024})
    void sceneIsLargeAndAPanelShowsFourteenWholeLines(int width) {
        try (WindowDriver user = new WindowDriver(home, "pitfall-lost-item")) {
            user.present(new Dimension(width, 768));
            assertThat(Stream.of("scene", "controls", "side", "timeline", "menu-File"))
                    .noneMatch(user::isShowing);
            assertThat(shareOfTheWindow(user)).isGreaterThanOrEqualTo(0.65);

            user.click("demo-bug");
            user.find("caption", JTextArea.class);
            assertThat(shareOfTheWindow(user)).isGreaterThanOrEqualTo(0.65);
            user.click("close-caption");
            user.click("choice-A");
            user.click("reveal");
            awaitWholeLines(user, "fix");
            assertThat(user.text("fix").lines())
                    .anyMatch(line -> line.startsWith("+") && line.contains("requestPickup"));
            user.key(KeyEvent.VK_1, Platform.controlOrCommandKey());
            awaitWholeLines(user, "save-json");
            user.key(KeyEvent.VK_3, Platform.controlOrCommandKey());
            awaitWholeLines(user, "code");

            assertThat(shareOfTheWindow(user)).isGreaterThanOrEqualTo(0.40);
            assertThat(Stream.of("inspector", "save-json", "fix")).noneMatch(user::isShowing);
            user.awaitNothingCutShort();
        }
    }

    @Test
    void walkShowsTheFlagAndTheRequestLargeAndAMessageStaysOffTheScene() {
        try (WindowDriver user = new WindowDriver(home, "pickups")) {
            user.present(new Dimension(1024, 768));
            user.key(KeyEvent.VK_F9); // There is no save to load.
            Component message = user.find("message", Component.class);
            assertThat(execute(() -> message.getLocationOnScreen().y))
                    .isGreaterThan(execute(() -> user.canvas().getLocationOnScreen().y
                            + user.canvas().getHeight()));
            user.key(KeyEvent.VK_ESCAPE);
            assertThat(user.isShowing("message")).isFalse();

            user.key(KeyEvent.VK_L, Platform.controlOrCommandKey());
            user.awaitText("hall-title", "The load, step 1");
            user.key(KeyEvent.VK_PAGE_DOWN);
            user.awaitText("hall-title", "step 2");
            Component pending = user.find("pending", Component.class);
            assertThat(execute(() -> pending.getFont().getSize())).isGreaterThanOrEqualTo(20);
        }
    }

    @Test
    void escapeGivesBackTheWindowAsItWas() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            JFrame frame = (JFrame) user.window().target();
            Rectangle before = frame.getBounds();
            int textSize = user.textSize();
            user.key(KeyEvent.VK_P, Platform.controlOrCommandKey());
            user.await(
                    "the whole screen",
                    () -> frame.getBounds()
                            .equals(frame.getGraphicsConfiguration().getBounds()));

            user.key(KeyEvent.VK_ESCAPE);

            user.await("the old place", () -> frame.getBounds().equals(before));
            assertThat(user.textSize()).isEqualTo(textSize);
            Stream.of("scene", "controls", "inspector", "save-json").forEach(name -> user.find(name, Component.class));
        }
    }

    static double shareOfTheWindow(WindowDriver user) {
        return execute(() -> {
            Component window = ((JFrame) user.window().target()).getRootPane();
            window.validate();
            return (double) user.canvas().getWidth()
                    * user.canvas().getHeight()
                    / window.getWidth()
                    / window.getHeight();
        });
    }

    private static void awaitWholeLines(WindowDriver user, String name) {
        JTextArea area = user.find(name, JTextArea.class);
        user.await(
                "14 whole lines of " + name,
                () -> area.getVisibleRect().height
                                >= 14 * area.getFontMetrics(area.getFont()).getHeight()
                        && area.getVisibleRect().width == area.getWidth()
                        && area.getFont().getSize() >= 18
                        && !area.getText().isEmpty());
    }

    @Test
    void pitfallIsChosenFromAListThatFitsAndGivenWithTheClicker() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.key(KeyEvent.VK_P, Platform.controlOrCommandKey());
            user.find("hall", Component.class);
            user.key(KeyEvent.VK_T, Platform.controlOrCommandKey());
            Component last = user.find("scene-pitfall-coins-come-back", Component.class);
            Rectangle screen = last.getGraphicsConfiguration().getBounds();
            assertThat(execute(() -> screen.contains(new Rectangle(last.getLocationOnScreen(), last.getSize()))))
                    .isTrue();
            user.click("scene-pitfall-coins-come-back");
            user.awaitText("hall-title", "The coins come back");

            user.key(KeyEvent.VK_CLOSE_BRACKET);
            user.key(KeyEvent.VK_CLOSE_BRACKET);
            user.key(KeyEvent.VK_A);
            user.awaitText("choice-A", "●");
            while (!user.isShowing("second-canvas")) {
                user.key(KeyEvent.VK_PAGE_DOWN);
            }
            user.awaitText("answered-A", "✗");
        }
    }
}
