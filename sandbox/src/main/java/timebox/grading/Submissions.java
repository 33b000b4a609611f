package timebox.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/** Finds each student's submission in a folder or a ZIP from a course system. It never changes the originals. */
final class Submissions {
    private static final int MOST_MEBIBYTES_OF_A_CLASS = 4096;
    private static final int MOST_MEBIBYTES_OF_A_STUDENT = 256;
    private static final int MOST_ZIPS_DEEP = 3;
    private static final Pattern STUDENT = Pattern.compile("^.+?_\\d+_");

    private final TempFolder temp;
    private int unwrapped; // counts nested ZIPs, so that one that contains itself cannot loop

    Submissions(TempFolder temp) {
        this.temp = temp;
    }

    /** Returns the submissions in a folder or a ZIP, by name. */
    List<Submission> find(Path source) throws IOException {
        if (Files.isDirectory(source)) {
            return inFolder(source);
        }
        Path unpacked = temp.newFolder();
        Unzipper.unpack(source, unpacked, MOST_MEBIBYTES_OF_A_CLASS);
        return inFolder(unpacked);
    }

    static boolean is(String extension, Path file) {
        return TextFiles.nameOf(file).toLowerCase(Locale.ROOT).endsWith(extension) && Files.isRegularFile(file);
    }

    /** Lists a folder, without the files that the system, an editor or Timebox itself put there. */
    static List<Path> contents(Path folder) throws IOException {
        try (Stream<Path> inside = Files.list(folder)) {
            return inside.filter(path -> !TextFiles.nameOf(path).matches("\\..*|__MACOSX|timebox[-\\d.() ]*\\.jar"))
                    .filter(path -> !MarkBook.isFeedbackFolder(path))
                    .sorted()
                    .toList();
        }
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

    private List<Submission> inFolder(Path folder) throws IOException {
        List<Path> contents = contents(folder);
        List<Path> packed = contents.stream()
                .filter(path -> Files.isDirectory(path) || is(".zip", path))
                .toList();
        List<Submission> found = new ArrayList<>(LooseFiles.group(
                contents.stream().filter(path -> is(".java", path)).toList(), temp));
        contents.stream()
                .filter(path -> is(".jar", path))
                .forEach(jar -> found.add(new Submission(FileNames.of(jar), jar, "")));
        if (found.isEmpty() && packed.size() == 1) {
            List<Submission> wrapped = unwrap(packed.get(0));
            if (wrapped.size() > 1) {
                return wrapped;
            }
        }
        for (Path path : packed) {
            found.add(unpack(path));
        }
        contents.forEach(file -> addIfStudentSentNoScene(file, found));
        found.sort(Comparator.comparing(Submission::name, String.CASE_INSENSITIVE_ORDER));
        return found;
    }

    /** Looks for submissions inside a lone folder or ZIP. It may hold a whole class's work, or just one student's. */
    private List<Submission> unwrap(Path lone) throws IOException {
        try {
            return is(".zip", lone) && ++unwrapped > MOST_ZIPS_DEEP ? List.of() : find(lone);
        } catch (BadInputException damaged) {
            return List.of();
        }
    }

    private Submission unpack(Path packed) {
        String name = FileNames.of(packed);
        try {
            Path folder = packed;
            if (!Files.isDirectory(packed) || !below(packed, ".zip").isEmpty()) {
                folder = temp.newFolder();
                if (Files.isDirectory(packed)) {
                    PathUtils.copyDirectory(packed, folder, StandardCopyOption.COPY_ATTRIBUTES);
                } else {
                    Files.copy(packed, folder.resolve(packed.getFileName()));
                }
                unpackAll(folder);
            }
            return new Submission(name, folder, "");
        } catch (BadInputException e) {
            return new Submission(name, packed, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return new Submission(name, packed, "Cannot read " + name + ": " + TextFiles.reason(e) + ".");
        }
    }

    private static void unpackAll(Path folder) throws IOException {
        for (int depth = 0; depth < MOST_ZIPS_DEEP; depth++) {
            for (Path zip : below(folder, ".zip")) {
                Unzipper.unpack(zip, Files.createTempDirectory(folder, null), MOST_MEBIBYTES_OF_A_STUDENT);
                Files.delete(zip);
            }
        }
    }

    /**
     * Adds a failed submission for a student who sent only a PDF or the like, so that they still get a row of marks.
     */
    private static void addIfStudentSentNoScene(Path file, List<Submission> found) {
        String name = FileNames.of(file);
        Matcher student = STUDENT.matcher(name);
        if (student.find()
                && !is(".csv", file)
                && !is(".csv.bak", file)
                && found.stream().noneMatch(other -> other.name().startsWith(student.group()))) {
            found.add(new Submission(name, file, name + " is not a scene. Hand in a .java file, a jar or a ZIP."));
        }
    }
}
