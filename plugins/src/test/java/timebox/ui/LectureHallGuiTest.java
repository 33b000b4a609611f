package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseWheelEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.text.JTextComponent;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.util.Platform;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.paint.Highlights;
import timebox.paint.Viewport;
import timebox.screen.VirtualScreen;
import timebox.session.SceneFiles;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class LectureHallGuiTest {
    @TempDir
    Path home;

    @Test
    void sidewaysScrollingPansAndDoesNotZoom() {
        try (WindowDriver user = new WindowDriver(home, "galton")) {
            Viewport before = GuiActionRunner.execute(() -> user.canvas().viewport());
            GuiActionRunner.execute(() -> user.canvas()
                    .dispatchEvent(new MouseWheelEvent(
                            user.canvas(),
                            MouseWheelEvent.MOUSE_WHEEL,
                            0,
                            KeyEvent.SHIFT_DOWN_MASK,
                            50,
                            50,
                            0,
                            false,
                            MouseWheelEvent.WHEEL_UNIT_SCROLL,
                            3,
                            1)));

            assertThat(GuiActionRunner.execute(() -> user.canvas().viewport())).isEqualTo(before.panned(-40, 0));
        }
    }

    @Test
    void themeTextSizeAndSceneAreRemembered() {
        int usual;
        try (WindowDriver user = new WindowDriver(home, "galton")) {
            usual = user.textSize();
            user.key(KeyEvent.VK_D, Platform.controlOrCommandKey());
            user.key(KeyEvent.VK_EQUALS, Platform.controlOrCommandKey());
            assertThat(user.textSize()).isEqualTo(usual + 1);
        }
        try (WindowDriver user = new WindowDriver(home, "")) {
            assertThat(user.text("scene")).contains("Galton");
            assertThat(FlatLaf.isLafDark()).isTrue();
            assertThat(user.textSize()).isEqualTo(usual + 1);
        }
    }

    @Test
    void rememberedPlaceThatIsOffScreenComesBackOnScreen() throws IOException {
        Files.writeString(
                home.resolve("window.properties"), "x=9000\ny=-4000\nwidth=5000\nheight=700\ntext=huge\nscene=gone\n");
        try (WindowDriver user = new WindowDriver(home, "", (Dimension) null)) {
            Rectangle screen = user.window().target().getGraphicsConfiguration().getBounds();
            assertThat(screen.contains(user.window().target().getBounds())).isTrue();
            assertThat(user.text("scene")).contains("Falling");
        }
    }

    @Test
    void smallLaptopKeepsHalfTheWidthForTheCanvasAndShowsFlagsRequestsAndTenLines() {
        try (WindowDriver user = new WindowDriver(home, "orchard", new Dimension(1280, 650))) {
            user.click("record");
            user.play(15);
            JTextArea json = user.find("save-json", JTextArea.class);
            user.await(
                    "the layout",
                    () -> Stream.of("Gardener.isRestoring", "pending")
                            .map(name -> user.find(name, JComponent.class))
                            .allMatch(part -> part.getVisibleRect().height == part.getHeight()));
            assertThat(user.canvas().getWidth()).isGreaterThanOrEqualTo(640);
            assertThat(execute(() -> json.getVisibleRect().height
                            / json.getFontMetrics(json.getFont()).getHeight()))
                    .isGreaterThanOrEqualTo(10);
        }
    }

    @Test
    void nothingIsCutShortOnASmallProjectorEvenWithLargeText() {
        try (WindowDriver user = new WindowDriver(home, "pitfall-hidden-pickup", new Dimension(1024, 768))) {
            user.awaitText("json-status", "Live save");
            user.awaitNothingCutShort();
            IntStream.range(0, 4).forEach(point -> user.key(KeyEvent.VK_EQUALS, Platform.controlOrCommandKey()));
            user.awaitNothingCutShort();

            user.choose("scene", "scene-pickups");
            user.find("press-Lay an egg", JButton.class);
            user.click("walk");
            user.awaitText("json-status", "being loaded");
            user.awaitNothingCutShort();

            user.click("close-caption");
            user.click("tab-cost");
            user.click("cost-record");
            user.awaitText("cost-summary", "frame");
            user.find("walk-last", JButton.class);
            user.awaitNothingCutShort();
        }
    }

    @Test
    void toolbarTakesASecondLineForALongTitleAndGivesItBack(@TempDir Path folder) throws IOException {
        SceneFiles.write(folder, "Long", "A title that is a good deal longer than any other", "");
        try (WindowDriver user = new WindowDriver(home, "gardener", new Dimension(900, 700), folder)) {

            JComponent audit = user.find("audit", JComponent.class);
            Container row = audit.getParent();
            user.await("one line", () -> row.getHeight() < 2 * audit.getHeight());
            user.choose("scene", "scene-long");
            user.await("two lines", () -> row.getHeight() > 2 * audit.getHeight());
            user.choose("scene", "scene-gardener");
            user.await("one line again", () -> row.getHeight() < 2 * audit.getHeight());
        }
    }

    @Test
    void columnThatTheUserMadeNarrowStaysSo() throws IOException {
        Files.writeString(home.resolve("window.properties"), "split.side=0.9\ntext=4\n");
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            assertThat(user.find("json-panel", JComponent.class).getWidth()).isLessThan(130);
        }
        assertThat(home.resolve("window.properties"))
                .content()
                .contains("split.side=0.9")
                .doesNotContain("split.controls");
    }

    @Test
    void clickerGoesThroughADemosCaptions() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.choose("speed", "speed-4.0");
            user.click("demo-mid-chase");
            user.find("go-on", JButton.class);
            while (!user.text("Gardener.hasBeenRestored").endsWith("true")) {
                assertThat(user.text("caption-heading")).startsWith("Demo");
                String caption = user.text("caption");
                user.key(KeyEvent.VK_PAGE_DOWN);
                user.await(
                        "the next pause",
                        () -> user.isShowing("go-on") && !user.text("caption").equals(caption));
            }
            assertThat(user.isShowing("walk-last")).isTrue();
        }
    }

    @Test
    void overlaysShowLiveAndOnAScrubbedFrame() {
        try (WindowDriver user = new WindowDriver(home, "falling")) {
            IntStream.of(KeyEvent.VK_1, KeyEvent.VK_2, KeyEvent.VK_3).forEach(user::key);
            BooleanSupplier allThree = () -> {
                Highlights marks = user.canvas().marks();
                return marks.previous() != null
                        && !marks.contacts().isEmpty()
                        && !marks.trails().isEmpty();
            };
            user.await("the overlays", allThree);
            user.play(20);
            user.click("rewind");
            user.awaitText("mode", "Reproduce");
            user.key(KeyEvent.VK_LEFT);
            user.await("the overlays of a recorded frame", allThree);
        }
    }

    @Test
    void everyControlHasANameToSpeakAndNoTwoCommandsShareAShortcut() {
        try (WindowDriver user = new WindowDriver(home, "pickups")) {
            user.click("record");
            user.awaitText("mode", "Recording");
            assertThat(execute(() -> WindowDriver.descendants(user.window().target())
                            .filter(part -> part instanceof AbstractButton
                                    || part instanceof JSlider
                                    || part instanceof JSpinner
                                    || part instanceof JList<?>
                                    || (part instanceof JTextComponent && part.isFocusable()))
                            .filter(part ->
                                    part.getClass().getName().matches("(javax\\.swing\\.J|timebox\\.|org\\.fife).*"))
                            .filter(part -> Objects.toString(
                                            part.getAccessibleContext().getAccessibleName(), "")
                                    .isBlank())
                            .toList()))
                    .isEmpty();

            user.key(KeyEvent.VK_F1);
            JComponent list = user.find("shortcuts", JComponent.class);
            List<String> texts = execute(() -> WindowDriver.descendants(list)
                    .filter(JLabel.class::isInstance)
                    .map(label -> ((JLabel) label).getText())
                    .toList());
            assertThat(texts).contains("Record or stop", "Ctrl+R", "Next event").doesNotHaveDuplicates();
            assertThat(texts).containsSubsequence("FILE", "Quit", "TIME", "[", "Slower", "VIEW", "Wheel");
            user.answer("OK");
        }
    }
}
