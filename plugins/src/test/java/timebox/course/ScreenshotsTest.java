package timebox.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JSlider;
import javax.swing.JTable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.export.GifWriter;
import timebox.screen.VirtualScreen;
import timebox.ui.WindowDriver;

/**
 * Makes the pictures of the README and the manual from the real window. Only {@code ./mvnw -Pscreenshots test} runs
 * it. Each picture waits for what its page says that it shows.
 */
@Tag("screenshots")
@ExtendWith(VirtualScreen.class)
class ScreenshotsTest {
    private static final Path MANUAL = Path.of("../sandbox/docs/images");
    private static final int FRAMES_A_PICTURE = 6; // so the GIF has ten pictures a second

    @TempDir
    Path home;

    @Test
    void window() throws IOException {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            Camera camera = new Camera(user);
            user.pause();
            user.click("press-Steal apple");
            user.awaitText("Gardener.data", "progress");
            user.click("record");
            user.awaitText("mode", "Recording");
            holdStill(user);
            step(user, 100);
            user.click("walk");
            walkTo(user, "onEnterState is skipped");
            user.awaitText("Gardener.isRestoring", "true");
            user.key(KeyEvent.VK_0);
            awaitSave(user);
            camera.save(MANUAL.resolve("window.png"));
        }
    }

    @Test
    void fields() throws IOException {
        try (WindowDriver user = new WindowDriver(home, "pitfall-forgotten-timer")) {
            Camera camera = new Camera(user);
            user.click("tab-fields");
            user.click("demo-bug");
            user.find("go-on", JButton.class);
            user.click("fields-to-load");
            user.awaitText("fields-status", "The load at frame");
            JTable table = user.find("fields", JTable.class);
            user.robot().click(table, new Point(table.getWidth() - 10, table.getRowHeight() * 3 / 2));
            JComponent plot = user.find("field-plots", JComponent.class);
            user.await(
                    "the plot",
                    () -> String.valueOf(plot.getAccessibleContext().getAccessibleDescription())
                            .contains("240"));
            camera.save(MANUAL.resolve("fields.png"));
        }
    }

    @Test
    void presentation() throws IOException {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            Camera camera = new Camera(user);
            user.choose("lessons", "lesson-3-enter-and-restore");
            user.awaitText("slides", "1 / ");
            user.present(new Dimension(1366, 768));
            while (!user.text("hall-title").equals("Restoring pays nothing")) {
                user.key(KeyEvent.VK_PAGE_DOWN);
            }
            user.awaitText("take-difference", "first differ at frame");
            user.await("the cue to go", () -> !user.isShowing("cue"));
            camera.save(MANUAL.resolve("presentation.png"));
        }
    }

    @Test
    void takes() throws IOException {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            Camera camera = new Camera(user);
            user.pause();
            user.click("record");
            user.awaitText("mode", "Recording");
            holdStill(user);
            step(user, 40);
            user.click("save");
            user.click("press-Steal apple");
            step(user, 200);
            user.click("load");
            user.find("takes", JComponent.class);
            holdStill(user);
            step(user, 140);
            user.awaitText("take-difference", "first differ at frame");
            user.await("the cue to go", () -> !user.isShowing("cue"));
            user.key(KeyEvent.VK_ESCAPE);
            awaitSave(user);
            camera.save(MANUAL.resolve("takes.png"));
        }
    }

    /** The scene is stepped from picture to picture, so that the GIF is the same on a slow machine. */
    @Test
    void rewind() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (WindowDriver user = new WindowDriver(home, "falling");
                GifWriter gif = new GifWriter(bytes)) {
            Camera camera = new Camera(user);
            user.pause();
            gif.add(camera.take(), 0.6);
            user.click("record");
            user.awaitText("mode", "Recording");
            holdStill(user);
            film(user, camera, gif, 24);
            user.click("record");
            user.awaitText("mode", "Reproduce");
            gif.add(camera.take(), 0.8);
            for (int i = 0; i < 10; i++) {
                scrubBy(user, -12);
                gif.add(camera.take(), 0.15);
            }
            awaitSave(user);
            gif.add(camera.take(), 0.8);
            resumeAndHold(user);
            user.click("press-Toss");
            film(user, camera, gif, 15);
            gif.add(camera.take(), 2);
        }
        assertThat(bytes.size()).isLessThan(3_000_000);
        Files.createDirectories(MANUAL);
        Files.write(MANUAL.resolve("rewind.gif"), bytes.toByteArray());
    }

    private static void film(WindowDriver user, Camera camera, GifWriter gif, int pictures) throws IOException {
        for (int i = 0; i < pictures; i++) {
            step(user, FRAMES_A_PICTURE);
            gif.add(camera.take(), FRAMES_A_PICTURE / 60.0);
        }
    }

    /** Resumes in slow motion, so that few frames go by before the pause however busy the machine is. */
    private static void resumeAndHold(WindowDriver user) {
        user.choose("speed", "speed-0.1");
        user.click("resume");
        user.awaitText("mode", "Recording");
        holdStill(user);
        user.choose("speed", "speed-1.0");
        user.key(KeyEvent.VK_ESCAPE); // The message would cover the foot of the save.
    }

    private static void holdStill(WindowDriver user) {
        if (user.text("play-pause").equals("Pause")) {
            user.pause();
        }
    }

    private static void step(WindowDriver user, int frames) {
        long target = user.frame() + frames;
        JButton step = user.find("step", JButton.class);
        for (int i = 0; i < frames; i++) {
            execute(() -> step.doClick(0));
        }
        user.await("frame " + target, () -> user.frame() >= target);
    }

    private static void scrubBy(WindowDriver user, int frames) {
        long target = user.frame() + frames;
        JSlider slider = user.find("frames", JSlider.class);
        execute(() -> slider.setValue(slider.getValue() + frames));
        user.await("frame " + target, () -> user.frame() == target);
    }

    private static void awaitSave(WindowDriver user) {
        user.awaitText("save-json", "\"tick\": " + user.frame() + ",\n  \"options\"");
    }

    private static void walkTo(WindowDriver user, String caption) {
        user.awaitText("caption-heading", "step");
        while (!user.text("caption").contains(caption)) {
            String step = user.text("caption-heading");
            user.click("walk-next");
            user.await("the next step", () -> !user.text("caption-heading").equals(step));
        }
    }
}
