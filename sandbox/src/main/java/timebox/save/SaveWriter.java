package timebox.save;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;
import timebox.json.JsonPrinter;

/** Writes a save as JSON, with the keys that {@link SaveFile} lists. */
public final class SaveWriter {
    private SaveWriter() {}

    /** Returns the text of a save file. */
    public static String pretty(Save save) {
        return FileJson.MAPPER.writePretty(SaveFile.of(save));
    }

    /** Returns the same JSON with no spaces, for a keyframe. */
    public static String compact(Save save) {
        return FileJson.MAPPER.write(SaveFile.of(save));
    }

    /** Returns a level's JSON with sorted keys and no spaces, for a hash. */
    public static String normalised(SavedLevel level) {
        return JsonPrinter.sorted(FileJson.MAPPER.toTree(LevelFile.of(level)));
    }

    /** Writes a save file, keeping the one that it replaces as a backup. */
    public static void write(Save save, Path file) {
        byte[] bytes = pretty(save).getBytes(StandardCharsets.UTF_8);
        if (bytes.length > Save.MAX_BYTES) {
            throw new BadInputException("This save would take " + (bytes.length >> 20)
                    + " MiB, and the limit is 64 MiB. Nothing was written.");
        }
        AtomicFiles.writeWithBackup(file, out -> out.write(bytes));
    }
}
