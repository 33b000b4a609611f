package timebox.ui;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JTable;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;
import timebox.api.Key;
import timebox.engine.Input;
import timebox.frame.Inspection;
import timebox.session.Playhead;
import timebox.session.RewindKey;
import timebox.session.Transport;
import timebox.ui.json.JsonPanel;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Ui;

/**
 * Decides what a key does, so that it does one thing. An open menu comes first. Then a plain key belongs to the control
 * that has the focus, if the user typed or tabbed there; otherwise to the scene, if it has taken it; and otherwise,
 * like every other shortcut, to the first of its commands that is possible now.
 */
final class Keyboard implements KeyEventDispatcher, AutoCloseable {
    /** Keys that go to a text field that has the focus, even with Ctrl held. */
    private static final Set<Integer> EDITING_KEYS = Set.of(KeyEvent.VK_ENTER, KeyEvent.VK_BACK_SPACE);

    private final JFrame window;
    private final Commands commands;
    private final Playhead playhead;
    private final Transport transport;
    private final RewindKey rewindKey;
    private final BooleanSupplier followsALesson;
    private final JComponent home;
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private final AWTEventListener clicks = this::clicked;

    /**
     * Starts to handle the window's keys. After a click on a control that takes no focus, the home component gets it.
     */
    Keyboard(
            JFrame window,
            Commands commands,
            Playhead playhead,
            Transport transport,
            RewindKey rewindKey,
            BooleanSupplier followsALesson,
            JComponent home) {
        this.window = window;
        this.commands = commands;
        this.playhead = playhead;
        this.transport = transport;
        this.rewindKey = rewindKey;
        this.followsALesson = followsALesson;
        this.home = home;
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(this);
        Toolkit.getDefaultToolkit().addAWTEventListener(clicks, AWTEvent.MOUSE_EVENT_MASK);
        window.addWindowFocusListener(new WindowAdapter() {
            @Override
            public void windowLostFocus(WindowEvent event) {
                List.copyOf(held).forEach(key -> move(key, false));
                endRewind();
            }
        });
        playhead.watch(now -> now.snapshot().shownTake(), take -> {
            if (!rewindKey.isInUse()) {
                held.clear();
            }
        });
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        Component source = event.getComponent();
        if (event.getID() == KeyEvent.KEY_TYPED || !isInWindow(source)) {
            return false;
        }
        Optional<Key> sceneKey = sceneKey(event);
        if (event.getID() == KeyEvent.KEY_RELEASED) {
            sceneKey.ifPresent(key -> move(key, false));
            if (event.getKeyCode() == KeyEvent.VK_BACK_SPACE) {
                endRewind();
            }
            return false;
        }
        boolean plain = Shortcuts.isPlain(event);
        boolean turnsASlide = isClicker(event) && followsALesson.getAsBoolean();
        if (MenuSelectionManager.defaultManager().getSelectedPath().length > 0
                || (keepsKey(source, event, plain) && !turnsASlide)) {
            return false;
        }
        if (plain && event.getKeyCode() == KeyEvent.VK_BACK_SPACE) {
            rewindKey.press();
            return true;
        }
        boolean playing = playhead.snapshot().isRunning() || rewindKey.isInUse();
        if (plain && sceneKey.isPresent() && playing) {
            move(sceneKey.get(), true);
            return true;
        }
        List<Command> onTheKey = Shortcuts.of(event).stream()
                .flatMap(stroke -> commands.all().stream().filter(candidate -> candidate.isOn(stroke)))
                .toList();
        onTheKey.stream().filter(Command::isPossible).findFirst().ifPresent(Command::run);
        return !onTheKey.isEmpty();
    }

    @Override
    public void close() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(this);
        Toolkit.getDefaultToolkit().removeAWTEventListener(clicks);
    }

    private static boolean isClicker(KeyEvent event) {
        return event.getKeyCode() == KeyEvent.VK_PAGE_DOWN || event.getKeyCode() == KeyEvent.VK_PAGE_UP;
    }

    private static boolean keepsKey(Component focused, KeyEvent event, boolean plain) {
        if (focused instanceof JTextComponent text) {
            return !Ui.isOnlySelectable(text) && (plain || EDITING_KEYS.contains(event.getKeyCode()));
        }
        if (focused instanceof AbstractButton) {
            return plain && event.getKeyCode() == KeyEvent.VK_SPACE;
        }
        return plain && (focused instanceof JComboBox<?> || focused instanceof JList<?> || focused instanceof JTable);
    }

    private Optional<Key> sceneKey(KeyEvent event) {
        return Stream.concat(
                        held.stream(),
                        playhead.snapshot().live().frame().inspection().keys().stream()
                                .map(Inspection.KeyUse::key))
                .filter(key -> Command.strokeOf(key).getKeyCode() == codeOf(event))
                .findFirst();
    }

    /** Counts a digit of the number pad as that digit, and likewise one that is typed with Shift, as in France. */
    private static int codeOf(KeyEvent event) {
        char typed = event.getKeyChar();
        return typed >= '0' && typed <= '9' ? KeyEvent.VK_0 + (typed - '0') : event.getKeyCode();
    }

    private void move(Key key, boolean down) {
        if (down ? held.add(key) : held.remove(key)) {
            transport.send(new Input.MoveKey(key, down));
        }
    }

    /** Plays on. The keys that the player still holds are down in the new take too. */
    private void endRewind() {
        if (rewindKey.isHeld()) {
            rewindKey.release().thenRun(() -> held.forEach(key -> transport.send(new Input.MoveKey(key, true))));
        }
    }

    private void clicked(AWTEvent event) {
        if (event.getID() == MouseEvent.MOUSE_PRESSED
                && event.getSource() instanceof JComponent control
                && !control.isRequestFocusEnabled()
                && !(control instanceof JMenuItem)
                && isInWindow(control)
                && SwingUtilities.getAncestorOfClass(JsonPanel.class, control) == null) {
            home.requestFocusInWindow();
        }
    }

    private boolean isInWindow(@Nullable Component component) {
        return component != null
                && (window.equals(component) || window.equals(SwingUtilities.getWindowAncestor(component)));
    }
}
