package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.frame.Picture;
import timebox.paint.Viewport;
import timebox.screen.VirtualScreen;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class GameGuiTest {
    @TempDir
    Path home;

    @Test
    void leftButtonAndDigitsAreTheScenesAndTheRightButtonIsNot() {
        try (WindowDriver user = new WindowDriver(home, "picnic")) {
            user.robot().click(user.canvas(), pixel(user, 3, 0), MouseButton.RIGHT_BUTTON, 1);
            user.robot().click(user.canvas(), pixel(user, -3, -1), MouseButton.LEFT_BUTTON, 1);
            user.awaitText("countdowns", "reload: hen#1 ");
            user.key(KeyEvent.VK_2);
            user.awaitText("save-json", "ROBOT");

            Picture picture = execute(() -> user.canvas().picture());
            assertThat(picture.x(picture.indexOf("hen#1"))).isBetween(-3.2f, -2.8f);
        }
    }

    @Test
    void changeOfLevelIsWalkedThroughAsALoadIs() throws IOException {
        Path scene = Files.writeString(home.resolve("Doors.java"), """
                import timebox.api.*;
                public class Doors implements ScenePlugin {
                    public String id() { return "doors"; }
                    public String title() { return "Doors"; }
                    public void build(Stage stage) {
                        stage.level("hall", () -> {
                            SaveParticipant guard = stage.saves().register("guard", int.class, () -> 0, n -> {});
                            stage.items().requestPickup(guard, "gem", gem -> {});
                            stage.key(Key.SHIFT, "Leave").onRelease(() -> stage.enterLevel("attic"));
                        });
                        stage.level("attic", () -> {});
                    }
                }
                """);
        try (WindowDriver user = new WindowDriver(home, scene.toString())) {
            user.robot().pressKey(KeyEvent.VK_SHIFT);
            user.awaitText("save-json", "SHIFT");
            user.robot().releaseKey(KeyEvent.VK_SHIFT);
            user.awaitText("dropped-in-level", "hall: guard → gem");

            user.menu("walk-levels");
            user.awaitText("caption", "The level hall is left");
            assertThat(user.text("pending")).contains("guard → gem");
            user.click("walk-next");
            user.awaitText("caption", "is dropped, because the level hall is left");
        }
    }

    private static Point pixel(WindowDriver user, double x, double y) {
        Viewport view = execute(() -> user.canvas().viewport());
        return new Point((int) Math.round(view.pixelX(x)), (int) Math.round(view.pixelY(y)));
    }
}
