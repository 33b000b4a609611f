package timebox.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.save.Zlib;

/** Up to a second of a recording, which can be unpacked by itself. It is packed off the simulation's thread. */
final class Chunk {
    static final int MOST_FRAMES = 60;

    /** What the figure of a box takes on the heap. Each chunk that shows it adds a reference. */
    private static final long FIGURE_BYTES = 300;

    /**
     * A chunk as it is stored.
     *
     * @param cast the figures that the poses refer to; chunks share these objects
     * @param keyframe a save at the chunk's first tick, or nothing
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    record Packed(List<Figure> cast, byte[] poses, byte[] story, byte[] keyframe) {}

    /** When the packer falls behind, the simulation packs too, and so slows down instead of piling frames up. */
    private static final Executor PACKER = new ThreadPoolExecutor(
            0,
            1,
            5,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(4),
            work -> {
                Thread thread = new Thread(work, "timebox-packer");
                thread.setDaemon(true);
                thread.setContextClassLoader(Chunk.class.getClassLoader());
                return thread;
            },
            new ThreadPoolExecutor.CallerRunsPolicy());

    private final long firstTick;
    private final int count;
    private final boolean hasKeyframe;
    private final Lanes lanes;
    private final int newFigures;

    // Either the frames and the keyframe's source are there, or the packed form is.
    private volatile @Nullable List<Frame> frames;
    private volatile @Nullable Supplier<byte[]> keyframe;
    private volatile @Nullable Packed packed;

    /**
     * @param keyframe gives the deflated keyframe, if there is one
     * @param newFigures how many of its figures no earlier chunk holds
     */
    Chunk(List<Frame> frames, @Nullable Supplier<byte[]> keyframe, int newFigures) {
        this.frames = frames;
        this.keyframe = keyframe;
        this.newFigures = newFigures;
        firstTick = frames.get(0).tick();
        count = frames.size();
        hasKeyframe = keyframe != null;
        lanes = Lanes.of(frames);
    }

    /** Takes a chunk from a file, and refuses it unless it unpacks. */
    Chunk(long firstTick, Packed packed, int newFigures) {
        List<Frame> unpacked = unpack(firstTick, packed, Map.of());
        this.firstTick = firstTick;
        this.packed = packed;
        this.newFigures = newFigures;
        count = unpacked.size();
        hasKeyframe = packed.keyframe().length > 0;
        lanes = Lanes.of(unpacked);
    }

    long firstTick() {
        return firstTick;
    }

    long lastTick() {
        return firstTick + count - 1;
    }

    boolean hasKeyframe() {
        return hasKeyframe;
    }

    Lanes lanes() {
        return lanes;
    }

    void packSoon() {
        PACKER.execute(this::packed);
    }

    synchronized Packed packed() {
        Packed done = packed;
        if (done == null) {
            List<Frame> source = Objects.requireNonNull(frames);
            Supplier<byte[]> save = keyframe;
            List<Picture> pictures = source.stream().map(Frame::picture).toList();
            List<Figure> cast = PoseTrack.castOf(pictures);
            done = new Packed(
                    cast,
                    Zlib.deflateNoise(PoseTrack.write(pictures, cast)),
                    Zlib.deflate(StoryTrack.write(source)),
                    save == null ? new byte[0] : save.get());
            packed = done;
            frames = null;
            keyframe = null;
        }
        return done;
    }

    List<Frame> frames(Map<String, Sprite> sprites) {
        List<Frame> unpacked = frames;
        return unpacked != null ? unpacked : unpack(firstTick, packed(), sprites);
    }

    List<List<Inspection.Watched>> watches() {
        List<Frame> unpacked = frames;
        return unpacked != null
                ? unpacked.stream().map(frame -> frame.inspection().watches()).toList()
                : StoryTrack.readWatches(Zlib.inflate(packed().story()));
    }

    /** Returns the sizes so far, in which a chunk that waits to be packed counts for little. */
    Recording.Sizes sizes() {
        Packed done = packed;
        return done == null
                ? new Recording.Sizes(0, FIGURE_BYTES * newFigures, lanes.bytes(), 0, 0)
                : new Recording.Sizes(
                        done.poses().length,
                        FIGURE_BYTES * newFigures + 4L * done.cast().size(),
                        done.story().length + lanes.bytes(),
                        done.keyframe().length,
                        0);
    }

    private static List<Frame> unpack(long firstTick, Packed packed, Map<String, Sprite> sprites) {
        List<StoryTrack.Told> story = StoryTrack.read(Zlib.inflate(packed.story()));
        if (story.isEmpty() || story.size() > MOST_FRAMES) {
            throw new BadInputException(
                    "it has " + story.size() + " frames, but a chunk has 1 to " + MOST_FRAMES + ".");
        }
        List<PoseTrack.Poses> poses;
        try {
            poses = PoseTrack.read(Zlib.inflate(packed.poses()), packed.cast(), story.size());
        } catch (IndexOutOfBoundsException e) {
            throw new BadInputException("its poses do not match its frames.", e);
        }
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i < story.size(); i++) {
            StoryTrack.Told told = story.get(i);
            frames.add(new Frame(
                    firstTick + i,
                    new Picture(poses.get(i).figures(), poses.get(i).values(), told.overlay(), sprites),
                    told.inspection(),
                    told.journal()));
        }
        return frames;
    }
}
