package timebox.timeline;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.save.Zlib;
import timebox.timeline.track.EventTrack;
import timebox.timeline.track.PoseTrack;

/** About a second of a recording, which can be unpacked by itself. It is packed off the simulation's thread. */
public final class Chunk {
    static final int MOST_FRAMES = 72;

    /** What the figure of a box takes on the heap. Each cast that lists it adds a reference. */
    private static final long FIGURE_BYTES = 300;

    /**
     * A chunk as it is stored.
     *
     * @param cast the figures that the poses refer to; chunks share these objects
     * @param poses a deflated {@link PoseTrack}
     * @param story a deflated {@link EventTrack}
     * @param keyframe a save at the chunk's first tick, or nothing
     * @param inflatedBytes the size of the larger of the two tracks once inflated, or 0 if they came from a file
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    public record Packed(List<Figure> cast, byte[] poses, byte[] story, byte[] keyframe, int inflatedBytes) {
        private byte[] inflatedStory() {
            return Zlib.inflate(story, inflatedBytes);
        }
    }

    /** Packs chunks in the background. If it falls behind, the caller packs too, so that frames do not pile up. */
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
    private final List<Figure> cast;
    private final long figureBytes;

    // Before packing, frames and keyframe are set. Afterwards, only packed is.
    private volatile @Nullable List<Frame> frames;
    private volatile @Nullable Supplier<byte[]> keyframe;
    private volatile @Nullable Packed packed;
    private volatile @Nullable Lanes lanes;
    private volatile Recording.@Nullable Sizes packedSizes;

    /**
     * @param keyframe gives the deflated keyframe, if there is one
     * @param cast each figure that the frames show, once
     * @param castBefore that of the chunk before, whose figures are counted there
     */
    Chunk(List<Frame> frames, @Nullable Supplier<byte[]> keyframe, List<Figure> cast, List<Figure> castBefore) {
        this.frames = frames;
        this.keyframe = keyframe;
        this.cast = cast;
        figureBytes = figureBytes(cast, castBefore);
        firstTick = frames.get(0).tick();
        count = frames.size();
        hasKeyframe = keyframe != null;
    }

    /** Takes a chunk from a file, and refuses it unless it unpacks. */
    public Chunk(long firstTick, Packed packed, int newFigures) {
        List<Frame> unpacked = unpack(firstTick, packed, Map.of());
        this.firstTick = firstTick;
        this.packed = packed;
        cast = packed.cast();
        figureBytes = FIGURE_BYTES * newFigures + 4L * cast.size();
        count = unpacked.size();
        hasKeyframe = packed.keyframe().length > 0;
        lanes = Lanes.of(unpacked);
    }

    public long firstTick() {
        return firstTick;
    }

    public long lastTick() {
        return firstTick + count - 1;
    }

    boolean hasKeyframe() {
        return hasKeyframe;
    }

    Lanes lanes() {
        List<Frame> unpacked = frames; // Read first: once the frames are gone, the lanes are there.
        Lanes known = lanes;
        if (known == null) {
            known = Lanes.of(Objects.requireNonNull(unpacked));
            lanes = known;
        }
        return known;
    }

    /** Has it packed in the background. If memory runs out, its frames stay as they are, and the listener is told. */
    void packSoon(Consumer<OutOfMemoryError> onFailure) {
        if (packed == null) {
            PACKER.execute(() -> {
                try {
                    packed();
                } catch (OutOfMemoryError e) {
                    onFailure.accept(e);
                }
            });
        }
    }

    public synchronized Packed packed() {
        Packed done = packed;
        if (done == null) {
            List<Frame> source = Objects.requireNonNull(frames);
            Supplier<byte[]> save = keyframe;
            List<Picture> pictures = source.stream().map(Frame::picture).toList();
            PoseTrack.Deflated poses = PoseTrack.write(pictures, cast);
            byte[] story = EventTrack.write(source);
            done = new Packed(
                    cast,
                    poses.bytes(),
                    Zlib.deflate(story),
                    save == null ? new byte[0] : save.get(),
                    Math.max(poses.inflatedBytes(), story.length));
            lanes = lanes();
            packed = done;
            frames = null;
            keyframe = null;
        }
        return done;
    }

    List<Frame> frames(Map<String, Sprite> sprites) {
        List<Frame> unpacked = frames;
        try {
            return unpacked != null ? unpacked : unpack(firstTick, packed(), sprites);
        } catch (BadInputException e) {
            throw new BadInputException(
                    "Ticks " + firstTick + " to " + lastTick() + " of the recording cannot be shown: " + e.getMessage()
                            + " The rest of it can.",
                    e);
        }
    }

    List<List<Inspection.Watched>> watches() {
        List<Frame> unpacked = frames;
        return unpacked != null
                ? unpacked.stream().map(frame -> frame.inspection().watches()).toList()
                : EventTrack.read(packed().inflatedStory()).stream()
                        .map(frame -> frame.inspection().watches())
                        .toList();
    }

    /** Returns the sizes so far. Poses and events count only once they are packed. */
    public Recording.Sizes sizes() {
        Packed done = packed;
        if (done == null) {
            return new Recording.Sizes(0, figureBytes, 0, 0, 0);
        }
        Recording.Sizes known = packedSizes;
        if (known == null) {
            known = new Recording.Sizes(
                    done.poses().length, figureBytes, done.story().length + lanes().bytes(), done.keyframe().length, 0);
            packedSizes = known;
        }
        return known;
    }

    @SuppressWarnings("ReferenceEquality") // Chunks share one list for as long as no figure comes or goes.
    private static long figureBytes(List<Figure> cast, List<Figure> before) {
        if (cast == before) {
            return 0;
        }
        IdentityHashMap<Figure, Integer> known = PoseTrack.placesIn(before);
        return 4L * cast.size()
                + FIGURE_BYTES
                        * cast.stream()
                                .filter(figure -> !known.containsKey(figure))
                                .count();
    }

    private static List<Frame> unpack(long firstTick, Packed packed, Map<String, Sprite> sprites) {
        List<EventTrack.FrameEvents> story = EventTrack.read(packed.inflatedStory());
        if (story.isEmpty() || story.size() > MOST_FRAMES) {
            throw new BadInputException(
                    "it has " + story.size() + " frames, but a chunk has 1 to " + MOST_FRAMES + ".");
        }
        return new ChunkFrames(
                firstTick, story, Zlib.inflate(packed.poses(), packed.inflatedBytes()), packed.cast(), sprites);
    }
}
