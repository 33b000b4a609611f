package timebox.api;

/** A piece of a scene's logic that is saved. Sign it up with {@link SaveLoadManager#register}. */
public interface SaveParticipant {
    /** Returns the key of its data in the save: unique in the scene, and the same in every run. */
    String getSaveId();

    /**
     * Returns all that it needs to go on from here, best made with {@link Json#write}. This is called every tick, to
     * show and to check the run, so it must change nothing.
     */
    String serializeState();

    /** Takes back what {@link #serializeState} gave. Other participants may or may not be restored yet. */
    void restoreState(String data);
}
