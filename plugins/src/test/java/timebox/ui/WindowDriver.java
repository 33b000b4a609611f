package timebox.ui;

import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.GenericTypeMatcher;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.FailOnThreadViolationRepaintManager;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.assertj.swing.util.Platform;
import org.junit.jupiter.api.Assertions;
import timebox.catalog.Catalog;
import timebox.session.async.Clock;
import timebox.ui.canvas.CanvasView;
import timebox.ui.kit.WrappingButton;

/** Opens the real window and works it as a user does, finding its parts by their names. */
public final class WindowDriver implements AutoCloseable {
    private static final long PATIENCE =
            Long.getLong("patience", 60_000); // milliseconds; only a failing test waits this long

    /** With this clock a message stays until it is replaced or dismissed, so no test races its going. */
    private static final Clock STOPPED_CLOCK = new Clock() {
        @Override
        public long nanoTime() {
            return 0;
        }

        @Override
        public void runAfter(Duration delay, Runnable action) {}
    };

    private final AtomicInteger releases = new AtomicInteger();
    private final AWTEventListener releaseCounter = event -> {
        if (event.getID() == MouseEvent.MOUSE_RELEASED || event.getID() == KeyEvent.KEY_RELEASED) {
            releases.incrementAndGet();
        }
    };
    private final Robot robot;
    private final FrameFixture window;
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private final Thread.UncaughtExceptionHandler usualHandler = Thread.getDefaultUncaughtExceptionHandler();

    /** Opens the window at 1280x720, with its slots and settings in a folder, on a source or on "" for none. */
    public WindowDriver(Path home, String source, Path... pluginFolders) {
        this(home, source, new Dimension(1280, 720), pluginFolders);
    }

