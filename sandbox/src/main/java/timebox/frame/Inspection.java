package timebox.frame;

import java.math.BigDecimal;
import java.util.List;
import timebox.api.Key;

/**
 * What the inspector and the scene's controls show at one moment.
 *
 * @param levels every level, in the order of declaration; none if the scene has no levels
 */
public record Inspection(
        List<Machine> machines,
        List<Item> pickups,
        List<Request> requests,
        List<Watched> watches,
        List<String> buttons,
        List<KeyUse> keys,
        List<WatchedText> texts,
        List<Countdown> countdowns,
        List<Level> levels) {
    public static final Inspection EMPTY = new Inspection(
            List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    /** Returns the name of the current level, or "" if there is none. */
    public String level() {
        return levels.stream()
                .filter(Level::current)
                .map(Level::name)
                .findFirst()
                .orElse("");
    }

    /**
     * A state machine.
     *
     * @param saveId "" if it is not saved
     * @param current "" if it is in no state
     * @param data what the current state would save
     * @param beneath the states that wait in the stack beneath the current one, bottom first
     */
    public record Machine(
            String name,
            String saveId,
            List<String> states,
            String current,
            boolean restoring,
            boolean restored,
            String data,
            List<Stacked> beneath) {}

    /** A state that waits beneath the current one, with what it would save. */
    public record Stacked(String state, String data) {}

    /**
     * A pickup, which is absent from the list until it has registered or been withheld.
     *
     * @param holder the id of the entity that holds it, or ""
     */
    public record Item(String saveId, boolean withheld, boolean pickedUp, String holder) {}

    /** A pickup request that has waited since a tick. */
    public record Request(String holder, String pickup, long since) {}

    public record Watched(String name, double value) {
        /** Returns the value for people to read: to three places at most, and alike in every locale. */
        public String text() {
            return Math.abs(value) < 1e15
                    ? BigDecimal.valueOf(Math.rint(value * 1000) / 1000)
                            .stripTrailingZeros()
                            .toPlainString()
                    : Double.toString(value);
        }
    }

    public record KeyUse(Key key, String purpose, boolean down) {}

    public record WatchedText(String name, String text) {}

    /**
     * A countdown. It is given by its end, so that it stays the same from one tick to the next.
     *
     * @param due the frame by which its action will have run, or 0 if it is not running
     */
    public record Countdown(String name, long due) {
        public boolean isRunning() {
            return due > 0;
        }

        public long ticksLeft(long tick) {
            return Math.max(0, due - tick);
        }
    }

    /**
     * A level.
     *
     * @param kept whether it has been left, so that saves hold its data until it is entered again
     * @param dropped the requests that leaving it dropped
     */
    public record Level(String name, boolean current, boolean kept, List<Request> dropped) {}
}
