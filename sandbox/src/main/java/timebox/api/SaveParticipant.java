package timebox.api;

/** A piece of a scene's logic that is saved. Register it with {@link SaveLoadManager#register}. */
public interface SaveParticipant {
    /** Returns the key of its data in the save: unique in the scene, and the same in every run. */
    String getSaveId();

    /**
     * Returns, as text, all the data that it needs to continue after a load. {@link Json#write} makes such text.
     * Timebox calls this every tick, to show and to check the run, so it must change nothing.
     */
    String serializeState();

    /**
     * Restores it from the text that {@link #serializeState} returned. Other participants may or may not be restored
     * yet.
     */
    void restoreState(String data);
}