    /** Opens the window at a size, or with null wherever it puts itself. */
    public WindowDriver(Path home, String source, Dimension size, Path... pluginFolders) {
        FailOnThreadViolationRepaintManager.install();
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> uncaught.add(thrown));
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(5);
        robot.settings().eventPostingDelay(5);
        // A running scene repaints all the time, so on a busy machine the event queue may never be empty.
        robot.settings().simpleWaitForIdle(true);
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(releaseCounter, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.KEY_EVENT_MASK);
        Catalog catalog = Catalog.open(List.of(pluginFolders));
        JFrame frame = execute(() -> {
            JFrame made =
                    App.create(catalog, home, Optional.of(source).filter(named -> !named.isEmpty()), STOPPED_CLOCK);
            if (size != null) {
                made.setBounds(new Rectangle(size));
            }
            made.setVisible(true);
            return made;
        });
        window = new FrameFixture(robot, frame);
        await("the window", () -> frame.isShowing() && (!frame.getTitle().equals("Timebox") || isShowing("message")));
        delivered(() -> robot.click(canvas(), new Point(3, 3)));
        await("the focus", canvas()::isFocusOwner);
    }

    public Robot robot() {
        return robot;
    }

    public FrameFixture window() {
        return window;
    }

    public int textSize() {
        JButton button = find("play-pause", JButton.class);
        return execute(() -> button.getFont().getSize());
    }

    public CanvasView canvas() {
        return find("canvas", CanvasView.class);
    }

    /** Waits for a component to be showing, and returns it. */
    public <C extends Component> C find(String name, Class<C> type) {
        await(name + " to show", () -> isShowing(name));
        return type.cast(execute(() -> search(name, true)));
    }

    /** Waits for a button to be showing and enabled, scrolls to it, and clicks it. */
    public void click(String name) {
        JComponent button = find(name, JComponent.class);
        await(name + " to be enabled", button::isEnabled);
        execute(() -> {
            window.target().validate();
            button.scrollRectToVisible(new Rectangle(button.getSize()));
        });
        delivered(() -> robot.click(button));
    }

    /** Opens a drop-down or a menu, and chooses an item of it. */
    public void choose(String opener, String item) {
        click(opener);
        click(item);
    }

    /** Chooses a command from the menu bar by its id, without opening the menu. */
    public void menu(String commandId) {
        JMenuItem item = (JMenuItem) execute(() -> search("menu-" + commandId, false));
        await(commandId + " to be enabled", item::isEnabled);
        SwingUtilities.invokeLater(() -> item.doClick(0));
        robot.waitForIdle();
    }

    /** Presses a key while holding others, such as {@code Platform.controlOrCommandKey()}. */
    public void key(int code, int... held) {
        Arrays.stream(held).forEach(robot::pressKey);
        delivered(() -> robot.pressAndReleaseKey(code));
        Arrays.stream(held).forEach(modifier -> delivered(() -> robot.releaseKey(modifier)));
    }

    /** Returns the text of a label, a button or a text area, or "" if it is not showing. */
    public String text(String name) {
        return execute(() -> {
            Component found = search(name, true);
            if (found instanceof JLabel label) {
                return label.getText();
            }
            return found instanceof JTextComponent area
                    ? area.getText()
                    : found instanceof AbstractButton button ? button.getText() : "";
        });
    }

    /** Returns what a screen reader would say of the texts in a component. */
    String shownText(String name) {
        Component found = find(name, Component.class);
        return execute(() -> {
            found.validate();
            return descendants(found)
                    .filter(JTextComponent.class::isInstance)
                    .map(part -> part.getAccessibleContext().getAccessibleName())
                    .collect(Collectors.joining("\n"));
        });
    }

    /** Enters presentation mode, and then gives the window the size of a projector. */
    public void present(Dimension projector) {
        key(KeyEvent.VK_P, Platform.controlOrCommandKey());
        JComponent hall = find("hall", JComponent.class);
        JFrame frame = (JFrame) window.target();
        await(
                "the whole screen",
                () -> frame.getBounds().equals(frame.getGraphicsConfiguration().getBounds()));
        execute(() -> {
            Insets edges = frame.getInsets();
            frame.setSize(projector.width + edges.left + edges.right, projector.height + edges.top + edges.bottom);
            frame.validate();
        });
        await(
                () -> "the projector's size, not " + hall.getSize(),
                () -> hall.getSize().equals(projector) && hall.getFont().getSize() <= 21);
    }

    public void awaitText(String name, String part) {
        await(
                () -> name + " to contain \"" + part + "\", not \"" + text(name) + "\"",
                () -> text(name).contains(part));
    }

    public boolean isShowing(String name) {
        return execute(() -> search(name, true) != null);
    }

    /** Returns the frame under the cursor. */
    public long frame() {
        return Long.parseLong(text("timeline-status").replaceAll(".*frame (\\d+).*", "$1"));
    }

    /** Waits while the scene plays this many more frames. */
    public void play(int frames) {
        long target = frame() + frames;
        await("frame " + target, () -> frame() >= target);
    }

    public void pause() {
        click("play-pause");
        awaitText("play-pause", "Play");
    }

    /** Drags the slider's thumb to a share of its track. */
    public void dragSliderTo(double share) {
        JSlider slider = find("frames", JSlider.class);
        await("the slider to be enabled", slider::isEnabled);
        int track = slider.getWidth() - 20;
        double now = execute(() -> (double) slider.getValue() / slider.getMaximum());
        robot.pressMouse(slider, new Point(10 + (int) (now * track), slider.getHeight() / 2), MouseButton.LEFT_BUTTON);
        robot.moveMouse(slider, 10 + (int) (share * track), slider.getHeight() / 2);
        delivered(() -> robot.releaseMouse(MouseButton.LEFT_BUTTON));
    }

    /** Presses a button of the dialog that is open or about to be. */
    public void answer(String buttonText) {
        JOptionPaneFixture dialog = dialog();
        dialog.button(new GenericTypeMatcher<>(JButton.class) {
                    @Override
                    protected boolean isMatching(JButton button) {
                        return buttonText.equals(button.getText());
                    }
                })
                .click();
        await("the dialog to close", () -> !dialog.target().isShowing());
    }

    /** Answers a dialog that asks for a line of text. */
    public void enter(String text) {
        dialog().textBox().setText(text);
        answer("OK");
    }

    public JOptionPaneFixture dialog() {
        return JOptionPaneFinder.findOptionPane().withTimeout(PATIENCE).using(robot);
    }

    JFileChooser fileChooser() {
        return JFileChooserFinder.findFileChooser()
                .withTimeout(PATIENCE)
                .using(robot)
                .target();
    }

    /** Answers the file chooser that is open or about to be. */
    public void chooseFile(Path file) {
        JFileChooser chooser = fileChooser();
        execute(() -> {
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
        });
        robot.waitForIdle();
    }

    /** Makes a gesture that ends in letting go of a key or the mouse, and waits until the window has had it. */
    private void delivered(Runnable gesture) {
        int before = releases.get();
        gesture.run();
        await("the gesture to arrive", () -> releases.get() > before);
    }

    /** Waits for a condition, which is asked on the Swing thread. */
    public void await(String what, BooleanSupplier condition) {
        await(() -> what, condition);
    }

    void await(Supplier<String> what, BooleanSupplier condition) {
        if (SwingUtilities.isEventDispatchThread()) { // Inside another condition, where waiting would block it.
            Assertions.assertTrue(condition.getAsBoolean(), what);
            return;
        }
        Pause.pause(
                new Condition("") {
                    @Override
                    public boolean test() {
                        return execute(condition::getAsBoolean);
                    }

                    @Override
                    protected String descriptionAddendum() {
                        return what.get() + " (message: \"" + text("message") + "\", uncaught: " + uncaught + ")";
                    }
                },
                PATIENCE);
    }

    /** Waits until every label and button that shows has room for its text. */
    void awaitNothingCutShort() {
        Supplier<List<String>> cutShort = () -> descendants(window.target())
                .filter(part -> part.isShowing() && (part instanceof JLabel || part instanceof AbstractButton))
                .map(JComponent.class::cast)
                .filter(part -> !(part instanceof WrappingButton)
                        && !part.getVisibleRect().isEmpty())
                .filter(part -> part.getVisibleRect().width < part.getUI().getPreferredSize(part).width)
                .map(part -> part.getAccessibleContext().getAccessibleName())
                .toList();
        await(() -> "room for " + execute(cutShort::get), () -> cutShort.get().isEmpty());
    }

    /** Closes the window, and fails if anything was thrown and not caught while it was open. */
    @Override
    public void close() {
        execute(() -> window.target().dispose());
        Toolkit.getDefaultToolkit().removeAWTEventListener(releaseCounter);
        robot.cleanUp();
        Thread.setDefaultUncaughtExceptionHandler(usualHandler);
        if (!uncaught.isEmpty()) {
            Assertions.fail("An exception was not caught", uncaught.get(0));
        }
    }

    private static Component search(String name, boolean showing) {
        return Arrays.stream(Window.getWindows())
                .filter(Window::isShowing)
                .flatMap(WindowDriver::descendants)
                .filter(component -> name.equals(component.getName()) && (!showing || component.isShowing()))
                .findFirst()
                .orElse(null);
    }

    /** Returns a component and all that is inside it, the items of closed menus too. */
    public static Stream<Component> descendants(Component root) {
        Component[] children = root instanceof JMenu menu
                ? menu.getMenuComponents()
                : root instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(root), Arrays.stream(children).flatMap(WindowDriver::descendants));
    }
}
