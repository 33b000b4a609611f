package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.AWTException;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JSlider;
import org.assertj.core.data.Offset;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.paint.Viewport;
import timebox.screen.VirtualScreen;
import timebox.session.SceneFiles;
import timebox.ui.canvas.CanvasView;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class TakesGuiTest {
    @TempDir
    Path home;

    @Test
    void takesAreLabelledComparedNamedAndDeletedAndFiftyFit() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.click("record");
            user.awaitText("mode", "Recording");
            user.play(20);
            user.pause();
            assertThat(user.isShowing("takes")).isFalse();
            user.click("save");
            user.awaitText("message", "is saved");
            user.click("load");
            user.awaitText("ghost-label", "Ghost: Take 1");
            user.awaitText("take-label", "Take 2, loaded");
            user.awaitText("take-difference", "The same bit for bit");

            user.click("side-by-side");
            user.awaitText("second-title", "Take 1");
            CanvasView second = user.find("second-canvas", CanvasView.class);
            assertThat(execute(second::viewport)).isEqualTo(execute(user.canvas()::viewport));
            assertThat(execute(() -> user.canvas().marks().ghost())).isNull();

            openMenuOfFirstTake(user);
            user.click("take-name");
            user.enter("<html>before");
            user.awaitText("second-title", "<html>before");
            openMenuOfFirstTake(user);
            user.click("take-delete");
            user.await("one take", () -> !user.isShowing("takes") && !user.isShowing("second-canvas"));

            JButton load = user.find("load", JButton.class);
            execute(() -> IntStream.range(0, 49).forEach(i -> load.doClick(0)));
            user.awaitText("take-label", "Take 51");
            JComponent rows = user.find("takes", JComponent.class);
            user.await("the newest take in view", () -> rows.getVisibleRect().getMaxY() == rows.getHeight());
            assertThat(user.find("timeline", JComponent.class).getHeight()).isLessThan(190);
        }
    }

    @Test
    void canvasKeepsStillAndUncoveredAsLanesCaptionsAndMessagesCome() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            CanvasView canvas = user.canvas();
            Viewport before = execute(canvas::viewport);
            user.click("record");
            user.find("lanes", JComponent.class);
            user.await("the lanes' room", () -> canvas.getHeight() < before.height());
            assertThat(execute(canvas::viewport).pixelY(0)).isCloseTo(before.pixelY(0), Offset.offset(0.01));

            user.click("save");
            JComponent message = user.find("message", JComponent.class);
            user.await("the message's place", () -> message.getWidth() > 0);
            assertThat(execute(() -> onScreen(message).intersects(onScreen(canvas))))
                    .isFalse();
            user.click("walk");
            user.find("caption", JComponent.class);
            user.awaitText("badge", "inside a load");
            assertThat(execute(
                            () -> onScreen(user.find("badge", JComponent.class)).intersects(onScreen(canvas))))
                    .isFalse();
            assertThat(execute(canvas::viewport).zoom()).isEqualTo(before.zoom());
        }
    }

    @Test
    void rulerZoomsAndPansAndTheThumbIsLetGoByAResume() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.choose("speed", "speed-4.0");
            user.click("record");
            user.awaitText("mode", "Recording");
            user.play(80);
            user.click("record");
            user.awaitText("mode", "Reproduce");
            JSlider slider = user.find("frames", JSlider.class);
            int whole = execute(slider::getMaximum);
            user.menu("timeline-in");
            user.await("half of the ticks", () -> Math.abs(2 * slider.getMaximum() - whole) <= 1);
            long end = user.frame();
            user.key(KeyEvent.VK_HOME);
            assertThat(user.frame()).as("the view follows the cursor").isEqualTo(end - whole);
            assertThat(execute(slider::getValue)).isZero();
            user.menu("timeline-all");
            user.await("all of the ticks", () -> slider.getMaximum() == whole);

            user.robot().pressMouse(slider, new Point(10, slider.getHeight() / 2), MouseButton.LEFT_BUTTON);
            user.robot().moveMouse(slider, slider.getWidth() / 2, slider.getHeight() / 2);
            user.await("the thumb to be held", slider::getValueIsAdjusting);
            user.menu("resume");
            user.awaitText("mode", "Recording");
            user.robot().releaseMouse(MouseButton.LEFT_BUTTON);
            user.click("record");
            user.awaitText("mode", "Reproduce");
            user.key(KeyEvent.VK_HOME);
            user.key(KeyEvent.VK_END);
            user.awaitText("json-status", "Save, frame " + user.frame());
            assertThat(execute(slider::getValueIsAdjusting)).isFalse();
            assertThat(execute(slider::getValue)).isEqualTo((int) (user.frame() - end + whole));
        }
    }

    @Test
    void holdingBackspaceRewindsAGameAndAKeyThatIsStillHeldWorksAfterwards() {
        try (WindowDriver user = new WindowDriver(home, "orchard")) {
            user.awaitText("take-difference", "Hold Backspace");
            user.play(20);
            user.robot().pressKey(KeyEvent.VK_BACK_SPACE);
            user.awaitText("badge", "rewinding");
            user.robot().pressKey(KeyEvent.VK_RIGHT);
            user.await("the start", () -> user.frame() == 0);
            user.robot().releaseKey(KeyEvent.VK_BACK_SPACE);
            user.awaitText("mode", "not recording");
            user.awaitText("save-json", "\"RIGHT\"");
            user.robot().releaseKey(KeyEvent.VK_RIGHT);
            user.find("takes", JComponent.class);
        }
    }

    @Test
    void oldScenesStateButtonsDoNotStayPainted(@TempDir Path folder) throws AWTException, IOException {
        // The two differ in nothing else, since any change of layout would repaint the inspector anyway.
        String lamp = "StateMachine lamp = stage.machine(\"Lamp\"); lamp.addState(\"Off\", new State() {});";
        SceneFiles.write(folder, "Many", lamp + "lamp.addState(\"Flickering\", new State() {});");
        SceneFiles.write(folder, "Few", lamp);
        try (WindowDriver user = new WindowDriver(home, "many", folder)) {
            user.find("Lamp.Flickering", JComponent.class);
            user.choose("scene", "scene-few");
            user.awaitText("scene", "Few");
            JComponent inspector = user.find("inspector", JComponent.class);
            java.awt.Robot screen = new java.awt.Robot();
            user.await("the screen to show what the inspector paints now", () -> {
                BufferedImage shown = screen.createScreenCapture(onScreen(inspector));
                BufferedImage fresh = new BufferedImage(shown.getWidth(), shown.getHeight(), shown.getType());
                inspector.paint(fresh.createGraphics());
                return Arrays.equals(pixels(shown), pixels(fresh));
            });
        }
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static void openMenuOfFirstTake(WindowDriver user) {
        user.robot().click(user.find("takes", JComponent.class), new Point(60, 6), MouseButton.RIGHT_BUTTON, 1);
    }

    private static Rectangle onScreen(JComponent part) {
        return new Rectangle(part.getLocationOnScreen(), part.getSize());
    }
}
