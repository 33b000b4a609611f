package timebox.audit.report;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The causes as {@code audit --json} names them. Scripts rely on these names. */
public enum CauseName {
    NOT_SAVED("A value is not saved"),
    NOT_RESTORED("A saved value is not read back"),
    RESTORED_WRONG("The restore code changes a saved value"),
    ROUNDED("A value loses digits in the save"),
    STALE_CACHE("A load works out a value that play leaves out of date"),
    IDENTITY("One object loads as two"),
    DEAD_REFERENCE("The save names something that was removed"),
    LEFTOVER("The last game is left over after a load"),
    SAVE_CHANGES_GAME("Saving changes the game"),
    REPEATED_IN_LOAD("A load repeats something that happened in play"),
    MISSING_AFTER_LOAD("A load leaves out something that play set up"),
    LOST_ITEM("An item is lost"),
    LOAD_ORDER("The result depends on the order of the load"),
    CLOCK("The game reads the computer's clock"),
    NOT_DETERMINISTIC("The scene is not deterministic"),
    CANNOT_SAVE("The save code fails"),
    CANNOT_LOAD("The restore code fails"),
    UNEXPLAINED("A difference with no proven cause");

    private final String title;

    CauseName(String title) {
        this.title = title;
    }

    /** Returns the cause with a name such as {@code not-saved}. */
    public static Optional<CauseName> named(String name) {
        return Arrays.stream(values())
                .filter(cause -> cause.toString().equals(name))
                .findFirst();
    }

    /** Returns what it means, as a heading. */
    public String title() {
        return title;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
