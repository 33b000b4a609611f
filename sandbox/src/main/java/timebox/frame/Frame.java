package timebox.frame;

import java.util.List;

/**
 * A run as it stands before a tick's inputs.
 *
 * @param journal what happened since the frame before: the last tick, or the start or load that began the run
 */
public record Frame(long tick, Picture picture, Inspection inspection, List<Entry> journal) {
    /** Returns the time since the scene began. */
    public double seconds() {
        return tick / 60.0;
    }
}
