package timebox.save;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.json.JsonBytes;
import timebox.json.JsonTokens;

/** Named saves in one folder. A name can be any text: it is escaped, so that it cannot lead out of the folder. */
public final class Slots {
    /** The name of the slot for quick save and quick load. */
    public static final String QUICK = "Quick save";

    private static final String PREFIX = "slot-"; // Also keeps CON and NUL from naming devices on Windows.
    private static final String SUFFIX = ".json";
    private static final int LONGEST_FILE_NAME = 180;

    /** A slot, whose scene is "" if its file is too damaged to say. */
    public record Slot(String name, Path file, String scene, long tick, Instant savedAt) {}

    private final Path folder;

    public Slots(Path folder) {
        this.folder = folder;
    }

    /** Returns the file of a slot, which need not exist. */
    public Path fileOf(String name) {
        String fileName =
                PREFIX + URLEncoder.encode(name.strip(), StandardCharsets.UTF_8).replace("*", "%2A") + SUFFIX;
        if (name.isBlank() || fileName.length() > LONGEST_FILE_NAME) {
            throw new BadInputException(
                    name.isBlank()
                            ? "A slot needs a name."
                            : "That name is too long for a slot. Choose a shorter one.");
        }
        return folder.resolve(fileName);
    }

    public void write(String name, Save save) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot make the folder for saves, " + folder + ": " + TextFiles.reason(e) + ".", e);
        }
        SaveWriter.write(save, fileOf(name));
    }

    /** Returns the slots, newest first. */
    public List<Slot> list() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (var files = Files.newDirectoryStream(folder, PREFIX + "*" + SUFFIX)) {
            List<Slot> slots = new ArrayList<>();
            files.forEach(file -> slots.add(describe(file)));
            slots.sort(Comparator.comparing(Slot::savedAt).reversed().thenComparing(Slot::name));
            return slots;
        } catch (IOException e) {
            throw new BadInputException("Cannot list the saves in " + folder + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    private static Slot describe(Path file) {
        String fileName = TextFiles.nameOf(file);
        String name = fileName.substring(PREFIX.length(), fileName.length() - SUFFIX.length());
        Instant savedAt = Instant.ofEpochMilli(file.toFile().lastModified());
        String scene = "";
        long tick = -1;
        // Reads only as far as these two keys, as a save may be large.
        try (JsonTokens tokens = new JsonTokens(JsonBytes.read(file, Save.MAX_BYTES))) {
            name = URLDecoder.decode(name, StandardCharsets.UTF_8);
            tokens.next();
            while ((scene.isEmpty() || tick < 0) && tokens.next() == JsonTokens.Kind.KEY) {
                String key = tokens.text();
                tokens.next();
                scene = key.equals("scene") ? tokens.text() : scene;
                tick = key.equals("tick") ? (long) NumberUtils.toDouble(tokens.text()) : tick;
                tokens.skipValue();
            }
        } catch (IOException | IllegalArgumentException damaged) {
            scene = ""; // It is still listed, and loading it says what is wrong.
        }
        return new Slot(name, file, scene, Math.max(0, tick), savedAt);
    }
}
