package timebox.timeline.track;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Picture;
import timebox.physics.PhysicsWorld;

/**
 * Packs the poses of a chunk's frames. Each is rounded to 1/1024 of a metre, a radian or its size, and stored as its
 * difference from the pose that the last two frames predict. That difference is nearly always small, or zero.
 *
 * <p>A frame is: its number of objects, or -1 if they are those of the frame before; if not, their list, as runs copied
 * from that frame and as places in the chunk's cast; the errors in x, y and angle; and a flag for changes of scale.
 *
 * <p>The errors of a body at rest are smaller than those of one being jostled, so each deflates better among its like.
 * A track is therefore: -2; the frames without their errors; and the errors in {@value #CLASSES} lists, by the size of
 * that value's recent errors. Each part is preceded by its length. Format 1 has just the frames, with the errors in them.
 */
public final class PoseTrack {
    private static final float STEPS = 1024;
    private static final int SIZE = Picture.POSE_SIZE;
    private static final int SCALE = 3;
    private static final int SAME_OBJECTS = -1;
    private static final int ERRORS_APART = -2;
    private static final int CLASSES = 13;
    private static final int LARGEST_COUNTED = 63; // steps

    // A new object's first error is its whole pose, and its second its whole velocity. These stand in for its recent
    // errors then, and are larger than any average, so that each has a list to itself.
    private static final int NO_POSE_YET = 1 << (CLASSES - 2);
    private static final int NO_VELOCITY_YET = 1 << (CLASSES - 3);

    private static final int ONE_STEP = 16;

    /** A track as it is stored. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Deflated(byte[] bytes, int inflatedBytes) {}

    /** The objects of one frame. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Poses(List<Figure> figures, float[] values) {}

    private final Varints numbers;
    private final Varints[] errors = new Varints[CLASSES];
    private List<Figure> figures = List.of();

    // In steps. These may wrap around, and do so alike in writing and reading.
    private long[] last = new long[0];
    private long[] velocity = new long[0];
    private int[] recentErrors = new int[0]; // a moving average, in sixteenths of a step
    private boolean[] isNew = new boolean[0];

    private PoseTrack(Varints numbers) {
        this.numbers = numbers;
    }

    /** Returns each figure that the pictures show, once, in order of appearance. */
    public static List<Figure> castOf(List<Picture> pictures) {
        List<Figure> first = pictures.get(0).figures();
        if (pictures.stream().allMatch(picture -> isSame(picture.figures(), first))) {
            return first; // So that chunks share it.
        }
        Set<Figure> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Figure> cast = new ArrayList<>();
        List<Figure> before = null;
        for (Picture picture : pictures) {
            if (!isSame(picture.figures(), before)) {
                before = picture.figures();
                before.stream().filter(seen::add).forEach(cast::add);
            }
        }
        return List.copyOf(cast);
    }

    public static IdentityHashMap<Figure, Integer> placesIn(List<Figure> figures) {
        IdentityHashMap<Figure, Integer> places = new IdentityHashMap<>(figures.size());
        for (int i = 0; i < figures.size(); i++) {
            places.put(figures.get(i), i);
        }
        return places;
    }

    public static Deflated write(List<Picture> pictures, List<Figure> cast) {
        PoseTrack track = new PoseTrack(new Varints(4 * cast.size()));
        int expected = pictures.size() * cast.size() * 3;
        Arrays.setAll(track.errors, list -> new Varints(expected / 4));
        IdentityHashMap<Figure, Integer> places = placesIn(cast);
        for (Picture picture : pictures) {
            track.writeObjects(picture.figures(), places);
            track.writePoses(picture);
        }
        Varints out = new Varints(expected + expected / 8);
        out.write(ERRORS_APART);
        out.writeBlock(track.numbers.written());
        Arrays.stream(track.errors).forEach(list -> out.writeBlock(list.written()));
        return new Deflated(out.deflated(), out.size());
    }

    /** Starts to read a track. Reading throws {@code IndexOutOfBoundsException} if the bytes are not one. */
    public static PoseTrack reading(byte[] bytes) {
        Varints in = new Varints(bytes);
        boolean apart = in.read() == ERRORS_APART;
        PoseTrack track = new PoseTrack(new Varints(apart ? in.readBlock() : bytes));
        Arrays.setAll(track.errors, list -> apart ? new Varints(in.readBlock()) : track.numbers);
        return track;
    }

    public Poses readFrame(List<Figure> cast) {
        readObjects(cast);
        return new Poses(figures, readPoses());
    }

    public void requireEnd() {
        if (!numbers.isAtEnd() || !Arrays.stream(errors).allMatch(Varints::isAtEnd)) {
            throw new IndexOutOfBoundsException("bytes after the last frame");
        }
    }

