package timebox.timeline;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.engine.SceneInfo;
import timebox.frame.Figure;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Sprite;
import timebox.save.Save;
import timebox.save.SaveWriter;
import timebox.save.Zlib;
import timebox.timeline.track.PoseTrack;

/** Gathers a run's frames into chunks, with keyframes if the scene's saves can be trusted, and keeps within a budget. */
final class Recorder {
    private static final int CHUNKS_PER_KEYFRAME = 2;
    private static final long FULL_CHUNK = Save.MAX_BYTES / 4; // bytes before deflating, by a rough guess

    private final SceneInfo scene;
    private final long budget;
    private final Deque<Chunk> chunks = new ArrayDeque<>();
    private final List<Frame> open = new ArrayList<>();
    private List<Recording.Bookmark> bookmarks = List.of();
    private Map<String, Sprite> sprites = Map.of();
    private Set<Figure> castBefore = Set.of();
    private @Nullable Supplier<byte[]> keyframe;
    private int chunksSinceKeyframe = CHUNKS_PER_KEYFRAME;
    private long openBytes;
    private long droppedFrames;

    Recorder(Run run, long budget) {
        scene = run.scene();
        this.budget = budget;
        add(run);
    }

    /** Goes on from a frame of an earlier recording, keeping all that led up to it. */
    Recorder(Run run, long budget, Recording earlier) {
        scene = run.scene();
        this.budget = budget;
        int cut = earlier.indexOfChunkAt(run.tick());
        Chunk last = earlier.chunks().get(cut);
        chunks.addAll(earlier.chunks().subList(0, cut));
        sprites = earlier.about().sprites();
        open.addAll(last.frames(sprites).subList(0, (int) (run.tick() - last.firstTick() + 1)));
        if (last.hasKeyframe()) {
            byte[] packed = last.packed().keyframe();
            keyframe = () -> packed;
            chunksSinceKeyframe = 0;
        }
        bookmarks = earlier.about().bookmarks().stream()
                .filter(mark -> mark.tick() <= run.tick())
                .toList();
        droppedFrames = earlier.about().droppedFrames();
    }

    void add(Run run) {
        Frame frame = run.frame();
        if (open.size() == Chunk.MOST_FRAMES || openBytes > FULL_CHUNK) {
            closeChunk();
        }
        if (open.isEmpty() && chunksSinceKeyframe >= CHUNKS_PER_KEYFRAME) {
            takeKeyframe(run);
        }
        open.add(frame);
        openBytes += roughBytes(frame);
        sprites = frame.picture().sprites();
    }

    /** Drops the oldest frames if the recording is over its budget. It checks once a chunk. */
    void keepWithinBudget(Supplier<Take> take) {
        if (open.size() != 1) {
            return;
        }
        long bytes = take.get().bytes()
                + chunks.stream().mapToLong(chunk -> chunk.sizes().total()).sum();
        // Leaves room for the newest chunks, which are not packed yet, at the average size.
        long room = chunks.isEmpty() ? 0 : 6 * bytes / chunks.size();
        while (bytes + room > budget && !chunks.isEmpty()) {
            // Drops up to the next keyframe, or the oldest frames left could only be resumed from the origin.
            int gone = 0;
            do {
                Chunk oldest = chunks.removeFirst();
                bytes -= oldest.sizes().total();
                droppedFrames += oldest.lastTick() - oldest.firstTick() + 1;
            } while (++gone < CHUNKS_PER_KEYFRAME
                    && !chunks.isEmpty()
                    && !chunks.getFirst().hasKeyframe());
        }
    }

    void setBookmarks(List<Recording.Bookmark> marks) {
        bookmarks = marks;
    }

    Recording snapshot(Take take) {
        List<Chunk> all = new ArrayList<>(chunks);
        List<Frame> frames = List.copyOf(open);
        all.add(new Chunk(frames, keyframe, newFigures(castOf(frames))));
        return new Recording(
                        new Recording.About(
                                scene.title(), scene.version(), Run.ENGINE_VERSION, sprites, List.of(), droppedFrames),
                        take,
                        all)
                .withBookmarks(bookmarks);
    }

    private void closeChunk() {
        List<Frame> frames = List.copyOf(open);
        List<Figure> cast = castOf(frames);
        Chunk chunk = new Chunk(frames, keyframe, newFigures(cast));
        castBefore = PoseTrack.placesIn(cast).keySet();
        chunks.add(chunk);
        chunk.packSoon();
        open.clear();
        openBytes = 0;
        keyframe = null;
        chunksSinceKeyframe++;
    }

    private static List<Figure> castOf(List<Frame> frames) {
        return PoseTrack.castOf(frames.stream().map(Frame::picture).toList());
    }

    private int newFigures(List<Figure> cast) {
        return (int) cast.stream()
                .filter(figure -> castBefore.isEmpty() || !castBefore.contains(figure))
                .count();
    }

    /** Takes a keyframe, unless a save would miss something: a machine with no save id, or a withheld pickup. */
    private void takeKeyframe(Run run) {
        Inspection now = run.inspection();
        if (!scene.savesAreComplete()
                || now.machines().stream().anyMatch(machine -> machine.saveId().isEmpty())
                || now.pickups().stream().anyMatch(Inspection.Item::withheld)) {
            return;
        }
        try {
            Save save = run.save();
            keyframe = () -> Zlib.deflate(SaveWriter.compact(save).getBytes(StandardCharsets.UTF_8));
            chunksSinceKeyframe = 0;
        } catch (SceneFailure brokenSaveCode) {
            keyframe = null; // Resuming then replays from further back.
        }
    }

    private static long roughBytes(Frame frame) {
        Inspection inspection = frame.inspection();
        long perInspection = 100L
                        * (inspection.pickups().size()
                                + inspection.requests().size()
                                + inspection.watches().size())
                + 1000L * inspection.machines().size();
        long events = frame.journal().stream()
                .filter(entry -> !entry.event().isBookkeeping())
                .count();
        return 12L * frame.picture().figures().size()
                + 150L * frame.picture().overlay().joints().size()
                + 100L * frame.journal().size()
                + (1 + events) * perInspection;
    }
}
