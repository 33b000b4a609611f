package timebox.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A temporary folder, which is deleted when it is closed. */
final class TempFolder implements AutoCloseable {
    private final Path root = Files.createTempDirectory("timebox-grading");

    TempFolder() throws IOException {}

    Path newFolder() throws IOException {
        return Files.createTempDirectory(root, null);
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(root.toFile());
    }
}
