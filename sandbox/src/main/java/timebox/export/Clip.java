package timebox.export;

import java.util.List;
import java.util.function.Consumer;
import timebox.io.BadInputException;
import timebox.timeline.Progress;
import timebox.timeline.history.TakeLine;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/**
 * A range of frames to export. They are passed on one at a time, so they need not all fit in memory. {@link
 * ScriptFrames} makes a clip from a scene and a script.
 *
 * @param ticks how many ticks lie between its first frame and its last
 * @param ghostLabel says which run the ghost is, after "Ghost: "
 */
public record Clip(long ticks, Frames frames, String ghostLabel) {
    /** What the ghost of a script's load is called. */
    public static final String WITHOUT_THE_LOAD = "without the load";

    /** Makes a clip of a script, whose ghost is the run that a load interrupted. */
    public Clip(long ticks, Frames frames) {
        this(ticks, frames, WITHOUT_THE_LOAD);
    }

    /** Where a clip's frames come from. */
    public interface Frames {
        /** Passes on the first frame, and then one frame for each {@code every} ticks. */
        void play(int every, Consumer<ClipFrame> sink);
    }

    /**
     * Returns a range of the current take and of those that it was loaded from, both ends included, or refuses one that
     * was not recorded. It has their ghost, saves, loads and bookmarks, and the given marks.
     */
    public static Clip of(TakeTree takes, List<Mark> marks, long first, long last, Progress progress) {
        TakeLine line = TakeLine.of(takes, takes.roles().current()).orElseThrow();
        if (first > last || !line.has(first) || !line.has(last)) {
            String wanted = first == last ? "Tick " + first : "The range from tick " + first + " to " + last;
            throw new BadInputException(wanted + " is not in the recording, which goes from tick " + line.firstTick()
                    + " to " + line.lastTick() + ".");
        }
        return new Clip(last - first, new RecordedFrames(takes, line, marks, first, last, progress), ghostLabel(takes));
    }

    public static String ghostLabel(TakeTree takes) {
        return takes.ghost().map(TakeNode::label).orElse("");
    }
}
