package timebox.export;

import java.util.function.Consumer;
import timebox.frame.Frame;
import timebox.io.BadInputException;
import timebox.timeline.Progress;
import timebox.timeline.Recording;

/** A range of frames to export. They are passed on one at a time, so they need not all fit in memory. */
public interface Clip {
    /** Passes on the first frame, and then one frame for each {@code every} ticks. */
    void play(int every, Consumer<Frame> sink);

    /** Returns a range of a recording, both ends included, or refuses one that was not recorded. */
    static Clip of(Recording recording, long first, long last, Progress progress) {
        if (first > last || !recording.has(first) || !recording.has(last)) {
            String wanted = first == last ? "Tick " + first : "The range from tick " + first + " to " + last;
            throw new BadInputException(wanted + " is not in the recording, which goes from tick "
                    + recording.firstTick() + " to " + recording.lastTick() + ".");
        }
        return (every, sink) -> {
            for (long tick = first; tick <= last; tick += every) {
                progress.report(tick - first, last - first + 1);
                sink.accept(recording.frame(tick));
            }
        };
    }
}
