package timebox.timeline.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.frame.Figure;
import timebox.io.BadInputException;
import timebox.json.JsonBytes;
import timebox.save.SaveReader;
import timebox.save.Zlib;
import timebox.timeline.Chunk;
import timebox.timeline.format.RecordingFormat.Part;

/** Reads the entries that both formats have. */
final class PartReader {
    private PartReader() {}

    static Origin load(ZipEntries entries, String name, LoadOrder order, String shuffle) throws IOException {
        Ordering ordering = new Ordering(order, Long.parseLong(shuffle));
        return Origin.load(SaveReader.read(JsonBytes.decode(entries.bytes(name))), ordering);
    }

    /** Adds an entry's inputs to a list. */
    static void addInputs(ZipEntries entries, String name, List<Input.Timed> inputs) throws IOException {
        for (Input.Timed input :
                entries.read(name, RecordingFormat.Inputs.class).inputs()) {
            if (!inputs.isEmpty()
                    && input.tick() < inputs.get(inputs.size() - 1).tick()) {
                throw new BadInputException("its inputs are not in the order of their ticks.");
            }
            inputs.add(input);
        }
    }

    static long[] checksums(byte[] bytes) {
        long[] checksums = new long[bytes.length / Long.BYTES];
        ByteBuffer.wrap(bytes).asLongBuffer().get(checksums);
        return checksums;
    }

    /** Reads a chunk. Its new figures are those that no chunk read earlier shows. */
    static Chunk chunk(ZipEntries entries, int number, long firstTick, List<Figure> cast, int newFigures)
            throws IOException {
        String keyframeEntry = Part.KEYFRAME.entry(number);
        byte[] keyframe = entries.has(keyframeEntry) ? entries.bytes(keyframeEntry) : new byte[0];
        if (keyframe.length > 0) {
            Zlib.inflate(keyframe);
        }
        Chunk.Packed packed = new Chunk.Packed(
                List.copyOf(cast),
                entries.bytes(Part.POSES.entry(number)),
                entries.bytes(Part.STORY.entry(number)),
                keyframe,
                0);
        entries.setPlace("chunk " + number);
        return new Chunk(firstTick, packed, newFigures);
    }
}
