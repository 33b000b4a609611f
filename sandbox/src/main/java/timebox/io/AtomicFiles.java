package timebox.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.UUID;
import org.apache.commons.lang3.ThreadUtils;

/**
 * Writes a file so that a crash never leaves half of one. It writes a temporary file in the same folder, flushes it,
 * and renames it.
 */
public final class AtomicFiles {
    /** Writes the bytes of a file. It may close the stream, and may throw to cancel. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final String IN_USE =
            "another program, such as a spreadsheet or an editor, has it open. Close it there";
    private static final int RENAME_TRIES = 20;
    private static final int RENAME_PAUSE_MILLIS = 50;

    private AtomicFiles() {}

    /** Replaces the file, or refuses and leaves it as it was. */
    public static void write(Path file, Content content) {
        write(file, content, false);
    }

    /** Replaces the file, and keeps the earlier one with {@code .bak} added to its name. */
    public static void writeWithBackup(Path file, Content content) {
        write(file, content, true);
    }

    /** Refuses a file that could not be replaced now. Call it before long work whose result goes there. */
    public static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        String reason = "";
        if (Files.isDirectory(file) || folder == null) {
            reason = "it is a folder";
        } else if (!Files.isDirectory(folder)) {
            reason = "there is no such folder";
        } else if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            reason = "permission is denied";
        } else if (Files.isRegularFile(file) && !file.toFile().renameTo(file.toFile())) {
            reason = IN_USE; // Renaming a file to its own name changes nothing, but Windows refuses if it is open.
        }
        if (!reason.isEmpty()) {
            throw new BadInputException("Cannot write " + file + ": " + reason + ".");
        }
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

    interface Step {
        void run() throws IOException;
    }

    /** Windows refuses to replace a file that is being read, as by a virus scanner, and that is usually brief. */
    static void retryWhileInUse(Step rename, Runnable pause) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                rename.run();
                return;
            } catch (FileSystemException e) {
                // Java has no exception class for a sharing violation.
                boolean denied = e instanceof AccessDeniedException;
                if (tries == RENAME_TRIES || !(denied || e.getClass() == FileSystemException.class)) {
                    throw denied ? new IOException(IN_USE, e) : e;
                }
                pause.run();
            }
        }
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
            retryWhileInUse(
                    () -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE),
                    () -> ThreadUtils.sleepQuietly(Duration.ofMillis(RENAME_PAUSE_MILLIS)));
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
