package timebox.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import timebox.cli.Cli;

/** Opens exported pages in Chromium, and uses them as a reader would. */
class WebPageBrowserTest {
    /** A green ball bounces in a view that is 16 m by 9 m around the origin. */
    private static final String BALL = """
            import timebox.api.*;
            public class Ball implements ScenePlugin {
                public String id() { return "ball"; }
                public String title() { return "Ball"; }
                public void build(Stage stage) {
                    stage.box("floor", 16, 1).at(0, -3).fixed().add();
                    stage.circle("ball", 0.5f).at(-6, 3).velocity(4, 0).restitution(0.7f).color("#00ff00").add();
                    stage.camera(0, 0, 16, 9);
                }
            }""";

    /** Returns the middle of the box around the canvas's green pixels, in metres. */
    private static final String FIND_THE_BALL = """
            const canvas = document.querySelector('canvas');
            const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
            copy.drawImage(canvas, 0, 0);
            const { data, width, height } = copy.getImageData(0, 0, canvas.width, canvas.height);
            const xs = [], ys = [];
            for (let i = 0; i < width * height; i++) {
                if (data[4 * i] < 40 && data[4 * i + 1] > 215 && data[4 * i + 2] < 40) {
                    xs.push(i % width + 0.5);
                    ys.push(Math.floor(i / width) + 0.5);
                }
            }
            const middle = (all) => (Math.min(...all) + Math.max(...all)) / 2;
            const zoom = Math.min(width / 16, height / 9);
            return [(middle(xs) - width / 2) / zoom, (height / 2 - middle(ys)) / zoom];""";

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBrowser() {
        browser = Browser.start();
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void pageMadeNoErrorAndAskedForNothing() {
        assertThat(browser.console()).isEmpty();
    }

    @Test
    void scrubbingMovesTheBodiesToTheirRecordedPlaces() throws IOException {
        Path recording = folder.resolve("ball.timebox");
        Path table = folder.resolve("ball.csv");
        timebox("run", write("Ball.java", BALL), "--ticks", 180, "--record", recording);
        timebox("export", recording, "--out", table);
        List<String[]> rows = Files.readAllLines(table).stream()
                .map(row -> row.split(","))
                .filter(cells -> cells[3].equals("ball"))
                .toList();
        browser.open(export(recording));
        for (int tick : new int[] {180, 0, 61, 140, 30}) {
            browser.scrubTo(tick);
            List<?> seen = (List<?>) browser.run(FIND_THE_BALL);
            for (int axis = 0; axis < 2; axis++) {
                assertThat(((Number) seen.get(axis)).doubleValue())
                        .as("axis %d at tick %d", axis, tick)
                        .isCloseTo(Double.parseDouble(rows.get(tick)[5 + axis]), within(0.03));
            }
        }
    }

    @Test
    void loadShowsItsCaptionCueGhostFlagsAndSave() throws IOException {
        Path script = write(
                "s.txt",
                "set saved=false\npress Steal apple\nplay 120\nsave\nplay 30\nload\nsay Where is he?\nplay 30");
        browser.open(export("gardener", "--script", script));
        assertThat(browser.findAll(".stops button"))
                .extracting(WebElement::getText)
                .containsExactly("Saved at 2.0 s", "Loaded at 2.5 s");
        browser.find(".stops .save").click();
        assertThat(browser.text(".states [aria-current]")).isEqualTo("Chase");
        assertThat(browser.text(".save pre")).contains("\"scene\": \"gardener\"", "\"tick\": 120");
        assertThat(browser.find(".ghost-label").isDisplayed()).isFalse();
        browser.find(".stops .load").click();
        assertThat(browser.text(".time")).isEqualTo("2.5 s, tick 120");
        assertThat(browser.text(".caption")).isEqualTo("Where is he?");
        assertThat(browser.text(".cue")).contains("Loaded");
        assertThat(browser.text(".states [aria-current]")).isEqualTo("Idle");
        assertThat(browser.text(".machine .differs")).isEqualTo("ghost: Chase");
        String picture = "return document.querySelector('canvas').toDataURL()";
        Object withGhost = browser.run(picture);
        browser.find(".ghost-label input").click();
        assertThat(withGhost.equals(browser.run(picture)))
                .as("the same picture with no ghost")
                .isFalse();

        browser.open(export("gardener", "--demo", "mid-chase"));
        browser.find(".stops .load").click();
        browser.find(".load-steps summary").click();
        assertThat(browser.findAll(".load-steps button").stream().map(step -> {
                    step.click();
                    return browser.text(".status");
                }))
                .anyMatch(status -> status.contains("isRestoring: true"));
    }

    @Test
    void worksByKeyboardInASandboxedIframeAsNarrowAsAPhone() throws IOException {
        Path page = export("gardener", "--ticks", 30);
        browser.open(write(
                "course.html",
                "<iframe sandbox='allow-scripts' width='320' height='640' src='" + page.getFileName() + "'></iframe>"));
        browser.driver.switchTo().frame(0);
        WebElement slider = browser.find(".timeline input");
        slider.sendKeys(Keys.END, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        assertThat(browser.text(".time")).endsWith("tick 28");
        slider.sendKeys(Keys.SPACE);
        browser.find(".play[aria-label='Play again']");
        assertThat(browser.text(".time")).endsWith("tick 30");
        browser.find(".save summary").sendKeys(Keys.ENTER);
        assertThat(browser.find(".save pre").isDisplayed()).isTrue();
        assertThat(browser.run("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    @Test
    void scenesTextStaysTextAndItsSpriteRunsNoScript() throws IOException {
        String text = "</title></script><b id=made>${title}&amp;\u00e9\u65e5\u672c</b>";
        Path scene = write("Odd.java", """
                import timebox.api.*;
                public class Odd implements ScenePlugin {
                    static final String TEXT = "%s";
                    public String id() { return "odd"; }
                    public String title() { return TEXT; }
                    public String description() { return TEXT; }
                    public void build(Stage stage) {
                        stage.sprite("s", 2, 2, "<svg viewBox='0 0 2 2' onload='console.log(1); top.ran = 1'>"
                                + "<script>console.log(2); top.ran = 2</script><rect width='2' height='2' fill='#00ff00'/></svg>");
                        stage.box("ball", 2, 2).at(3, 1).fixed().sprite("s").label(TEXT).add();
                        stage.camera(0, 0, 16, 9);
                        stage.watch(TEXT, () -> 1);
                        stage.banner(() -> TEXT);
                    }
                }""".formatted(text));
        browser.open(export(scene, "--script", write("s.txt", "say " + text + "\nplay 2")));
        assertThat(Stream.of(".caption", "h1", ".prose", ".values li span").map(browser::text))
                .containsOnly(text);
        assertThat(browser.driver.getTitle()).isEqualTo(text);
        assertThat(browser.run("return [window.ran, document.getElementById('made')].filter(Boolean).length"))
                .isEqualTo(0L);
        assertThat(((Number) ((List<?>) browser.run(FIND_THE_BALL)).get(0)).doubleValue())
                .as("where the sprite is drawn")
                .isCloseTo(3, within(0.05));
    }

    @Test
    void lessonsQuestionIsAnsweredAndThenShowsItsReplay() throws IOException {
        Path lesson = folder.resolve("shout.md");
        timebox("new", lesson);
        Files.writeString(lesson, Files.readString(lesson) + "\n<img src=x onerror='window.ran = 1'>\n");
        browser.open(export(lesson));
        assertThat(browser.findAll(".player"))
                .extracting(WebElement::isDisplayed)
                .containsExactly(true, false);
        assertThat(browser.text("body")).contains("Will he shout again?").doesNotContain("A load restores", "speaker");

        browser.findAll(".choice").get(0).sendKeys(Keys.ENTER);

        assertThat(browser.text(".result")).endsWith("Not quite. The answer is: No");
        assertThat(browser.text("body")).contains("A load restores", "<img src=x");
        WebElement replay = browser.findAll(".player").get(1);
        replay.findElement(By.cssSelector(".timeline input")).sendKeys(Keys.END);
        assertThat(replay.getText()).contains("tick 180", "Chase");
        assertThat(browser.run("return window.ran")).isNull();
    }

    private Path export(Object... arguments) {
        Path page = folder.resolve("page.html");
        timebox(Stream.concat(Stream.of("export", "--out", page), Stream.of(arguments))
                .toArray());
        return page;
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static void timebox(Object... arguments) {
        Cli result = Cli.run(arguments);
        assertThat(result.exit()).as(result.err()).isZero();
    }
}
