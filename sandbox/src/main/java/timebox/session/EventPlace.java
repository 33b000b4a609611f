package timebox.session;

import java.util.Collections;
import java.util.List;
import timebox.frame.Entry;
import timebox.timeline.history.TakeLine;

/**
 * A place that the playhead can be on: one event of a recorded frame, or the frame as a whole.
 *
 * @param index the event's place in the frame's journal, or {@link #WHOLE_FRAME}
 */
record EventPlace(long tick, int index) {
    /** A frame as a whole comes after all of its events. */
    static final int WHOLE_FRAME = -1;

    /**
     * Returns the next event, or with a negative direction the one before; or else that end of the frames.
     *
     * @param eventTicks the ticks that have events, in order
     */
    EventPlace step(int direction, TakeLine frames, List<Long> eventTicks) {
        List<Entry> journal = frames.frame(tick).journal();
        int within = eventAfter(journal, index == WHOLE_FRAME ? journal.size() : index, direction);
        if (within != WHOLE_FRAME) {
            return new EventPlace(tick, within);
        }
        int found = Collections.binarySearch(eventTicks, tick);
        int next = found >= 0 ? found + direction : direction > 0 ? -found - 1 : -found - 2;
        if (next < 0 || next >= eventTicks.size()) {
            return new EventPlace(direction > 0 ? frames.lastTick() : frames.firstTick(), WHOLE_FRAME);
        }
        long nextTick = eventTicks.get(next);
        List<Entry> there = frames.frame(nextTick).journal();
        return new EventPlace(nextTick, eventAfter(there, direction > 0 ? -1 : there.size(), direction));
    }

    private static int eventAfter(List<Entry> journal, int from, int direction) {
        for (int i = from + direction; i >= 0 && i < journal.size(); i += direction) {
            if (!journal.get(i).event().isBookkeeping()) {
                return i;
            }
        }
        return WHOLE_FRAME;
    }
}
