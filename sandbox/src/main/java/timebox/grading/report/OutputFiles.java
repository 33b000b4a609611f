package timebox.grading.report;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FilenameUtils;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/** Checks where a result is to go, before any time goes into marking. */
final class OutputFiles {
    private OutputFiles() {}

    /** Refuses a file that cannot be written, or that exists and is of another type than the example. */
    static void require(Path file, String example) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder. Name a file, such as " + example + ".");
        }
        String type = FilenameUtils.getExtension(example);
        if (Files.isRegularFile(file)
                && file.toFile().length() > 0
                && !FilenameUtils.getExtension(TextFiles.nameOf(file)).equalsIgnoreCase(type)) {
            throw new BadInputException(file + " exists, and is not a ." + type + " file, so it will not be replaced."
                    + " Name a file such as " + example + ".");
        }
        AtomicFiles.requireWritable(file);
    }
}
