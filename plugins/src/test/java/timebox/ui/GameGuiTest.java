package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Point;
import java.awt.event.KeyEvent;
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

    private static Point pixel(WindowDriver user, double x, double y) {
        Viewport view = execute(() -> user.canvas().viewport());
        return new Point((int) Math.round(view.pixelX(x)), (int) Math.round(view.pixelY(y)));
    }
}
