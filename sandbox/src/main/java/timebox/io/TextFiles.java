package timebox.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/** Reads a file's bytes within a limit, and explains file errors. {@link UserText} turns bytes into text. */
public final class TextFiles {
    private TextFiles() {}

    /** Reads a file of at most this many bytes, or refuses it by name. */
    public static byte[] readBytes(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe or a device does not know its size, so the read itself is limited too.
            byte[] bytes = Files.size(file) > maxBytes ? null : in.readNBytes(maxBytes + 1);
            if (bytes == null || bytes.length > maxBytes) {
                throw new BadInputException("it is larger than " + (maxBytes >> 20) + " MiB, which is the limit.")
                        .in(nameOf(file));
            }
            return bytes;
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + file + ": " + reason(e) + ".", e);
        }
    }

    /** Writes a new file, and its folder if need be. Refuses if the file exists, and leaves it as it is. */
    public static Path create(Path file, String text) {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        try {
            Files.createDirectories(folder);
            return Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new BadInputException(
                    e.getFile() + " exists already, and was left as it is. Choose another name.", e);
        } catch (IOException e) {
            throw new BadInputException("Cannot write to " + folder + ": " + reason(e) + ".", e);
        }
    }

    /** Returns the last part of a path, for messages. */
    public static String nameOf(Path file) {
        return Objects.toString(file.getFileName(), file.toString());
    }

    /** Says in a few plain words why a file operation failed. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String said = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return said == null ? e.getClass().getSimpleName() : said;
    }
}
