package timebox.api;

/** Knows whose logic goes into a save, and hands it back in a load. */
public interface SaveLoadManager {
    /**
     * Signs a participant up. If a loaded save holds data that has waited for this save id, it is restored now.
     *
     * @throws IllegalArgumentException if another participant has its save id
     */
    void register(SaveParticipant participant);

    /** Leaves a participant out of later saves, and drops its waiting pickup requests. */
    void unregister(SaveParticipant participant);

    /** Runs the action near the end of each load, when every start step and restore step is done. */
    Subscription onAllRestored(Runnable action);
}
