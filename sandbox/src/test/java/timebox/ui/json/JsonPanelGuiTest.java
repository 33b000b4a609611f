package timebox.ui.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JViewport;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.FailOnThreadViolationRepaintManager;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.util.Platform;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import timebox.io.BadInputException;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;
import timebox.screen.VirtualScreen;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class JsonPanelGuiTest implements JsonListener {
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private Robot robot;
    private FrameFixture window;
    private JsonPanel panel;
    private JsonArea area;
    private JsonDocument shown;

    /** A save with the bodies from b{first} to just before b{end}, each at a height of the tick. */
    static String save(int tick, int first, int end) {
        String bodies = IntStream.range(first, end)
                .mapToObj(i -> "\"b%d\": {\"position\": [%d.5, %d], \"angle\": 0.1, \"velocity\": [0, 0], \"spin\": 0}"
                        .formatted(i, i, tick))
                .collect(Collectors.joining(","));
        String solver =
                String.join(",", Collections.nCopies(4 * (end - first), "\"" + ("QUJD" + tick).repeat(20) + "\""));
        return JsonPrinter.pretty(JsonText.parse("""
                {"format": 1, "scene": "test", "sceneVersion": 1, "seed": "1", "tick": %d, "options": {},
                 "participants": {"Gardener": {"state": "Chase", "data": {"progress": 0.%d, "completed": false}},
                                  "follower": {"held": "pie#3"}, "slot": {"held": "", "locked": true}},
                 "removed": ["apple"], "bodies": {%s}, "solver": {"data": [%s]}}""".formatted(tick, tick, bodies, solver)));
    }

    @BeforeEach
    void open() {
        FailOnThreadViolationRepaintManager.install();
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(5);
        window = new FrameFixture(robot, execute(() -> {
            FlatLightLaf.setup();
            panel = new JsonPanel(this);
            panel.setPreferredSize(new Dimension(330, 230));
            JFrame frame = new JFrame();
            frame.add(panel);
            return frame;
        }));
        window.show();
        area = (JsonArea) window.textBox("save-json").target();
        show(save(1, 0, 30));
    }

    @AfterEach
    void close() {
        robot.cleanUp();
    }

    @Test
    void smallPanelOpensOnTenLinesFromTheParticipantsWithLongPartsFolded() {
        assertThat(topLine()).contains("\"participants\"");
        assertThat(execute(() -> area.getVisibleRect().height / area.getLineHeight()))
                .isGreaterThanOrEqualTo(10);
        assertThat(List.of(hidden("\"b3\""), hidden("QUJD"), hidden("progress")))
                .containsExactly(true, true, false);
    }

    @Test
    void foldsCaretAndScrollSurviveARefreshOfSeveralMegabytes() {
        show(save(2, 0, 5000));
        assertThat(shown.text().length()).isGreaterThan(2_000_000);
        execute(() -> {
            area.getFoldManager().reparse(); // As the text area's own timer may do at any moment.
            area.getFoldManager().getFoldForLine(lineOf("\"Gardener\"")).setCollapsed(true);
            area.getFoldManager().getFoldForLine(lineOf("\"bodies\"")).setCollapsed(false);
            area.setCaretPosition(shown.text().indexOf("\"b4000\"") + 3);
        });
        robot.waitForIdle();
        execute(() -> ((JViewport) area.getParent()).setViewPosition(new Point(0, area.topOf(lineOf("\"b2500\"")))));
        show(save(3, 100, 5100));
        show(save(4, 200, 5200));
        assertThat(topLine()).contains("\"b2500\"");
        assertThat(execute(area::getCaretPosition)).isEqualTo(shown.text().indexOf("\"b4000\"") + 3);
        assertThat(List.of(hidden("progress"), hidden("\"b300\""), hidden("QUJD")))
                .containsExactly(true, false, true);
        assertThat(heard).isEmpty();
    }

    @Test
    void lineOfAMegabyteNeverReachesTheTextAreaWhole() {
        String cells = "123456,".repeat(150_000) + "7";
        String json = "{\n\"cells\": [" + cells + "],\n\"text\": \"" + cells + "\"\n}";
        show(json);

        assertThat(JsonText.parse(shown.text()).equals(JsonText.parse(json))).isTrue();
        assertThat(shown.text().lines().filter(line -> line.length() > 200).count())
                .isOne();
        assertThat(execute(() -> area.getTokenListForLine(lineOf("\"text\"")).length()))
                .isLessThanOrEqualTo(2000);
    }

    @Test
    void firstLineInViewIsWholeAtAnyHeight() {
        for (int more = 0; more < 2; more++) {
            window.resizeHeightTo(execute(window.target()::getHeight) + 67);
            robot.waitForIdle();
            assertThat(hiddenOfTheTopLine()).isLessThanOrEqualTo(1);
        }
        execute(() -> panel.reveal(List.of("bodies", "b20")));
        assertThat(hiddenOfTheTopLine()).isLessThanOrEqualTo(1);
    }

    @Test
    void onlyChangedValuesAreMarked() {
        show(save(2, 0, 1));
        show(save(3, 0, 1));
        assertThat(execute(() -> area.marks.changes.all()))
                .extracting(change -> String.join(".", change.path()))
                .containsExactly("tick", "participants.Gardener.data.progress", "bodies.b0.position");
    }

    @Test
    void revealedBodyStaysHighlightedAndAClickNamesIt() {
        execute(() -> panel.reveal(List.of("bodies", "b20")));
        show(save(2, 5, 35));
        assertThat(execute(() -> area.marks.revealed.line)).isEqualTo(execute(() -> lineOf("\"b20\"")));
        Point position = execute(() -> new Point(60, area.topOf(lineOf("\"b20\"") + 1) + 4));
        assertThat(execute(() -> area.getVisibleRect().contains(position))).isTrue();
        robot.click(area, position);
        assertThat(heard).containsExactly("[bodies, b20, position]");
        execute(panel::clearHighlight);
        assertThat(execute(() -> area.marks.revealed)).isNull();
    }

    @Test
    void typingHoldsRefreshesBackAndAMistakeKeepsTheEdit() {
        String edited = shown.text().replace("0.1,\n        \"completed", "0.17,\n        \"completed");
        window.textBox("save-json").focus();
        execute(() -> area.setCaretPosition(shown.text().indexOf("0.1,") + 3));
        robot.enterText("7");
        show(save(2, 0, 30));
        control(KeyEvent.VK_ENTER);
        assertThat(heard).containsExactly("started", edited);

        String message = "<html>" + "It is wrong, and here is why. ".repeat(5);
        execute(() -> panel.showError(lineOf("\"b9\"") + 1, message));
        robot.waitForIdle();
        assertThat(hidden("\"b9\"")).isFalse();
        JComponent notice = window.textBox("json-notice").requireText(message).target();
        assertThat(execute(() -> notice.getVisibleRect().height))
                .isGreaterThanOrEqualTo(execute(() -> notice.getPreferredSize().height));
        assertThat(execute(() -> area.getText())).isEqualTo(edited);

        robot.pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
        assertThat(heard).endsWith("ended");
        assertThat(execute(() -> area.getText())).isEqualTo(shown.text());
        assertThat(execute(notice::isShowing)).isFalse();
    }

    @Test
    void cancelBringsBackTheSameDocumentUnedited() {
        window.button("json-edit").click();
        execute(() -> area.setText("{}"));
        window.button("json-cancel").click();
        assertThat(execute(() -> area.getText())).isEqualTo(shown.text());
        assertThat(hidden("QUJD")).isTrue();
        assertThat(heard).containsExactly("started", "ended");
    }

    @Test
    void shortcutsReachTheWindowButSpaceAndArrowsDoNot() {
        List<String> keys = List.of(
                "ctrl S", "ctrl O", "ctrl R", "ctrl ADD", "ctrl SUBTRACT", "ctrl MINUS", "F2", "SPACE", "LEFT", "R");
        execute(() -> keys.forEach(key -> panel.getRootPane()
                .registerKeyboardAction(
                        event -> heard.add(key), KeyStroke.getKeyStroke(key), JComponent.WHEN_IN_FOCUSED_WINDOW)));
        window.textBox("save-json").focus();
        keys.subList(0, 6).forEach(key -> control(KeyStroke.getKeyStroke(key).getKeyCode()));
        robot.pressAndReleaseKeys(KeyEvent.VK_F2, KeyEvent.VK_SPACE, KeyEvent.VK_LEFT, KeyEvent.VK_R);
        assertThat(heard)
                .containsExactlyElementsOf(Stream.concat(keys.stream().limit(7), Stream.of("started"))
                        .toList());
        assertThat(execute(() -> area.getText())).contains("r   \"participants\"");
    }

    @Test
    void searchFindsFoldedTextWithoutStartingAnEdit() {
        window.textBox("save-json").focus();
        control(KeyEvent.VK_F);
        window.textBox("json-search").enterText("b17");
        show(save(2, 3, 33));
        assertThat(execute(area::getSelectedText)).isEqualTo("b17");
        assertThat(hidden("\"b17\"")).isFalse();
        window.textBox("json-search").enterText("z");
        window.label("json-search-result").requireText("Not found");
        assertThat(heard).isEmpty();
    }

    @Test
    void comparisonCountsValuesAndNotSpellingOrTheSolver() {
        show(save(1, 0, 2));
        String other = JsonPrinter.sorted(JsonText.parse(save(1, 1, 3)))
                .replace("Chase", "Rest")
                .replace("[0,0]", "[0.0, 0e0]")
                .replace("QUJD", "eHl6");
        execute(() -> panel.compare("<html>slot", JsonDocument.of(other, null)));
        window.label("json-differences").requireText("3 differences from <html>slot");
        window.button("json-next-difference").click();
        window.textBox("json-notice")
                .requireText("participants.Gardener.state is \"Chase\" here, and \"Rest\" in <html>slot.");
        window.button("json-one-sided").click();
        JPopupMenu list = robot.findActivePopupMenu();
        assertThat(execute(() -> Arrays.stream(list.getComponents())
                        .map(item -> ((JMenuItem) item).getText())
                        .toList()))
                .containsExactly("bodies.b2 is only in <html>slot", "bodies.b0 is only here");
        robot.click(execute(() -> list.getComponent(1)));
        window.textBox("json-notice").requireText("bodies.b0 is only here, and not in <html>slot.");
        show(save(1, 1, 3));
        window.label("json-differences").requireText("1 difference from <html>slot");
    }

    @Test
    void followsTheThemeAndTheTextSize() {
        int lineHeight = execute(area::getLineHeight);
        try {
            execute(() -> {
                UIManager.put("defaultFont", new Font(Font.DIALOG, Font.PLAIN, 24));
                FlatDarkLaf.setup();
                FlatLaf.updateUI();
            });
            assertThat(execute(area::getLineHeight)).isGreaterThan(lineHeight * 3 / 2);
            assertThat(execute(area::getBackground).getRed()).isLessThan(80);
        } finally {
            execute(() -> {
                UIManager.put("defaultFont", null);
                FlatLightLaf.setup();
            });
        }
    }

    @Test
    void textThatIsNotJsonIsRefusedWithItsLine() {
        for (String text : List.of("", "{\n\"a\": ", "[".repeat(500))) {
            assertThatThrownBy(() -> JsonDocument.of(text, null))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith("line ");
        }
    }

    @Override
    public void clicked(List<String> path) {
        heard.add(path.toString());
    }

    @Override
    public void editingStarted() {
        heard.add("started");
    }

    @Override
    public void apply(String text) {
        heard.add(text);
    }

    @Override
    public void editingEnded() {
        heard.add("ended");
    }

    private void show(String text) {
        shown = JsonDocument.of(text, shown);
        execute(() -> panel.show(shown));
        robot.waitForIdle();
    }

    private void control(int key) {
        robot.pressKey(Platform.controlOrCommandKey());
        robot.pressAndReleaseKeys(key);
        robot.releaseKey(Platform.controlOrCommandKey());
    }

    private int lineOf(String text) {
        return area.lineAt(area.getText().indexOf(text));
    }

    private boolean hidden(String text) {
        return execute(() -> area.getFoldManager().isLineHidden(lineOf(text)));
    }

    private int hiddenOfTheTopLine() {
        return execute(() -> area.getVisibleRect().y % area.getLineHeight());
    }

    private String topLine() {
        int line = execute(() -> area.lineAt(area.viewToModel2D(new Point(0, area.getVisibleRect().y + 2))));
        return shown.text().lines().skip(line).findFirst().orElseThrow();
    }
}
