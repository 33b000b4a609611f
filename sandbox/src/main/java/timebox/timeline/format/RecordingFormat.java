package timebox.timeline.format;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.frame.Figure;
import timebox.frame.Sprite;
import timebox.timeline.Recording;

/** The entries of a {@code .timebox} file, which is a ZIP. {@code save-format.md} describes them. */
final class RecordingFormat {
    static final int VERSION = 1;

    static final String HEADER = "recording.json";
    static final String ORIGIN = "origin.json";
    static final String INPUTS = "inputs.json";
    static final String CHECKSUMS = "checksums.bin";

    /** The seed and the shuffle are text, as many tools round a 64-bit number. */
    record Header(
            int format,
            int engine,
            String scene,
            String title,
            int sceneVersion,
            String seed,
            Map<String, String> options,
            @Nullable Load load,
            long firstTick,
            long lastTick,
            long droppedFrames,
            List<Recording.Bookmark> bookmarks,
            Map<String, Sprite> sprites) {}

    /** Present if the run began with a load, whose save is then in {@link #ORIGIN}. */
    record Load(LoadOrder order, String shuffle) {}

    record Inputs(List<Input.Timed> inputs) {}

    /**
     * A chunk's figures.
     *
     * @param from for each, its place in the chunk before, or -1 if it is the next of those added
     */
    record Cast(List<Integer> from, List<Figure> added) {}

    private RecordingFormat() {}

    static String entryOf(int chunk, String part) {
        return String.format(Locale.ROOT, "chunks/%06d.%s", chunk, part);
    }
}
