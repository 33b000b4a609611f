package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.frame.Picture;
import timebox.save.SaveDocument;
import timebox.save.Slots;
import timebox.screen.VirtualScreen;
import timebox.session.SceneFiles;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class LoadGuiTest {
    @TempDir
    Path home;

    @Test
    void walkShowsIsRestoringGoOnAndOffWithNoSecondShout() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.pause();
            user.click("press-Steal apple");
            user.click("step");
            user.click("walk");
            user.awaitText("caption-heading", "step 1 of");
            assertThat(user.text("Gardener.isRestoring")).isEqualTo("isRestoring: false");

            walkTo(user, "isRestoring is true");
            assertThat(user.text("Gardener.isRestoring")).isEqualTo("isRestoring: true");
            assertThat(user.text("Gardener.hasBeenRestored")).isEqualTo("hasBeenRestored: false");
            walkTo(user, "onEnterState is skipped");
            walkTo(user, "Chase.onRestoreState gets {\"progress\":");
            assertThat(user.text("Gardener.isRestoring")).isEqualTo("isRestoring: true");
            walkTo(user, "isRestoring is false again");
            assertThat(user.text("Gardener.isRestoring")).isEqualTo("isRestoring: false");
            assertThat(user.text("Gardener.hasBeenRestored")).isEqualTo("hasBeenRestored: true");

            user.click("walk-back");
            assertThat(user.text("Gardener.isRestoring")).isEqualTo("isRestoring: true");
            walkTo(user, "The load is done");
            assertThat(execute(() -> user.canvas().picture().overlay().popups()))
                    .isEmpty();
            user.click("go-on");
            user.play(3);
            assertThat(user.isShowing("caption")).isFalse();
        }
    }

    @Test
    void walkShowsARequestPendingAndThenGoneAndTheItemComeBack() {
        try (WindowDriver user = new WindowDriver(home, "pickups")) {
            fetchTheApple(user);
            user.click("walk");
            walkTo(user, "The request is queued");
            assertThat(user.text("pending")).startsWith("robot → apple");
            assertThat(isVisible(user, "apple")).isFalse();
            walkTo(user, "The pickup apple registers");
            assertThat(user.text("pending")).startsWith("robot → apple");
            walkTo(user, "The request is fulfilled");
            assertThat(user.text("pending")).isEqualTo("none");
            assertThat(user.text("pickups")).contains("apple: held by robot");
            assertThat(isVisible(user, "apple")).isTrue();
        }
    }

    @Test
    void withheldPickupsWaitToBeLetInAndAChangeOfSceneShowsWhatItDropped() {
        try (WindowDriver user = new WindowDriver(home, "pickups")) {
            fetchTheApple(user);
            user.click("save");
            user.click("slots");
            user.choose("menu-Load order", "order-never");
            assertThat(user.text("order")).isEqualTo("Pickups are withheld");
            user.click("load");
            user.awaitText("pending", "robot → apple");
            user.click("let-in");
            user.awaitText("pickups", "apple: held by robot");
            assertThat(user.text("pending")).isEqualTo("none");

            user.click("walk-last");
            walkTo(user, "apple is withheld");
            user.choose("scene", "scene-gardener");
            user.awaitText("dropped", "robot → apple, never called");
        }
    }

    @Test
    void editIsRefusedOnItsLineAndThenApplied() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.pause();
            user.click("Gardener.Chase");
            user.awaitText("save-json", "\"state\": \"Chase\"");
            String saved = user.text("save-json");
            float before = gardenerX(user);
            JTextArea json = user.find("save-json", JTextArea.class);

            user.click("json-edit");
            execute(() -> json.setText(saved.replace("\"Chase\"", "\"Chace\"")));
            user.click("json-apply");
            long line = saved.substring(0, saved.indexOf("\"Chase\"")).lines().count();
            user.awaitText("json-notice", "Line " + line + ": participants.GardenerStateMachine.state is \"Chace\"");
            assertThat(user.text("json-notice")).contains("Did you mean \"Chase\"? Nothing was loaded.");
            assertThat(user.text("Gardener.hasBeenRestored")).endsWith("false");

            execute(() -> json.setText(saved.replaceAll("\"progress\": [^,]*", "\"progress\": 0.75")));
            user.click("json-apply");
            user.awaitText("Gardener.data", "0.75");
            assertThat(gardenerX(user)).isGreaterThan(before + 3);
        }
    }

    @Test
    void namedSlotAsksBeforeAnOverwriteAndComparesAndLoads() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.pause();
            long saved = user.frame();
            user.menu("save-slot");
            user.enter("../idle");
            user.awaitText("message", "saved to the slot");
            user.click("press-Steal apple");
            user.await("the press", () -> user.frame() > saved);
            user.menu("save-slot");
            user.enter("../idle");
            user.answer("Cancel");
            assertThat(new Slots(home.resolve("saves")).list())
                    .extracting(Slots.Slot::scene, Slots.Slot::tick)
                    .containsExactly(Tuple.tuple("gardener", saved));

            user.choose("compare", "compare-../idle");
            user.awaitText("json-differences", "../idle");
            user.choose("slots", "slot-../idle");
            user.await("the load", () -> user.frame() == saved);
            assertThat(user.text("Gardener.hasBeenRestored")).endsWith("true");
        }
    }

    @Test
    void damagedFileLeavesTheRunAndADroppedSaveLoads(@TempDir Path folder) throws IOException {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.pause();
            long saved = user.frame();
            Path file = folder.resolve("my save.json");
            user.menu("save-as");
            user.chooseFile(file);
            user.awaitText("message", "saved to my save.json");
            user.choose("scene", "scene-galton");
            user.awaitText("scene", "Galton");

            Path cut = Files.writeString(
                    folder.resolve("cut.json"), Files.readString(file).substring(0, 90));
            user.menu("open");
            user.chooseFile(cut);
            user.awaitText("message", "cut.json, line");
            user.play(2);
            assertThat(user.text("scene")).contains("Galton");
            user.pause();

            drop(user, file);
            user.awaitText("scene", "gardener");
            assertThat(user.frame()).isEqualTo(saved);
            user.choose("menu-File", "menu-Recent files");
            assertThat(user.find("recent-my save.json", JMenuItem.class).isEnabled())
                    .isTrue();
        }
    }

    @Test
    void recordingKeepsItsBookmarksAndScrubsWithoutItsScene(@TempDir Path folder) throws IOException {
        Path scene = SceneFiles.write(
                folder,
                "Drop",
                "stage.circle(\"ball\", 1).add(); stage.machine(\"Lamp\").addState(\"Lit\", new State() {});");
        Path file = folder.resolve("drop.timebox");
        try (WindowDriver user = new WindowDriver(home, scene.toString())) {
            user.play(20);
            user.click("rewind");
            user.awaitText("mode", "Reproduce");
            user.key(KeyEvent.VK_HOME);
            user.key(KeyEvent.VK_RIGHT);
            user.menu("bookmark");
            user.enter("early");
            user.menu("save-recording");
            user.chooseFile(file);
            user.awaitText("message", "saved as");

            user.menu("export-csv");
            user.answer("Export…");
            user.chooseFile(folder.resolve("tracks"));
            user.awaitText("message", "Exported");
            assertThat(folder.resolve("tracks.csv")).content().contains("ball");
        }
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.awaitText("message", "can be scrubbed but not resumed. It needs the scene \"drop\"");
            user.awaitText("mode", "Reproduce");
            float fallen = execute(() -> user.canvas().picture().y(0));
            user.choose("menu-Time", "menu-Go to a bookmark");
            user.click("bookmark-early");
            user.await("the bookmark", () -> user.frame() == 1);
            assertThat(execute(() -> user.canvas().picture().y(0))).isGreaterThan(fallen);
            assertThat(user.isShowing("Lamp.Lit")).isTrue();
            user.awaitText("json-status", "Preview");
            user.click("resume");
            user.awaitText("message", "Error: drop.timebox can be scrubbed but not resumed");
        }
    }

    @Test
    void saveToAFileIsOfTheMomentOfAskingThoughTheScenePlaysOn(@TempDir Path folder) {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.menu("save-as");
            user.await(
                    "the file chooser",
                    () -> Arrays.stream(Window.getWindows())
                            .anyMatch(window -> window instanceof JDialog && window.isShowing()));
            user.play(30);
            long answered = user.frame();
            user.chooseFile(folder.resolve("early.json"));
            user.awaitText("message", "saved to early.json");
            assertThat(SaveDocument.read(folder.resolve("early.json")).save().tick())
                    .isLessThan(answered - 10);
        }
    }

    @Test
    void editIsNotLostToAChangeOfSceneWithoutAQuestion() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.click("json-edit");
            user.choose("scene", "scene-galton");
            user.answer("Cancel");
            assertThat(user.isShowing("json-apply")).isTrue();
            user.choose("scene", "scene-galton");
            user.answer("Discard");
            user.awaitText("save-json", "galton");
        }
    }

    @Test
    void quitThatComesTwiceAsOnAMacAsksOnce() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            Window window = user.window().target();
            Runnable quit = () -> SwingUtilities.invokeLater(
                    () -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));
            user.click("json-edit");
            quit.run();
            quit.run();
            user.dialog();
            user.robot().waitForIdle();
            assertThat(window.getOwnedWindows())
                    .filteredOn(owned -> owned instanceof JDialog && owned.isShowing())
                    .hasSize(1);
            user.answer("Cancel");
            quit.run();
            user.answer("Discard");
            user.await("the window to close", () -> !window.isDisplayable());
        }
    }

    @Test
    void spaceAfterAnEditPlaysAndDoesNotBeginAnother() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            for (String ending : List.of("json-cancel", "json-apply")) {
                user.click("json-edit");
                user.awaitText("play-pause", "Play");
                user.click(ending);
                user.await("the canvas to have the focus", user.canvas()::isFocusOwner);
                user.key(KeyEvent.VK_SPACE);
                user.awaitText("play-pause", "Pause");
            }
        }
    }

    private static void fetchTheApple(WindowDriver user) {
        user.choose("speed", "speed-4.0");
        user.click("press-Robot: fetch");
        user.awaitText("pickups", "apple: held by robot");
    }

    private static void walkTo(WindowDriver user, String caption) {
        user.awaitText("caption-heading", "step");
        while (!user.text("caption").contains(caption)) {
            assertThat(user.isShowing("walk-next"))
                    .as("a step that says \"%s\"", caption)
                    .isTrue();
            String step = user.text("caption-heading");
            user.click("walk-next");
            user.await("the next step", () -> !user.text("caption-heading").equals(step));
        }
    }

    private static boolean isVisible(WindowDriver user, String id) {
        Picture picture = execute(() -> user.canvas().picture());
        return picture.figures().get(picture.indexOf(id)).look().visible();
    }

    private static float gardenerX(WindowDriver user) {
        Picture picture = execute(() -> user.canvas().picture());
        return picture.x(picture.indexOf("gardener"));
    }

    /** The test's screen has no drag and drop, so this hands the window what a drop would. */
    private static void drop(WindowDriver user, Path file) {
        JFrame frame = (JFrame) user.window().target();
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return DataFlavor.javaFileListFlavor.equals(flavor);
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(file.toFile());
            }
        };
        assertThat(execute(
                        () -> frame.getTransferHandler().importData(new TransferHandler.TransferSupport(frame, files))))
                .isTrue();
    }
}
