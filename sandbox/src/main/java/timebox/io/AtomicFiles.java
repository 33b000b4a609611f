package timebox.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/**
 * Writes a file so that a crash never leaves half of one. It writes a temporary file in the same folder, flushes it,
 * and renames it.
 */
public final class AtomicFiles {
    /** Writes the bytes of a file. It may close the stream, and may throw to cancel. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /** Replaces the file, or refuses and leaves it as it was. */
    public static void write(Path file, Content content) {
        write(file, content, false);
    }

    /** Replaces the file, and keeps the earlier one with {@code .bak} added to its name. */
    public static void writeWithBackup(Path file, Content content) {
        write(file, content, true);
    }

    private static void write(Path file, Content content, boolean backUp) {
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            if (!Files.exists(file)) {
                replace(file.toAbsolutePath(), content, () -> {});
            } else if (!Files.isRegularFile(file)) {
                try (OutputStream out = Files.newOutputStream(file)) { // A pipe or a device must not be renamed over.
                    content.writeTo(out);
                }
            } else if (!Files.isWritable(file)) {
                throw new IOException("it is read-only");
            } else {
                Path target = file.toRealPath();
                Path backup = target.resolveSibling(target.getFileName() + ".bak");
                replace(
                        target,
                        content,
                        backUp ? () -> replace(backup, out -> Files.copy(target, out), () -> {}) : () -> {});
            }
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot write " + file + ": " + TextFiles.reason(e) + ". Any earlier file there is unchanged.", e);
        }
    }

    private interface Step {
        void run() throws IOException;
    }

    private static void replace(Path target, Content content, Step beforeRename) throws IOException {
        Path draft = target.resolveSibling(".timebox-" + UUID.randomUUID() + ".tmp");
        try {
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW))) {
                content.writeTo(out);
            }
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            PosixFileAttributeView earlier = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (earlier != null && Files.exists(target)) {
                Files.setPosixFilePermissions(draft, earlier.readAttributes().permissions());
            }
            beforeRename.run();
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
