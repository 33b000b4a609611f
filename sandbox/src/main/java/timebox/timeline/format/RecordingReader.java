package timebox.timeline.format;

import com.google.gson.JsonObject;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.ZipException;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.save.FileJson;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Reads a {@code .timebox} file, and checks all of it first, so that scrubbing cannot fail on a damaged part. */
public final class RecordingReader {
    private RecordingReader() {}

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

    /** Returns the frames of the file's current take. */
    public static Recording read(Path file, Progress progress) {
        return readTree(file, progress).current().flatMap(TakeNode::recording).orElseThrow();
    }

    /** Returns every take of the file. Its current take has frames, and none has code: a file holds no scene. */
    public static TakeTree readTree(Path file, Progress progress) {
        String problem;
        Throwable cause;
        ZipEntries opened = null;
        try (ZipEntries entries = ZipEntries.open(file)) {
            opened = entries;
            return read(entries, progress);
        } catch (ZipException | EOFException e) {
            problem = opened == null ? "it is damaged or cut off, or is not a recording." : "it is damaged.";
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
        String place = opened == null || opened.place().isEmpty() ? "" : ", in " + opened.place();
        throw new BadInputException(TextFiles.nameOf(file) + place + ": " + problem + " Nothing was opened.", cause);
    }

    private static TakeTree read(ZipEntries entries, Progress progress) throws IOException {
        if (!entries.has(RecordingFormat.HEADER)) {
            throw new BadInputException("this is a ZIP file, but not a Timebox recording.");
        }
        int format = entries.json(RecordingFormat.HEADER) instanceof JsonObject root && root.has("format")
                ? FileJson.MAPPER.fromTree(root.get("format"), int.class, "format")
                : 0;
        return switch (format) {
            case 1 -> TreeReader.treeOf(FormatOneReader.read(entries, progress));
            case RecordingFormat.VERSION -> new TreeReader(entries, progress).read();
            default ->
                throw new BadInputException(
                        format > RecordingFormat.VERSION
                                ? "its format is " + format + ", which is newer than this Timebox reads ("
                                        + RecordingFormat.VERSION + "). Get a newer Timebox."
                                : "it names no format that there is.");
        };
    }
}
