package timebox.lab;

import java.util.List;
import java.util.stream.LongStream;
import timebox.timeline.Recording;

/**
 * "What does rewinding cost?": the bytes of a recording, beside those of the obvious way to keep one.
 *
 * @param parts the bytes as stored, which are counted but for the shapes, looks and inputs, which are reckoned
 * @param objectFrames the number of objects summed over the frames; for a long recording, from a sample of them
 */
public record RewindCost(long frames, long objectFrames, List<Part> parts) {
    /** A map's entry and its slot, and an object with a vector, an angle, a scale and a time, on a 64-bit JVM. */
    public static final int BYTES_AN_OBJECT_IN_A_MAP = 100;

    /** The name under which to show {@link #estimateForMaps}. */
    public static final String ESTIMATE_NAME = "A map of objects per frame (estimate)";

    private static final int STRETCHES = 20;
    private static final int FRAMES_A_STRETCH = 30;

    public record Part(String name, long bytes) {}

    /** Measures a recording. Any thread may do so. */
    public static RewindCost of(Recording recording) {
        Recording.Sizes sizes = recording.sizes();
        long frames = recording.lastTick() - recording.firstTick() + 1;
        long stride = Math.max(FRAMES_A_STRETCH, frames / STRETCHES);
        double objectsAFrame = LongStream.range(0, frames)
                .filter(frame -> Math.floorMod(frame - (stride - FRAMES_A_STRETCH) / 2, stride) < FRAMES_A_STRETCH)
                .map(frame -> recording
                        .frame(recording.firstTick() + frame)
                        .picture()
                        .figures()
                        .size())
                .average()
                .orElseThrow();
        return new RewindCost(
                frames,
                Math.round(objectsAFrame * (double) frames),
                List.of(
                        new Part("Poses", sizes.poses()),
                        new Part("Shapes and looks", sizes.figures()),
                        new Part("Events and watched values", sizes.journal()),
                        new Part("Keyframes", sizes.keyframes()),
                        new Part("Inputs and hashes", sizes.take())));
    }

    public long total() {
        return parts.stream().mapToLong(Part::bytes).sum();
    }

    /** Returns what a map of objects per frame would take on the heap. It is an estimate: nothing builds such maps. */
    public long estimateForMaps() {
        return objectFrames * BYTES_AN_OBJECT_IN_A_MAP;
    }
}
