package timebox.engine.schedule;

/**
 * What a run is doing. A fresh run goes through {@link #BUILDING}, {@link #STARTING} and {@link #PLAYING}. A loaded one
 * goes through {@link #BUILDING}, {@link #RESPAWNING}, {@link #RESTORING} and {@link #PLAYING}. A change of level goes
 * through the last three again.
 */
public enum Phase {
    /** The scene's {@code build} runs. */
    BUILDING,
    /** A level's set-up runs, or a load brings back the bodies. The set-up of each spawned prefab runs again. */
    RESPAWNING,
    /** A fresh run's start steps run. */
    STARTING,
    /** A load's start steps and restore steps run. */
    RESTORING,
    /** Ticks run. */
    PLAYING;

    /** Returns whether the list of start steps and restore steps is fixed. What is added later must start by itself. */
    public boolean stepsHaveBegun() {
        return this != BUILDING && this != RESPAWNING;
    }
}
