package timebox.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import timebox.io.TextFiles;

/** Lists what students handed in. */
final class Folders {
    static final String TIMEBOX_JAR = "timebox[-\\d.() ]*\\.jar";

    private Folders() {}

    static boolean isFolderOrZip(Path path) {
        return Files.isDirectory(path) || is(".zip", path);
    }

    static boolean is(String extension, Path file) {
        return TextFiles.nameOf(file).toLowerCase(Locale.ROOT).endsWith(extension) && Files.isRegularFile(file);
    }

    /** Returns the files with an extension anywhere below a folder. Links to folders are not followed. */
    static List<Path> below(Path folder, String extension) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path path : contents(folder)) {
            if (is(extension, path)) {
                found.add(path);
            } else if (Files.isDirectory(path) && !Files.isSymbolicLink(path)) {
                found.addAll(below(path, extension));
            }
        }
        return found;
    }

    /**
     * Lists a folder in the same order on every system, without the files that the system, an editor or Timebox itself
     * put there.
     */
    static List<Path> contents(Path folder) throws IOException {
        try (Stream<Path> inside = Files.list(folder)) {
            return inside.filter(path -> !isClutter(path))
                    .sorted(Comparator.comparing(TextFiles::nameOf))
                    .toList();
        }
    }

    private static boolean isClutter(Path path) {
        String name = TextFiles.nameOf(path);
        // Moodle's name for a student who has only one name may start with a dot.
        return (name.matches("(?s)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|" + TIMEBOX_JAR)
                        && !name.matches("\\.[^_].*_assignsubmission_.*"))
                || (ReportFiles.isReport(path) && !HandedIn.of(path).student().isFromCourseSystem());
    }

    static boolean isPacked(Path path) {
        return isFolderOrZip(path) || is(".jar", path);
    }
}
