package timebox.api;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps the list of {@link SaveParticipant}s. It saves their data, and gives it back to them in a load. */
public interface SaveLoadManager {
    /**
     * Adds a participant to later saves. If the loaded save has data for its save id that nobody has been given yet,
     * the participant is restored now.
     *
     * @throws IllegalArgumentException if another participant has its save id
     */
    void register(SaveParticipant participant);

    /**
     * Adds a participant that saves one value, which is usually a record. An {@link Entity} or a {@link Pickup} in it
     * is saved as its id. One that has been removed comes back as null, or is left out of a set, a queue or a map's
     * keys. A collection or a map comes back as the same class.
     *
     * <pre>{@code
     * record Saved(int gold, Entity target) {}
     * stage.saves().register("tower", Saved.class, () -> new Saved(gold, target), saved -> {
     *     gold = saved.gold();
     *     target = saved.target();
     * });
     * }</pre>
     *
     * @param save is called every tick, and must change nothing
     * @return the participant, for {@link #unregister} or as the holder of a pickup request
     */
    <T> SaveParticipant register(String saveId, Class<T> type, Supplier<T> save, Consumer<T> restore);

    /** Leaves a participant out of later saves, and drops its waiting pickup requests. */
    void unregister(SaveParticipant participant);

    /** Runs the action near the end of each load, when every start step and restore step is done. */
    Subscription onAllRestored(Runnable action);
}
