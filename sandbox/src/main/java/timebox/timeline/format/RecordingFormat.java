package timebox.timeline.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.frame.Figure;
import timebox.frame.Sprite;
import timebox.timeline.Recording;
import timebox.timeline.history.Fork;

/**
 * The entries of a {@code .timebox} file, which is a ZIP. {@code save-format.md} describes them.
 *
 * <p>Every entry but the header is numbered and is never changed. An {@link Index} says which of them make up the
 * takes. So a file can grow by new entries and a new index at its end, and the last index is the one that counts.
 */
final class RecordingFormat {
    static final int VERSION = 2;
    static final String HEADER = "recording.json";

    /** A kind of numbered entry. */
    enum Part {
        INDEX("index/", ".json"),
        ORIGIN("origins/", ".json"),
        INPUTS("logs/", ".inputs.json"),
        CHECKSUMS("logs/", ".checksums"),
        SPRITES("sprites/", ".json"),
        FIGURES("figures/", ".json"),
        CAST("chunks/", ".cast.json"),
        POSES("chunks/", ".poses"),
        STORY("chunks/", ".story"),
        KEYFRAME("chunks/", ".keyframe");

        private final String folder;
        private final String ending;

        Part(String folder, String ending) {
            this.folder = folder;
            this.ending = ending;
        }

        String entry(int number) {
            return folder + String.format(Locale.ROOT, "%06d", number) + ending;
        }
    }

    /** A file is growing if it was written while its takes grew. It may then lack its end. */
    record Header(int format, boolean growing) {}

    record Index(
            List<StoredTake> takes,
            List<StoredMark> marks,
            int current,
            @Nullable Integer ghost,
            boolean sideBySide,
            @Nullable Integer audited) {}

    /** A take. Its logs are the entries with its inputs and checksums, which may go past its last tick. */
    record StoredTake(
            int id,
            @Nullable Integer parent,
            Fork fork,
            String name,
            boolean recorded,
            boolean hidden,
            StoredOrigin origin,
            @Nullable StoredLoad load,
            long lastTick,
            List<Range> logs,
            @Nullable StoredFrames frames) {}

    /** The seed and the shuffle are text, as many tools round a 64-bit number. */
    sealed interface StoredOrigin {
        record Start(String scene, Map<String, String> options, String seed) implements StoredOrigin {}

        record FromSave(int save, LoadOrder order, String shuffle) implements StoredOrigin {}
    }

    record StoredLoad(
            @Nullable StoredMoment savedAt, @Nullable StoredMoment after, boolean restart) {}

    record StoredMoment(int take, long tick) {}

    record StoredMark(int take, long tick, String fingerprint) {}

    record StoredFrames(
            int engine,
            String title,
            int sceneVersion,
            long firstTick,
            long droppedFrames,
            List<Recording.Bookmark> bookmarks,
            int sprites,
            List<Range> chunks) {}

    record Inputs(List<Input.Timed> inputs) {}

    record Sprites(Map<String, Sprite> sprites) {}

    /** The next figures of the file. They are numbered from 0, through all such entries. */
    record Figures(List<Figure> figures) {}

    /** The numbers of the figures that a chunk shows. */
    record Cast(List<Range> figures) {}

    /** The numbers from one to another, both included. */
    record Range(int from, int to) {
        static List<Range> of(List<Integer> numbers) {
            List<Range> ranges = new ArrayList<>();
            for (int start = 0, end = 1; start < numbers.size(); start = end++) {
                while (end < numbers.size() && numbers.get(end) == numbers.get(end - 1) + 1) {
                    end++;
                }
                ranges.add(new Range(numbers.get(start), numbers.get(end - 1)));
            }
            return ranges;
        }
    }

    private RecordingFormat() {}
}
