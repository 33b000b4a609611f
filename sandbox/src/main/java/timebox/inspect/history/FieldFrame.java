package timebox.inspect.history;

import java.util.List;
import timebox.inspect.FieldTable;

/**
 * A scene's fields at one frame.
 *
 * @param before the fields a frame earlier, or at a run's first frame the same as {@code table}
 * @param events where each entry of the frame's journal comes from
 * @param afterEvents the fields right after each of a start's or a load's first entries
 * @param warning see {@link TracedReplay#warning}
 */
public record FieldFrame(
        long tick,
        FieldTable table,
        FieldTable before,
        List<EventSource> events,
        List<FieldTable> afterEvents,
        String warning) {
    /** Returns the fields right after an entry of the journal, or if those were not kept at the frame's end. */
    public FieldTable after(int entry) {
        return entry >= 0 && entry < afterEvents.size() ? afterEvents.get(entry) : table;
    }
}
