package timebox.export;

import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.frame.Frame;
import timebox.paint.Cue;

/**
 * A frame of a clip, with what is shown around it.
 *
 * @param position the ticks played since the clip began. A load takes no time, so the frames before and after it have
 *     the same position
 * @param ghost another run at the same tick
 * @param caption or ""
 * @param pause whether to wait here, so that the caption can be read
 * @param marks what has happened since the frame of the tick before
 * @param cue the sign of a save or a load that was a moment ago
 */
public record ClipFrame(
        long position,
        Frame frame,
        @Nullable Frame ghost,
        String caption,
        boolean pause,
        List<Mark> marks,
        @Nullable Cue cue) {
    /** Returns a frame with nothing around it. */
    static ClipFrame plain(long position, Frame frame) {
        return new ClipFrame(position, frame, null, "", false, List.of(), null);
    }
}
