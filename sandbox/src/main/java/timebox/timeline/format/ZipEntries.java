package timebox.timeline.format;

import com.google.gson.JsonElement;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.json.JsonBytes;
import timebox.json.JsonText;
import timebox.save.FileJson;
import timebox.save.Save;

/** The entries of a {@code .timebox} file, each checked against its checksum and the size limit as it is read. */
final class ZipEntries implements Closeable {
    /** Null for a file with no directory at its end, whose entries have all been read already. */
    private final @Nullable ZipFile zip;

    private final Map<String, byte[]> scanned;
    private String place = "";

    private ZipEntries(@Nullable ZipFile zip, Map<String, byte[]> scanned) {
        this.zip = zip;
        this.scanned = scanned;
    }

    static ZipEntries open(Path file) throws IOException {
        try {
            return new ZipEntries(new ZipFile(file.toFile()), Map.of());
        } catch (ZipException | EOFException noDirectory) {
            return new ZipEntries(null, scanGrowing(file));
        }
    }

    /** Returns what was last read, for messages. */
    String place() {
        return place;
    }

    void setPlace(String name) {
        place = name;
    }

    boolean has(String name) {
        return zip == null ? scanned.containsKey(name) : zip.getEntry(name) != null;
    }

    <T> T read(String name, Class<T> type) throws IOException {
        return FileJson.MAPPER.fromTree(json(name), type);
    }

    JsonElement json(String name) throws IOException {
        return JsonText.parse(JsonBytes.decode(bytes(name)));
    }

    byte[] bytes(String name) throws IOException {
        place = name;
        byte[] bytes = zip == null ? scanned.get(name) : read(zip, name);
        if (bytes == null) {
            throw new BadInputException("this part is missing.");
        }
        return bytes;
    }

    @Override
    public void close() throws IOException {
        if (zip != null) {
            zip.close();
        }
    }

    /** A ZIP may state a wrong size or checksum, and {@code ZipFile} checks neither. */
    private static byte @Nullable [] read(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            return null;
        }
        requireWithinLimit(entry.getSize());
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = readWithinLimit(in);
            CRC32 crc = new CRC32();
            crc.update(bytes);
            if (crc.getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum");
            }
            return bytes;
        }
    }

    /**
     * Reads the whole entries of a file that Timebox is still writing, or was when it was killed. Any other file that
     * lacks its end has been cut off, and is refused.
     */
    private static Map<String, byte[]> scanGrowing(Path file) throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        try (ZipInputStream in = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            ZipEntry first = in.getNextEntry();
            byte[] header =
                    first != null && first.getName().equals(RecordingFormat.HEADER) ? readWithinLimit(in) : null;
            if (header == null || !isGrowing(header)) {
                throw new ZipException("no directory");
            }
            entries.put(RecordingFormat.HEADER, header);
            try {
                for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                    entries.put(entry.getName(), readWithinLimit(in));
                }
            } catch (ZipException | EOFException lastEntryIsNotWhole) {
                return entries;
            }
        }
        return entries;
    }

    private static boolean isGrowing(byte[] header) {
        JsonElement json = JsonText.parse(JsonBytes.decode(header));
        return json.isJsonObject()
                && String.valueOf(json.getAsJsonObject().get("growing")).equals("true");
    }

    private static byte[] readWithinLimit(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Save.MAX_BYTES + 1);
        requireWithinLimit(bytes.length);
        return bytes;
    }

    private static void requireWithinLimit(long bytes) {
        if (bytes > Save.MAX_BYTES) {
            throw new BadInputException("it inflates to more than 64 MiB, which is the limit.");
        }
    }
}
