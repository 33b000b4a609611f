package timebox.course;

import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.swing.JFrame;
import javax.swing.JRootPane;
import timebox.ui.WindowDriver;

/** Takes pictures of the real window, by having it paint itself into an image. */
final class Camera {
    private final WindowDriver user;
    private final JRootPane root;

    Camera(WindowDriver user) {
        this.user = user;
        root = execute(((JFrame) user.window().target())::getRootPane);
    }

    BufferedImage take() {
        user.robot().moveMouse(root, root.getWidth() / 2, 4); // onto the empty menu bar, where it lights nothing up
        user.robot().waitForIdle();
        return execute(() -> {
            root.validate();
            BufferedImage image = new BufferedImage(root.getWidth(), root.getHeight(), BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = image.createGraphics();
            root.paint(graphics);
            graphics.dispose();
            return image;
        });
    }

    void save(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        ImageIO.write(take(), "png", file.toFile());
    }
}
