package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortcutsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            German on Windows,  ctrl alt altGraph 9, ], CLOSE_BRACKET, true
            German on Linux,    altGraph 8,          [, OPEN_BRACKET,  true
            German on a Mac,    alt 6,               ], CLOSE_BRACKET, true
            French on Windows,  shift 1,             1, 1,             true
            French on Linux,    shift AMPERSAND,     1, 1,             true
            French full stop,   shift SEMICOLON,     ., PERIOD,        true
            French minus,       ctrl 6,              -, ctrl MINUS,    false
            Alt and a digit,    alt 1,               1, alt 1,         false
            A letter,           ctrl shift S,        S, ctrl shift S,  false
            """)
    void shortcutFollowsTheCharacter(String layout, String keys, char character, String shortcut, boolean plain) {
        KeyStroke pressed = KeyStroke.getKeyStroke(keys);
        KeyEvent event = new KeyEvent(
                new JPanel(), KeyEvent.KEY_PRESSED, 0, pressed.getModifiers(), pressed.getKeyCode(), character);

        assertThat(Shortcuts.of(event).get(0)).as(layout).isEqualTo(KeyStroke.getKeyStroke(shortcut));
        assertThat(Shortcuts.isPlain(event)).isEqualTo(plain);
    }
}
