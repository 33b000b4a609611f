package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JSlider;
import javax.swing.JTextArea;
import javax.swing.text.BadLocationException;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.frame.Picture;
import timebox.paint.Viewport;
import timebox.screen.VirtualScreen;
import timebox.session.SceneFiles;
import timebox.timeline.Progress;
import timebox.timeline.format.RecordingReader;
import timebox.ui.canvas.CanvasView;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class TimePlayerGuiTest {
    @TempDir
    Path home;

    @Test
    void pickRecordStopScrubAndResume() {
        try (WindowDriver user = new WindowDriver(home, "")) {
            user.awaitText("scene", "Falling");
            user.play(3);
            user.choose("scene", "scene-galton");
            user.awaitText("scene", "Galton");

            user.click("record");
            user.awaitText("record", "Recording… Stop");
            user.play(90);
            user.click("record");
            user.awaitText("mode", "Reproduce: physics off");
            long end = user.frame();
            user.awaitText("save-json", "\"tick\": " + end + ",\n  \"options\"");
            String jsonAtEnd = user.text("save-json");
            List<Float> heightsAtEnd = heights(user);

            user.dragSliderTo(0.4);
            long cursor = user.frame();
            assertThat(cursor).isLessThan(end - 30);
            assertThat(heights(user)).isNotEqualTo(heightsAtEnd);
            user.awaitText("save-json", "\"tick\": " + cursor + ",\n  \"options\"");
            assertThat(user.text("save-json")).isNotEqualTo(jsonAtEnd);
            user.key(KeyEvent.VK_RIGHT);
            assertThat(user.frame()).isEqualTo(cursor + 1);

            user.click("resume");
            user.awaitText("mode", "Recording");
            user.await("the end of the old take", () -> user.frame() > end);
            user.click("record");
            user.awaitText("mode", "Reproduce");
            execute(() -> {
                JSlider slider = user.find("frames", JSlider.class);
                slider.setValue((int) (slider.getValue() - user.frame() + end));
            });
            user.await(
                    "the very same save as in the old take",
                    () -> user.text("save-json").equals(jsonAtEnd));
            assertThat(execute(() -> user.canvas().marks().ghost())).isNotNull();
        }
    }

    @Test
    void forgottenRunIsRebuiltWithItsPressesAndPlaysBackwards() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.play(10);
            user.pause();
            user.click("press-Steal apple");
            user.click("step");
            user.click("rewind");
            user.awaitText("mode", "Reproduce");
            user.awaitText("Gardener.data", "progress");

            user.key(KeyEvent.VK_PAGE_UP);
            user.awaitText("caption", "\"shout\" fires");
            user.key(KeyEvent.VK_PAGE_UP);
            user.awaitText("caption", "enters Chase");
            user.key(KeyEvent.VK_PAGE_DOWN);
            user.awaitText("caption", "\"shout\" fires");

            user.click("play-backwards");
            user.await("the first frame", () -> user.frame() == 0);
            assertThat(user.text("Gardener.data")).doesNotContain("progress");
        }
    }

    @Test
    void dragMovesABodyAndIsPartOfTheRecording(@TempDir Path folder) throws IOException {
        Path scene = SceneFiles.write(
                folder,
                "Crate",
                "stage.world().getGravity().setZero(); stage.camera(0, 0, 20, 20); stage.box(\"crate\", 2, 2).add();");
        try (WindowDriver user = new WindowDriver(home, scene.toString())) {
            user.click("record");
            user.awaitText("mode", "Recording");
            CanvasView canvas = user.canvas();
            user.robot().pressMouse(canvas, execute(() -> pixel(canvas, 0, 0)), MouseButton.LEFT_BUTTON);
            user.robot().moveMouse(canvas, execute(() -> pixel(canvas, 2, 0)));
            user.robot().moveMouse(canvas, execute(() -> pixel(canvas, 5, 0)));
            user.await("the crate to follow", () -> Math.abs(canvas.picture().x(0) - 5) < 0.1);
            user.robot().releaseMouse(MouseButton.LEFT_BUTTON);
            user.await("the drag to end", () -> canvas.picture().overlay().drag() == null);
            user.click("record");

            user.menu("save-recording");
            user.chooseFile(folder.resolve("drag"));
            user.awaitText("message", "saved as drag.timebox");
            assertThat(RecordingReader.read(folder.resolve("drag.timebox"), Progress.NONE)
                            .take()
                            .inputs())
                    .extracting(timed -> timed.input().getClass().getSimpleName())
                    .startsWith("Grab")
                    .contains("DragTo")
                    .endsWith("Release");
        }
    }

    @Test
    void selectingABodyFindsItInTheJsonAndTheReverse() throws Exception {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.pause();
            user.awaitText("save-json", "\"fox\"");
            CanvasView canvas = user.canvas();
            JTextArea json = user.find("save-json", JTextArea.class);
            int fox = execute(() -> canvas.picture().indexOf("fox"));
            user.robot()
                    .click(
                            canvas,
                            execute(() -> pixel(
                                    canvas,
                                    canvas.picture().x(fox),
                                    canvas.picture().y(fox))));
            user.await(
                    "the fox's lines to be in view", () -> json.getVisibleRect().contains(placeOf(json, "\"fox\"")));

            execute(() -> json.scrollRectToVisible(new Rectangle(placeOf(json, "\"apple\""), new Dimension(20, 20))));
            user.robot().click(json, execute(() -> placeOf(json, "\"apple\"")));
            user.await(
                    "the apple to be selected",
                    () -> "apple".equals(canvas.marks().selected()));
        }
    }

    @Test
    void spaceAfterAClickOnAButtonPausesAndDoesNotPressItAgain() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.click("tab-journal");
            user.click("press-Steal apple");
            user.key(KeyEvent.VK_SPACE);
            user.awaitText("play-pause", "Play");
            long paused = user.frame();
            user.key(KeyEvent.VK_RIGHT);
            user.await("one more frame", () -> user.frame() == paused + 1);
            assertThat(user.window().list("journal").contents())
                    .filteredOn(line -> line.contains("is pressed"))
                    .hasSize(1);
        }
    }

    @Test
    void sceneKeysReachTheSceneAndNotTheTimeline() {
        try (WindowDriver user = new WindowDriver(home, "orchard")) {
            user.robot().pressKey(KeyEvent.VK_RIGHT);
            user.awaitText("save-json", "\"RIGHT\"");
            user.robot().releaseKey(KeyEvent.VK_RIGHT);
            user.await("the key to be let go", () -> !user.text("save-json").contains("\"RIGHT\""));
            assertThat(user.text("play-pause")).isEqualTo("Pause");
        }
    }

    private static Point pixel(CanvasView canvas, double x, double y) {
        Viewport view = canvas.viewport();
        return new Point((int) Math.round(view.pixelX(x)), (int) Math.round(view.pixelY(y)));
    }

    private static Point placeOf(JTextArea json, String text) {
        try {
            Rectangle2D place = json.modelToView2D(json.getText().indexOf(text) + 2);
            return new Point((int) place.getCenterX(), (int) place.getCenterY());
        } catch (BadLocationException e) {
            throw new AssertionError(e);
        }
    }

    private static List<Float> heights(WindowDriver user) {
        Picture picture = execute(() -> user.canvas().picture());
        return IntStream.range(0, picture.figures().size()).mapToObj(picture::y).toList();
    }
}
