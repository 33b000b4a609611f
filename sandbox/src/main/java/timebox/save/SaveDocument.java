package timebox.save;

import java.nio.file.Path;
import java.util.function.Supplier;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.json.JsonBytes;
import timebox.json.JsonText;

/** A save with its file's name and text, so that an error found during the load can name a line. */
public record SaveDocument(String name, String text, Save save) {
    private static final String NOTHING_LOADED = "Nothing was loaded.";

    /** Reads a save file, or refuses it with its name, the line and the cause. */
    public static SaveDocument read(Path file) {
        String name = TextFiles.nameOf(file);
        try {
            return parse(name, JsonBytes.read(file, Save.MAX_BYTES));
        } catch (OutOfMemoryError e) {
            throw new BadInputException(
                    name + " holds more than fits in Java's memory. Start Java with a larger -Xmx. " + NOTHING_LOADED,
                    e);
        }
    }

    public static SaveDocument parse(String name, String text) {
        try {
            return new SaveDocument(name, text, SaveReader.read(text));
        } catch (BadInputException e) {
            throw JsonText.locate(e, name, text).then(NOTHING_LOADED);
        }
    }

    /** Writes a save as text and reads it back, so that loading it tests what a file would hold. */
    public static SaveDocument of(String name, Save save) {
        return parse(name, SaveWriter.pretty(save));
    }

    /** Runs a load of this save, and gives any refusal this document's name and line. */
    public <T> T loading(Supplier<T> load) {
        try {
            return load.get();
        } catch (BadInputException e) {
            throw JsonText.locate(e, name, text).then(NOTHING_LOADED);
        }
    }
}
