package timebox.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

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
import javax.swing.JTextArea;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.catalog.Starter;
import timebox.export.GifWriter;
import timebox.screen.VirtualScreen;
import timebox.ui.WindowDriver;

/**
 * Makes the pictures of the README and the course from the real window. Only {@code ./mvnw -Pscreenshots test} runs
 * it. Each picture waits for what its page says that it shows.
 */
@Tag("screenshots")
@ExtendWith(VirtualScreen.class)
class ScreenshotsTest {
    private static final Path MANUAL = Path.of("../sandbox/docs/images");
    private static final Path COURSE = Path.of("../tutorials/images");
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

    @Test
    void ghost() throws IOException {
        try (WindowDriver user = new WindowDriver(home, "falling")) {
            Camera camera = new Camera(user);
            user.click("record");
            user.awaitText("mode", "Recording");
            user.play(420);
            user.click("record");
            user.awaitText("mode", "Reproduce");
            scrubBy(user, -240);
            awaitSave(user);
            camera.save(COURSE.resolve("scrub.png"));
            resumeAndHold(user);
            user.click("press-Toss");
            step(user, 30);
            awaitSave(user);
            camera.save(COURSE.resolve("ghost.png"));
        }
    }

    @Test
    void hopper() throws IOException {
        try (WindowDriver user = new WindowDriver(home, "../tutorials/scenes/Hopper.java")) {
            Camera camera = new Camera(user);
            for (int i = 0; i < 3; i++) {
                user.click("press-Drop");
                user.play(50);
            }
            user.pause();
            user.click("save");
            user.awaitText("message", "saved");
            user.click("load");
            user.awaitText("message", "oaded");
            holdStill(user);
            awaitSave(user);
            camera.save(COURSE.resolve("hopper.png"));
        }
    }

    @Test
    void rewardTwice() throws IOException {
        showTheBug("pitfall-reward-twice", "reward-twice.png");
    }

    @Test
    void lostItem() throws IOException {
        showTheBug("pitfall-lost-item", "lost-item.png");
    }

    @Test
    void pendingRequest() throws IOException {
        try (WindowDriver user = new WindowDriver(home, "pickups")) {
            Camera camera = new Camera(user);
            user.click("press-Robot: fetch");
            user.awaitText("pickups", "apple: held by robot");
            user.click("walk");
            walkTo(user, "The request is queued");
            user.awaitText("pending", "robot → apple");
            awaitSave(user);
            camera.save(COURSE.resolve("pending.png"));
        }
    }

    @Test
    void oldAndDamagedSaves() throws IOException {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            Camera camera = new Camera(user);
            user.pause();
            user.choose("menu-File", "menu-Open an example");
            user.click("example-gardener-v1.json");
            user.awaitText("message", "version 1");
            holdStill(user);
            user.awaitText("save-json", "\"Chase\"");
            camera.save(COURSE.resolve("old-save.png"));

            user.click("dismiss");
            String save = user.text("save-json");
            JTextArea json = user.find("save-json", JTextArea.class);
            user.click("json-edit");
            execute(() -> json.setText(save.replace("\"Chase\"", "\"Pursue\"")));
            user.click("json-apply");
            user.awaitText("json-notice", "Nothing was loaded");
            camera.save(COURSE.resolve("damaged-save.png"));
        }
    }

    @Test
    void audit(@TempDir Path folder) throws IOException {
        Path file = Starter.write(folder, "MyScene");
        Files.writeString(file, Files.readString(file).replace("Json.write(new Saved(ticks))", "\"\""));
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            Camera camera = new Camera(user);
            user.click("press-Ride");
            user.play(60);
            user.pause();
            user.click("audit");
            user.awaitText("audit-verdict", "Failed");
            user.awaitText("finding-0-kind", "MyScene.Riding.ticks");
            camera.save(COURSE.resolve("audit.png"));
        }
    }

    private void showTheBug(String scene, String picture) throws IOException {
        try (WindowDriver user = new WindowDriver(home, scene)) {
            Camera camera = new Camera(user);
            user.click("demo-bug");
            user.find("go-on", JButton.class);
            awaitSave(user);
            camera.save(COURSE.resolve(picture));
        }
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
        user.awaitText("caption-heading", "STEP");
        while (!user.text("caption").contains(caption)) {
            String step = user.text("caption-heading");
            user.click("walk-next");
            user.await("the next step", () -> !user.text("caption-heading").equals(step));
        }
    }
}
