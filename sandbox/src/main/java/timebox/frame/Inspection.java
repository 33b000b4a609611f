package timebox.frame;

import java.math.BigDecimal;
import java.util.List;
import timebox.api.Key;

/** What the inspector and the scene's controls show at one moment. */
public record Inspection(
        List<Machine> machines,
        List<Item> pickups,
        List<Request> requests,
        List<Watched> watches,
        List<String> buttons,
        List<KeyUse> keys) {
    public static final Inspection EMPTY =
            new Inspection(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    /**
     * A state machine.
     *
     * @param saveId "" if it is not saved
     * @param current "" if it is in no state
     * @param data what the current state would save
     */
    public record Machine(
            String name,
            String saveId,
            List<String> states,
            String current,
            boolean restoring,
            boolean restored,
            String data) {}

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
}