    private void writeObjects(List<Figure> next, IdentityHashMap<Figure, Integer> cast) {
        if (isSame(next, figures)) {
            numbers.write(SAME_OBJECTS);
            return;
        }
        numbers.write(next.size());
        IdentityHashMap<Figure, Integer> before = placesIn(figures);
        int[] sources = next.stream()
                .mapToInt(figure -> before.getOrDefault(figure, -1))
                .toArray();
        int lastNew = -1;
        for (int at = 0; at < sources.length; ) {
            int run = 0;
            while (sources[at] >= 0 && at + run < sources.length && sources[at + run] == sources[at] + run) {
                run++;
            }
            numbers.write(run);
            if (run > 0) {
                numbers.write(sources[at]);
            } else {
                int place = Objects.requireNonNull(cast.get(next.get(at)));
                numbers.write(place - lastNew);
                lastNew = place;
            }
            at += Math.max(1, run);
        }
        rearrange(next, sources);
    }

    private void readObjects(List<Figure> cast) {
        long count = numbers.read();
        if (count == SAME_OBJECTS) {
            return;
        }
        Figure[] next = new Figure[(int) Objects.checkIndex(count, PhysicsWorld.MAX_BODIES + 1L)];
        int[] sources = new int[next.length];
        int lastNew = -1;
        for (int at = 0; at < next.length; ) {
            int run = numbers.readUpTo(next.length - at);
            if (run == 0) {
                lastNew += (int) numbers.read();
                sources[at] = -1;
                next[at++] = cast.get(lastNew);
            } else {
                int from = numbers.readUpTo(figures.size());
                for (int source = from; source < from + run; source++) {
                    sources[at] = source;
                    next[at++] = figures.get(source);
                }
            }
        }
        rearrange(List.of(next), sources);
    }

    /** Moves each object's last pose and velocity to its index in the new list. */
    private void rearrange(List<Figure> next, int[] sources) {
        long[] nextLast = new long[sources.length * SIZE];
        long[] nextVelocity = new long[nextLast.length];
        int[] nextErrors = new int[nextLast.length];
        isNew = new boolean[sources.length];
        for (int i = 0; i < sources.length; i++) {
            if (sources[i] >= 0) {
                System.arraycopy(last, sources[i] * SIZE, nextLast, i * SIZE, SIZE);
                System.arraycopy(velocity, sources[i] * SIZE, nextVelocity, i * SIZE, SIZE);
                System.arraycopy(recentErrors, sources[i] * SIZE, nextErrors, i * SIZE, SIZE);
            } else {
                isNew[i] = true;
                Arrays.fill(nextErrors, i * SIZE, i * SIZE + SIZE, NO_POSE_YET);
                nextLast[i * SIZE + SCALE] = (long) STEPS;
            }
        }
        figures = next;
        last = nextLast;
        velocity = nextVelocity;
        recentErrors = nextErrors;
    }

    private void writePoses(Picture picture) {
        boolean rescaled = false;
        for (int i = 0; i < figures.size(); i++) {
            writeError(i * SIZE, picture.x(i));
            writeError(i * SIZE + 1, picture.y(i));
            writeError(i * SIZE + 2, picture.angle(i));
            rescaled |= steps(picture.scale(i)) != last[i * SIZE + SCALE];
        }
        numbers.write(rescaled ? 1 : 0);
        for (int i = 0; rescaled && i < figures.size(); i++) {
            long scale = steps(picture.scale(i));
            numbers.write(scale - last[i * SIZE + SCALE]);
            last[i * SIZE + SCALE] = scale;
        }
        resetNewObjects();
    }

    private void writeError(int at, float value) {
        long moved = steps(value) - last[at];
        errorsLike(at).write(moved - velocity[at]);
        noteError(at, moved - velocity[at]);
        velocity[at] = moved;
        last[at] += moved;
    }

    private float[] readPoses() {
        float[] values = new float[last.length];
        for (int start = 0; start < values.length; start += SIZE) {
            for (int at = start; at < start + SCALE; at++) {
                long error = errorsLike(at).read();
                noteError(at, error);
                velocity[at] += error;
                last[at] += velocity[at];
                values[at] = (float) last[at] / STEPS;
            }
        }
        boolean rescaled = numbers.read() != 0;
        for (int at = SCALE; at < values.length; at += SIZE) {
            last[at] += rescaled ? numbers.read() : 0;
            values[at] = (float) last[at] / STEPS;
        }
        resetNewObjects();
        return values;
    }

    private Varints errorsLike(int at) {
        return errors[Integer.SIZE - Integer.numberOfLeadingZeros(recentErrors[at])];
    }

    private void noteError(int at, long error) {
        int size = (int) Math.min(LARGEST_COUNTED, Math.abs(error) & Long.MAX_VALUE);
        int recent = recentErrors[at];
        recentErrors[at] = recent >= NO_VELOCITY_YET ? ONE_STEP : (3 * recent + ONE_STEP * size) >> 2;
    }

    /** Zeroes the predicted velocity of new objects, which have no earlier pose to predict it from. */
    private void resetNewObjects() {
        for (int i = 0; i < isNew.length; i++) {
            if (isNew[i]) {
                Arrays.fill(velocity, i * SIZE, i * SIZE + SIZE, 0);
                Arrays.fill(recentErrors, i * SIZE, i * SIZE + SIZE, NO_VELOCITY_YET);
            }
        }
        isNew = new boolean[0];
    }

    private static long steps(float value) {
        return Math.round((double) value * STEPS);
    }

    /** Compares by identity, since the engine reuses one list until something in it changes. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(List<Figure> one, @Nullable List<Figure> other) {
        return one == other;
    }
}
