package timebox.timeline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.engine.SceneInfo;
import timebox.frame.Figure;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.save.Save;
import timebox.timeline.track.Keyframe;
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
    private List<Figure> castBefore = List.of();
    private @Nullable Supplier<byte[]> keyframe;
    private int chunksSinceKeyframe = CHUNKS_PER_KEYFRAME;
    private long openBytes;
    private long droppedFrames;
    private final AtomicReference<@Nullable OutOfMemoryError> packingFailure = new AtomicReference<>();
    private long framesWanted = Long.MAX_VALUE;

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
            while (frame.tick() - chunks.getFirst().lastTick() > framesWanted) {
                chunks.removeFirst();
            }
        }
        if (open.isEmpty() && chunksSinceKeyframe >= CHUNKS_PER_KEYFRAME) {
            takeKeyframe(run);
        }
        openBytes += roughBytes(
                frame,
                open.isEmpty() ? Inspection.EMPTY : open.get(open.size() - 1).inspection());
        open.add(frame);
        addSprites(frame.picture().sprites());
    }

    /** Keeps the earlier sprites too, since a run that was resumed in one level lacks those of the others. */
    private void addSprites(Map<String, Sprite> declared) {
        if (!sprites.entrySet().containsAll(declared.entrySet())) {
            Map<String, Sprite> all = new LinkedHashMap<>(sprites);
            all.putAll(declared);
            sprites = Collections.unmodifiableMap(all);
        }
    }

    /** Drops the oldest frames if the recording is over its budget. It checks once a chunk.
     *
     * @throws BadInputException if memory ran out while a chunk was packed. No frame is lost by that
     */
    void keepWithinBudget(Supplier<Take> take) {
        OutOfMemoryError failure = packingFailure.getAndSet(null);
        if (failure != null) {
            throw new BadInputException(
                    "Java ran out of memory while it packed the recording, so the run has stopped. What was recorded is"
                            + " kept. Start Java with a larger -Xmx, or with a smaller -Dtimebox.budget.",
                    failure);
        }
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

    /** From now on holds only this many of the newest frames, and up to a chunk more. */
    void holdOnlyLast(long frames) {
        framesWanted = frames;
    }

    boolean holdsAll() {
        return framesWanted == Long.MAX_VALUE;
    }

    /** Notes, on the packing thread, what the next tick is to report. */
    void packingFailed(OutOfMemoryError error) {
        packingFailure.set(error);
    }

    void setBookmarks(List<Recording.Bookmark> marks) {
        bookmarks = marks;
    }

    Recording snapshot(Take take) {
        List<Chunk> all = new ArrayList<>(chunks);
        List<Frame> frames = List.copyOf(open);
        all.add(new Chunk(frames, keyframe, castOf(frames), castBefore));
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
        Chunk chunk = new Chunk(frames, keyframe, cast, castBefore);
        castBefore = cast;
        chunks.add(chunk);
        chunk.packSoon(this::packingFailed);
        open.clear();
        openBytes = 0;
        keyframe = null;
        chunksSinceKeyframe++;
    }

    private static List<Figure> castOf(List<Frame> frames) {
        return PoseTrack.castOf(frames.stream().map(Frame::picture).toList());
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
            keyframe = () -> Keyframe.pack(save);
            chunksSinceKeyframe = 0;
        } catch (SceneFailure brokenSaveCode) {
            keyframe = null; // Resuming then replays from further back.
        }
    }

    /** Guesses, on the high side, what a frame adds to its chunk before that is deflated. */
    @SuppressWarnings("ReferenceEquality") // A list that has not changed is the same object.
    private static long roughBytes(Frame frame, Inspection before) {
        Inspection now = frame.inspection();
        long bytes = 12L * frame.picture().figures().size()
                + 150L * frame.picture().overlay().joints().size()
                + 2L * frame.picture().overlay().banner().length()
                + 60L * now.watches().size()
                + (now.pickups() == before.pickups() ? 0 : 60L * now.pickups().size())
                + (now.requests() == before.requests()
                        ? 0
                        : 60L * now.requests().size());
        long longestData = 0;
        for (Inspection.Machine machine : now.machines()) {
            bytes += 30 + 2L * machine.data().length();
            longestData = Math.max(longestData, machine.data().length());
        }
        return bytes + (200 + 2 * longestData) * frame.journal().size();
    }
}
