package timebox.timeline.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.IdentityHashMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import timebox.engine.Origin;
import timebox.frame.Figure;
import timebox.io.AtomicFiles;
import timebox.json.JsonPrinter;
import timebox.save.FileJson;
import timebox.save.Save;
import timebox.save.SaveWriter;
import timebox.timeline.Chunk;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.Take;

/** Writes a recording as a {@code .timebox} file. */
public final class RecordingWriter {
    private final ZipOutputStream zip;

    private RecordingWriter(ZipOutputStream zip) {
        this.zip = zip;
    }

    /** Replaces the file, keeping the earlier one as a backup; or refuses, and leaves it as it was. */
    public static void write(Recording recording, Path file, Progress progress) {
        AtomicFiles.writeWithBackup(file, out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                new RecordingWriter(zip).write(recording, progress);
            }
        });
    }

    private void write(Recording recording, Progress progress) throws IOException {
        Recording.About about = recording.about();
        Take take = recording.take().until(recording.lastTick());
        Origin origin = take.origin();
        Save save = origin.save();
        RecordingFormat.Load load = save == null
                ? null
                : new RecordingFormat.Load(
                        origin.ordering().order(),
                        Long.toString(origin.ordering().shuffle()));
        text(
                RecordingFormat.HEADER,
                JsonPrinter.pretty(FileJson.MAPPER.toTree(new RecordingFormat.Header(
                        RecordingFormat.VERSION,
                        about.engineVersion(),
                        origin.scene(),
                        about.title(),
                        about.sceneVersion(),
                        Long.toString(origin.seed()),
                        origin.options(),
                        load,
                        recording.firstTick(),
                        recording.lastTick(),
                        about.droppedFrames(),
                        about.bookmarks(),
                        about.sprites()))));
        if (save != null) {
            text(RecordingFormat.ORIGIN, SaveWriter.compact(save));
        }
        json(RecordingFormat.INPUTS, new RecordingFormat.Inputs(take.inputs()));
        long[] checksums = take.checksums();
        ByteBuffer bytes = ByteBuffer.allocate(checksums.length * Long.BYTES);
        bytes.asLongBuffer().put(checksums);
        entry(RecordingFormat.CHECKSUMS, bytes.array(), Deflater.NO_COMPRESSION);

        Chunk.Packed before = null;
        for (int i = 0; i < recording.chunks().size(); i++) {
            progress.report(i, recording.chunks().size());
            Chunk.Packed chunk = recording.chunks().get(i).packed();
            IdentityHashMap<Figure, Integer> places = before == null ? new IdentityHashMap<>() : before.placesInCast();
            json(
                    RecordingFormat.entryOf(i, "cast.json"),
                    new RecordingFormat.Cast(
                            chunk.cast().stream()
                                    .map(figure -> places.getOrDefault(figure, -1))
                                    .toList(),
                            chunk.cast().stream()
                                    .filter(figure -> !places.containsKey(figure))
                                    .toList()));
            entry(RecordingFormat.entryOf(i, "poses"), chunk.poses(), Deflater.NO_COMPRESSION);
            entry(RecordingFormat.entryOf(i, "story"), chunk.story(), Deflater.NO_COMPRESSION);
            if (chunk.keyframe().length > 0) {
                entry(RecordingFormat.entryOf(i, "keyframe"), chunk.keyframe(), Deflater.NO_COMPRESSION);
            }
            before = chunk;
        }
    }

    private void json(String name, Record value) throws IOException {
        text(name, FileJson.MAPPER.write(value));
    }

    private void text(String name, String text) throws IOException {
        entry(name, text.getBytes(StandardCharsets.UTF_8), Deflater.DEFAULT_COMPRESSION);
    }

    private void entry(String name, byte[] bytes, int level) throws IOException {
        if (bytes.length > Save.MAX_BYTES) {
            throw new IOException("its part " + name + " would be over the limit of 64 MiB");
        }
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(
                LocalDateTime.of(2000, 1, 1, 0, 0)); // So that one run gives one file, whenever it is written.
        zip.setLevel(level);
        zip.putNextEntry(entry);
        zip.write(bytes);
        zip.closeEntry();
    }
}
