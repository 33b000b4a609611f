package timebox.ui;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.KeyStroke;

/**
 * Says which shortcuts a key press stands for. A digit or a sign goes by the character, whatever it takes to type it: a
 * German keyboard needs AltGr for {@code ]}, and a French one Shift for {@code 1}.
 */
final class Shortcuts {
    private static final int CONTROL_OR_META = InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK;
    private static final int COMMAND_KEYS = CONTROL_OR_META | InputEvent.ALT_DOWN_MASK;

    private Shortcuts() {}

    /** Returns the strokes to look for, the likeliest first. */
    static List<KeyStroke> of(KeyEvent event) {
        int held = event.getModifiersEx();
        return Stream.concat(
                        codeOfSign(event).stream()
                                .map(code ->
                                        KeyStroke.getKeyStroke(code, usesAltGraph(event) ? 0 : held & COMMAND_KEYS)),
                        Stream.of(KeyStroke.getKeyStroke(
                                event.getKeyCode(),
                                held & (COMMAND_KEYS | InputEvent.SHIFT_DOWN_MASK | InputEvent.ALT_GRAPH_DOWN_MASK))))
                .toList();
    }

    /** Returns whether a press is no function key, and has no modifier but those that type its character. */
    static boolean isPlain(KeyEvent event) {
        return usesAltGraph(event)
                || ((event.getModifiersEx() & COMMAND_KEYS) == 0
                        && !(event.getKeyCode() >= KeyEvent.VK_F1 && event.getKeyCode() <= KeyEvent.VK_F12));
    }

    /** Windows reports AltGr as Ctrl and Alt, and a Mac's Option is Alt. Either gives a key another character. */
    private static boolean usesAltGraph(KeyEvent event) {
        return event.isAltDown()
                && !event.isMetaDown()
                && codeOfSign(event).filter(code -> code != event.getKeyCode()).isPresent();
    }

    private static Optional<Integer> codeOfSign(KeyEvent event) {
        char sign = event.getKeyChar();
        return sign > ' ' && sign <= '~' && !Character.isLetter(sign)
                ? Optional.of(KeyEvent.getExtendedKeyCodeForChar(sign))
                : Optional.empty();
    }
}
