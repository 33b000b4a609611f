package timebox.timeline.format;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.frame.Figure;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.json.JsonBytes;
import timebox.json.JsonText;
import timebox.save.FileJson;
import timebox.save.Save;
import timebox.save.SaveReader;
import timebox.save.Zlib;
import timebox.timeline.Chunk;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.Take;

/** Reads a {@code .timebox} file, and checks all of it first, so that scrubbing cannot fail on a damaged part. */
public final class RecordingReader {
    private final ZipFile zip;

    /** The entry being read, for messages. */
    private String entry = "";

    private RecordingReader(ZipFile zip) {
        this.zip = zip;
    }

    /** Returns whether a file is named as a recording is, or begins as one does. */
    public static boolean looksLikeOne(Path file) {
        if (TextFiles.nameOf(file).toLowerCase(Locale.ROOT).endsWith(".timebox")) {
            return true;
        }
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return Arrays.equals(in.readNBytes(4), new byte[] {'P', 'K', 3, 4});
        } catch (IOException unreadable) {
            return false; // Reading it as a save will say why.
        }
    }

    public static Recording read(Path file, Progress progress) {
        String name = TextFiles.nameOf(file);
        String problem;
        Throwable cause;
        RecordingReader reader = null;
        try (ZipFile zip = new ZipFile(file.toFile())) {
            reader = new RecordingReader(zip);
            return reader.read(progress);
        } catch (ZipException | EOFException e) {
            problem = reader == null ? "it is damaged or cut off, or is not a recording." : "it is damaged.";
            cause = e;
        } catch (IOException e) {
            problem = "it cannot be read: " + TextFiles.reason(e) + ".";
            cause = e;
        } catch (IllegalArgumentException e) {
            problem = e instanceof BadInputException ? String.valueOf(e.getMessage()) : "it is damaged.";
            cause = e;
        } catch (OutOfMemoryError e) {
            problem = "it holds more than fits in Java's memory. Start Java with a larger -Xmx.";
            cause = e;
        }
        throw new BadInputException(
                name + (reader == null || reader.entry.isEmpty() ? "" : ", in " + reader.entry) + ": " + problem
                        + " Nothing was opened.",
                cause);
    }

    private Recording read(Progress progress) throws IOException {
        if (zip.getEntry(RecordingFormat.HEADER) == null) {
            throw new BadInputException("this is a ZIP file, but not a Timebox recording.");
        }
        JsonElement json = json(RecordingFormat.HEADER);
        int format = json instanceof JsonObject root && root.has("format")
                ? FileJson.MAPPER.fromTree(root.get("format"), int.class, "format")
                : 0;
        if (format != RecordingFormat.VERSION) {
            throw new BadInputException(
                    format > RecordingFormat.VERSION
                            ? "its format is " + format + ", which is newer than this Timebox reads ("
                                    + RecordingFormat.VERSION + "). Get a newer Timebox."
                            : "it names no format that there is.");
        }
        RecordingFormat.Header header = FileJson.MAPPER.fromTree(json, RecordingFormat.Header.class);
        Take take = take(header);
        entry = RecordingFormat.HEADER;
        if (header.firstTick() < take.origin().tick()
                || header.firstTick() > header.lastTick()
                || header.lastTick() != take.lastTick()) {
            throw new BadInputException("its first and last ticks do not match its checksums.");
        }
        List<Chunk> chunks = new ArrayList<>();
        List<Figure> cast = List.of();
        long tick = header.firstTick();
        while (tick <= header.lastTick()) {
            progress.report(tick - header.firstTick(), header.lastTick() - header.firstTick() + 1);
            Chunk chunk = chunk(chunks.size(), tick, cast);
            chunks.add(chunk);
            cast = chunk.packed().cast();
            tick = chunk.lastTick() + 1;
        }
        if (tick != header.lastTick() + 1) {
            throw new BadInputException("it runs past the recording's last tick.");
        }
        return new Recording(
                        new Recording.About(
                                header.title(),
                                header.sceneVersion(),
                                header.engine(),
                                header.sprites(),
                                List.of(),
                                header.droppedFrames()),
                        take,
                        chunks)
                .withBookmarks(header.bookmarks());
    }

    private Take take(RecordingFormat.Header header) throws IOException {
        RecordingFormat.Load load = header.load();
        Origin origin = load == null
                ? Origin.fresh(header.scene(), header.options(), Long.parseLong(header.seed()))
                : Origin.load(
                        SaveReader.read(JsonBytes.decode(bytes(RecordingFormat.ORIGIN))),
                        new Ordering(load.order(), Long.parseLong(load.shuffle())));
        List<Input.Timed> inputs = FileJson.MAPPER
                .fromTree(json(RecordingFormat.INPUTS), RecordingFormat.Inputs.class)
                .inputs();
        for (int i = 1; i < inputs.size(); i++) {
            if (inputs.get(i).tick() < inputs.get(i - 1).tick()) {
                throw new BadInputException("its inputs are not in the order of their ticks.");
            }
        }
        ByteBuffer bytes = ByteBuffer.wrap(bytes(RecordingFormat.CHECKSUMS));
        long[] checksums = new long[bytes.remaining() / Long.BYTES];
        bytes.asLongBuffer().get(checksums);
        return new Take(origin, inputs, checksums, checksums.length);
    }

    private Chunk chunk(int index, long firstTick, List<Figure> castBefore) throws IOException {
        RecordingFormat.Cast listed =
                FileJson.MAPPER.fromTree(json(RecordingFormat.entryOf(index, "cast.json")), RecordingFormat.Cast.class);
        Iterator<Figure> added = listed.added().iterator();
        List<Figure> cast = new ArrayList<>();
        for (int place : listed.from()) {
            if (place < 0 ? !added.hasNext() : place >= castBefore.size()) {
                throw new BadInputException("it refers to a figure that is not there.");
            }
            cast.add(place < 0 ? added.next() : castBefore.get(place));
        }
        String keyframeEntry = RecordingFormat.entryOf(index, "keyframe");
        byte[] keyframe = zip.getEntry(keyframeEntry) == null ? new byte[0] : bytes(keyframeEntry);
        if (keyframe.length > 0) {
            Zlib.inflate(keyframe);
        }
        Chunk.Packed packed = new Chunk.Packed(
                List.copyOf(cast),
                bytes(RecordingFormat.entryOf(index, "poses")),
                bytes(RecordingFormat.entryOf(index, "story")),
                keyframe,
                0);
        entry = "chunk " + index;
        return new Chunk(firstTick, packed, listed.added().size());
    }

    private JsonElement json(String name) throws IOException {
        return JsonText.parse(JsonBytes.decode(bytes(name)));
    }

    /** Reads an entry, and checks its size and checksum. A ZIP may state a wrong size, and the JDK checks neither. */
    private byte[] bytes(String name) throws IOException {
        entry = name;
        ZipEntry found = zip.getEntry(name);
        if (found == null) {
            throw new BadInputException("this part is missing.");
        }
        try (InputStream in = zip.getInputStream(found)) {
            byte[] bytes = found.getSize() > Save.MAX_BYTES ? null : in.readNBytes(Save.MAX_BYTES + 1);
            if (bytes == null || bytes.length > Save.MAX_BYTES) {
                throw new BadInputException("it inflates to more than 64 MiB, which is the limit.");
            }
            CRC32 crc = new CRC32();
            crc.update(bytes);
            if (crc.getValue() != found.getCrc()) {
                throw new ZipException("wrong checksum");
            }
            return bytes;
        }
    }
}
