package timebox.ui.json;

import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.KeyStroke;

/** Decides which keys go to a text component, and which to the window around it. */
final class TextKeys {
    private static final int COMMAND = InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK;
    private static final Set<Integer> TEXT_COMMANDS = Set.of(
            KeyEvent.VK_A,
            KeyEvent.VK_C,
            KeyEvent.VK_V,
            KeyEvent.VK_X,
            KeyEvent.VK_Y,
            KeyEvent.VK_Z,
            KeyEvent.VK_LEFT,
            KeyEvent.VK_RIGHT,
            KeyEvent.VK_UP,
            KeyEvent.VK_DOWN,
            KeyEvent.VK_HOME,
            KeyEvent.VK_END,
            KeyEvent.VK_BACK_SPACE,
            KeyEvent.VK_DELETE,
            KeyEvent.VK_INSERT);

    private TextKeys() {}

    /** Returns whether a key is a shortcut that the text must let through, whatever it has bound to it. */
    static boolean isForTheWindow(KeyEvent event) {
        int key = event.getKeyCode();
        boolean command = (event.getModifiersEx() & COMMAND) != 0 && !TEXT_COMMANDS.contains(key);
        return event.getID() != KeyEvent.KEY_TYPED && (command || (key >= KeyEvent.VK_F1 && key <= KeyEvent.VK_F12));
    }

    /**
     * Returns whether a key types a character. Swing consumes only the typed event, so the press would also trigger a
     * shortcut.
     */
    static boolean isTyping(KeyEvent event) {
        boolean plain = (event.getModifiersEx() & (COMMAND | InputEvent.ALT_DOWN_MASK)) == 0;
        // Escape, Enter, Tab and the modifiers all have codes below that of Space.
        return plain && event.getKeyCode() >= KeyEvent.VK_SPACE && !event.isActionKey();
    }

    /**
     * Binds a key for while the focus is in a component. When the action does not apply, the key is passed to the
     * parent.
     */
    static void bind(JComponent component, KeyStroke key, BooleanSupplier applies, Runnable action) {
        component.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(key, key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public boolean accept(Object sender) {
                return applies.getAsBoolean();
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }

    /** Binds a key with Ctrl, and with Command for a Mac. */
    static void bindCommand(JComponent component, int key, BooleanSupplier applies, Runnable action) {
        bind(component, KeyStroke.getKeyStroke(key, InputEvent.CTRL_DOWN_MASK), applies, action);
        bind(component, KeyStroke.getKeyStroke(key, InputEvent.META_DOWN_MASK), applies, action);
    }
}
