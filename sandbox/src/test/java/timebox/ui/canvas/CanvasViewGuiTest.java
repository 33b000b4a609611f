package timebox.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import javax.swing.JToolTip;
import javax.swing.plaf.basic.BasicHTML;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.FailOnThreadViolationRepaintManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import timebox.frame.Look;
import timebox.frame.Picture;
import timebox.paint.Pictures;
import timebox.paint.Viewport;
import timebox.screen.VirtualScreen;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class CanvasViewGuiTest implements CanvasListener {
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private Robot robot;
    private CanvasView canvas;

    @BeforeEach
    void open() {
        FailOnThreadViolationRepaintManager.install();
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(5);
        robot.showWindow(execute(() -> {
            FlatLightLaf.setup();
            canvas = new CanvasView(this, () -> new CanvasRoom("", 0), heard::add);
            canvas.show(picture(0), 0);
            canvas.setDraggable(true);
            JFrame frame = new JFrame();
            frame.add(canvas);
            return frame;
        }));
    }

    @AfterEach
    void close() {
        robot.cleanUp();
    }

    @Test
    void clickSelectsWithoutGrabbing() {
        robot.click(canvas, pixel(2, 1));
        robot.click(canvas, pixel(-4, 3));
        assertThat(heard).containsExactly("select <html>crate", "select null");
    }

    @Test
    void dragOfADynamicBodyIsReportedInMetres() {
        drag(MouseButton.LEFT_BUTTON, pixel(2, 1), pixel(-3, 2));
        assertThat(heard)
                .startsWith("select <html>crate", "grab <html>crate 2 1")
                .endsWith("drag -3 2", "release");
    }

    @Test
    void heldBodyIsReleasedOnceWhenDraggingIsTurnedOff() {
        robot.pressMouse(canvas, pixel(2, 1));
        robot.moveMouse(canvas, pixel(0, 0));
        robot.waitForIdle();
        execute(() -> canvas.setDraggable(false));
        robot.moveMouse(canvas, pixel(-1, 0));
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
        assertThat(heard).endsWith("drag 0 0", "release").containsOnlyOnce("release");
    }

    @Test
    void followsTheCameraUntilPannedAndAgainAfterFit() {
        Point middle = pixel(0, 0);
        execute(() -> canvas.show(picture(3), 1));
        assertThat(pixel(3, 0)).isEqualTo(middle);
        Point target = pixel(4, 3);
        drag(MouseButton.RIGHT_BUTTON, pixel(2, 1), target);
        execute(() -> canvas.show(picture(5), 2));
        assertThat(pixel(2, 1)).isEqualTo(target);
        assertThat(heard).isEmpty();
        execute(canvas::fit);
        assertThat(pixel(5, 0)).isEqualTo(middle);
    }

    @Test
    void wheelZoomsAboutThePointer() {
        Point at = pixel(4, 2);
        int metre = pixel(5, 2).x - at.x;
        execute(() -> canvas.dispatchEvent(new MouseWheelEvent(
                canvas, MouseEvent.MOUSE_WHEEL, 0, 0, at.x, at.y, 0, false, MouseWheelEvent.WHEEL_UNIT_SCROLL, 3, -5)));
        assertThat(pixel(4, 2)).isEqualTo(at);
        assertThat(pixel(5, 2).x - at.x).isGreaterThan(metre * 3 / 2);
    }

    @Test
    void tooltipShowsHtmlAsText() {
        Point at = pixel(2, 1);
        JToolTip tip = execute(canvas::createToolTip);
        execute(() -> tip.setTipText(
                canvas.getToolTipText(new MouseEvent(canvas, MouseEvent.MOUSE_MOVED, 0, 0, at.x, at.y, 0, false))));
        assertThat(tip.getTipText()).isEqualTo("<html>crate");
        assertThat(tip.getClientProperty(BasicHTML.propertyKey)).isNull();
    }

    @Test
    void isPaintedAtTheDensityOfA200PercentDisplay() {
        BufferedImage image = new BufferedImage(1280, 800, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(2, 2);
        execute(() -> canvas.paint(graphics));
        Point edge = pixel(1, 1);
        long unevenPairs = IntStream.range(edge.x - 3, edge.x + 4)
                .filter(x -> image.getRGB(2 * x, 2 * edge.y) != image.getRGB(2 * x + 1, 2 * edge.y))
                .count();
        assertThat(unevenPairs).as("pixels that are not merely doubled").isPositive();
        assertThat(image.getRGB(2 * pixel(2, 1).x, 2 * edge.y)).isEqualTo(0xffff0000);
    }

    @Override
    public void select(String id) {
        heard.add("select " + id);
    }

    @Override
    public void grab(String id, float x, float y) {
        heard.add("grab " + id + " " + Math.round(x) + " " + Math.round(y));
    }

    @Override
    public void dragTo(float x, float y) {
        heard.add("drag " + Math.round(x) + " " + Math.round(y));
    }

    @Override
    public void release() {
        heard.add("release");
    }

    private static Picture picture(float cameraX) {
        return new Pictures()
                .add("<html>crate", Pictures.box(2, 2), Look.PLAIN.withColor("#ff0000"), 2, 1)
                .camera(cameraX, 0, 16, 10)
                .build();
    }

    private void drag(MouseButton button, Point from, Point to) {
        robot.pressMouse(canvas, from, button);
        robot.moveMouse(canvas, to);
        robot.releaseMouse(button);
        robot.waitForIdle();
    }

    private Point pixel(double x, double y) {
        Viewport view = execute(canvas::viewport);
        return new Point((int) Math.round(view.pixelX(x)), (int) Math.round(view.pixelY(y)));
    }
}
