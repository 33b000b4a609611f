package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Point;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.frame.Picture;
import timebox.screen.VirtualScreen;
import timebox.session.SceneFiles;

/** The plots and the two labs, on a ball that is thrown sideways. */
@Tag("gui")
@ExtendWith(VirtualScreen.class)
class LabsGuiTest {
    private static final String THROW = "Entity ball = stage.circle(\"ball\", 1).add();"
            + " stage.world().setGravity(new org.jbox2d.common.Vec2());"
            + " ball.body().setLinearVelocity(new org.jbox2d.common.Vec2(2, 0));"
            + " stage.watch(\"tick\", stage::tick); stage.watch(\"odd\", () -> Double.NaN);";

    @TempDir
    Path home;

    @TempDir
    Path folder;

    @Test
    void plotGrowsWithTheRecordingAndAClickSeeks() throws IOException {
        try (WindowDriver user = thrower()) {
            user.click("tab-plots");
            user.click("plots-record");
            JComponent plot = user.find("plot", JComponent.class);
            long first = user.frame();
            user.play(90);
            user.await("the plot to follow", () -> Long.parseLong(user.text("plot-value-tick")) >= first + 90);
            user.click("plot-odd");
            user.await(
                    "one line", () -> "tick".equals(plot.getAccessibleContext().getAccessibleDescription()));

            user.robot().click(plot, new Point(plot.getWidth() / 2, plot.getHeight() / 2));
            user.awaitText("mode", "Reproduce");
            long last = Long.parseLong(user.text("timeline-status").replaceAll(".* of (\\d+).*", "$1"));
            user.await("the cursor to go back", () -> user.frame() < last - 10);
            assertThat(user.frame()).isGreaterThan(first);
            assertThat(user.text("plot-value-tick")).isEqualTo(Long.toString(user.frame()));

            user.click("tab-cost");
            user.awaitText("cost-summary", " frames: ");
            assertThat(user.text("cost-maps-each")).isEqualTo("100.00 B");
            assertThat(user.text("cost-total")).endsWith("kB");
        }
    }

    @Test
    void posesAloneStrayAndTheExactSaveDoesNot() throws IOException {
        try (WindowDriver user = thrower()) {
            user.click("record");
            user.awaitText("mode", "Recording");
            user.play(5);
            user.click("record");
            user.awaitText("mode", "Reproduce");
            user.click("tab-lab");
            user.click("lab-run");
            user.awaitText("lab-poses-figures", "strays 20 m"); // 2 m/s for ten seconds
            assertThat(user.text("lab-everything-figures")).startsWith("never strays");
            user.await("the ball to lag", () -> gap(user) > 0.5);

            user.click("lab-everything");
            user.await("the exact run", user.find("lab-everything", AbstractButton.class)::isSelected);
            user.play(10);
            assertThat(execute(() -> gap(user))).isZero();

            user.click("lab-again");
            user.click("reset");
            user.awaitText("mode", "not recording");
            user.await(
                    "no run to be chosen",
                    () -> !user.find("lab-everything", AbstractButton.class).isSelected());
            user.choose("scene", "scene-gardener");
            AbstractButton tab = user.find("tab-lab", AbstractButton.class);
            user.await("the drawer to close", () -> !tab.isSelected());
            user.click("tab-lab");
            user.awaitText("lab-help", "Pick a frame");
        }
    }

    @Test
    void roundingNoiseIsPlottedAsZeroAndTheNewestBookmarkHasItsName() throws IOException {
        Path file = SceneFiles.write(folder, "Still", "stage.watch(\"noise\", () -> 1e-5);");
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.click("record");
            user.awaitText("mode", "Recording");
            user.play(20);
            user.click("record");
            user.awaitText("mode", "Reproduce");
            user.click("tab-plots");
            JComponent plot = user.find("plot", JComponent.class);
            user.await("a line near the foot", () -> {
                user.window().target().validate();
                BufferedImage image = paint(plot);
                return colours(image.getSubimage(0, image.getHeight() / 2, image.getWidth(), image.getHeight() / 2))
                        .contains(0xff0072b2);
            });

            user.menu("bookmark");
            user.enter("the very last frame");
            JComponent lanes = user.find("lanes", JComponent.class);
            user.await(
                    "words before the mark",
                    () -> lanes.getHeight() > 0
                            && colours(paint(lanes).getSubimage(lanes.getWidth() - 70, 0, 30, lanes.getHeight()))
                                            .size()
                                    > 1);
        }
    }

    private static BufferedImage paint(JComponent part) {
        BufferedImage image = new BufferedImage(part.getWidth(), part.getHeight(), BufferedImage.TYPE_INT_RGB);
        part.paint(image.createGraphics());
        return image;
    }

    private static Set<Integer> colours(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .boxed()
                .collect(Collectors.toSet());
    }

    private static double gap(WindowDriver user) {
        Picture ghost = user.canvas().marks().ghost();
        return ghost == null ? Double.NaN : ghost.x(0) - user.canvas().picture().x(0);
    }

    private WindowDriver thrower() throws IOException {
        return new WindowDriver(home, SceneFiles.write(folder, "Throw", THROW).toString());
    }
}
