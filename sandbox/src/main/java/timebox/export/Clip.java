package timebox.export;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.frame.Frame;
import timebox.io.BadInputException;
import timebox.timeline.Progress;
import timebox.timeline.Recording;

/**
 * A range of frames to export. They are passed on one at a time, so they need not all fit in memory. {@link
 * ScriptFrames} makes a clip from a scene and a script.
 *
 * @param ticks how many ticks lie between its first frame and its last
 */
public record Clip(long ticks, Frames frames) {
    /** Where a clip's frames come from. */
    public interface Frames {
        /** Passes on the first frame, and then one frame for each {@code every} ticks. */
        void play(int every, Consumer<ClipFrame> sink);
    }

    /** Returns one frame with nothing around it. */
    public static Clip of(Frame frame) {
        return new Clip(0, (every, sink) -> sink.accept(ClipFrame.plain(0, frame)));
    }

    /** Returns a range of a recording, both ends included, or refuses one that was not recorded. */
    public static Clip of(Recording recording, long first, long last, Progress progress) {
        return of(recording, null, List.of(), first, last, progress);
    }

    /**
     * Returns a range of a recording, with a ghost at the ticks that both have. Besides the given marks it has the
     * recording's bookmarks, and the load that the recording began with.
     */
    public static Clip of(
            Recording recording,
            @Nullable Recording ghost,
            List<Mark> marks,
            long first,
            long last,
            Progress progress) {
        if (first > last || !recording.has(first) || !recording.has(last)) {
            String wanted = first == last ? "Tick " + first : "The range from tick " + first + " to " + last;
            throw new BadInputException(wanted + " is not in the recording, which goes from tick "
                    + recording.firstTick() + " to " + recording.lastTick() + ".");
        }
        return new Clip(last - first, new RecordedFrames(recording, ghost, marks, first, last, progress));
    }
}
