package timebox.api;

/** Keeps the list of {@link SaveParticipant}s. It saves their data, and gives it back to them in a load. */
public interface SaveLoadManager {
    /**
     * Adds a participant to later saves. If the loaded save has data for its save id that nobody has been given yet,
     * the participant is restored now.
     *
     * @throws IllegalArgumentException if another participant has its save id
     */
    void register(SaveParticipant participant);

    /** Leaves a participant out of later saves, and drops its waiting pickup requests. */
    void unregister(SaveParticipant participant);

    /** Runs the action near the end of each load, when every start step and restore step is done. */
    Subscription onAllRestored(Runnable action);
}
