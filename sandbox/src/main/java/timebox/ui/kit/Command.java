package timebox.ui.kit;

import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.Icon;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import timebox.api.Key;

/** Something that the user can ask for, from a menu, a button or the keyboard. */
@SuppressWarnings("serial")
public final class Command extends AbstractAction {
    /** Replaces shortcuts that macOS keeps for itself. Command-F5 starts VoiceOver. */
    private static final Map<String, String> ON_A_MAC = Map.of("ctrl F5", "ctrl shift U");

    private final String id;
    private final Runnable action;
    private BooleanSupplier possible = () -> true;
    private @Nullable BooleanSupplier checked;
    private Consumer<Command> refresher = command -> {};
    private String help = "";
    private final String title;
    private final Set<KeyStroke> strokes = new HashSet<>();

    public Command(String id, String text, Runnable action) {
        super(text);
        this.id = id;
        title = text;
        this.action = action;
    }

    /** Gives it a shortcut such as "F5" or "ctrl shift S", where ctrl stands for Command on a Mac. */
    public Command key(String stroke) {
        putValue(ACCELERATOR_KEY, parse(stroke));
        return alsoOn(stroke).help(help);
    }

    /** Gives it further shortcuts that are not shown, such as the same sign on another keyboard layout. */
    public Command alsoOn(String... more) {
        Arrays.stream(more).map(Command::parse).forEach(strokes::add);
        return this;
    }

    public boolean isOn(KeyStroke stroke) {
        return strokes.contains(stroke);
    }

    public Command icon(Icon icon) {
        putValue(LARGE_ICON_KEY, icon); // Buttons show this one, and menus do not.
        return this;
    }

    /** Gives it a tooltip, to which its shortcut is added. */
    public Command help(String text) {
        help = text;
        putValue(
                SHORT_DESCRIPTION,
                (text.isEmpty() ? text() : text)
                        + shortcut().map(key -> " (" + describe(key) + ")").orElse(""));
        return this;
    }

    public Command when(BooleanSupplier condition) {
        possible = condition;
        return this;
    }

    /** Makes it a switch, which is on when this says so. */
    public Command checkedWhen(BooleanSupplier condition) {
        checked = condition;
        putValue(SELECTED_KEY, false);
        return this;
    }

    /** Sets what to call on each refresh, to change its text or icon. */
    public Command onRefresh(Consumer<Command> change) {
        refresher = change;
        return this;
    }

    public Command text(String text) {
        putValue(NAME, text);
        return this;
    }

    public String text() {
        return (String) getValue(NAME);
    }

    /** Returns the text that it was made with, which does not change. */
    public String title() {
        return title;
    }

    public String id() {
        return id;
    }

    boolean isSwitch() {
        return checked != null;
    }

    public Optional<KeyStroke> shortcut() {
        return Optional.ofNullable((KeyStroke) getValue(ACCELERATOR_KEY));
    }

    public boolean isPossible() {
        return possible.getAsBoolean();
    }

    public void refresh() {
        setEnabled(isPossible());
        if (checked != null) {
            putValue(SELECTED_KEY, checked.getAsBoolean());
        }
        refresher.accept(this);
    }

    /** Does it, if it is possible now. */
    public void run() {
        if (isPossible()) {
            action.run();
        }
        refresh();
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        run();
    }

    private static KeyStroke parse(String stroke) {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        return Objects.requireNonNull(
                KeyStroke.getKeyStroke(
                        mac ? ON_A_MAC.getOrDefault(stroke, stroke).replace("ctrl", "meta") : stroke),
                stroke);
    }

    public static String describe(KeyStroke key) {
        String modifiers = InputEvent.getModifiersExText(key.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+")
                + switch (key.getKeyCode()) {
                    case KeyEvent.VK_OPEN_BRACKET -> "[";
                    case KeyEvent.VK_CLOSE_BRACKET -> "]";
                    default -> KeyEvent.getKeyText(key.getKeyCode());
                };
    }

    /** Returns the key on the keyboard for one of a scene's keys. */
    public static KeyStroke strokeOf(Key key) {
        return KeyStroke.getKeyStroke(key.name().replace("DIGIT_", ""));
    }
}
