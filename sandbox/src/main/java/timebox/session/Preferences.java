package timebox.session;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;

/** What the window remembers from one start to the next. A file that is missing or damaged means the defaults. */
public final class Preferences {
    private static final int MOST_RECENT = 8;

    private final Path file;
    private final Properties values = new Properties();

    public Preferences(Path file) {
        this.file = file;
        try (InputStream in = Files.newInputStream(file)) {
            values.load(in);
        } catch (IOException | IllegalArgumentException unusable) {
            values.clear();
        }
    }

    public String text(String key, String fallback) {
        return values.getProperty(key, fallback);
    }

    public boolean flag(String key) {
        return Boolean.parseBoolean(text(key, ""));
    }

    /** Returns a number within a range, or the fallback. */
    public double number(String key, double fallback, double least, double most) {
        try {
            double value = Double.parseDouble(text(key, ""));
            return value >= least && value <= most ? value : fallback;
        } catch (NumberFormatException absent) {
            return fallback;
        }
    }

    public Optional<Path> path(String key) {
        try {
            return Optional.ofNullable(values.getProperty(key)).map(Path::of);
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
    }

    public void put(String key, Object value) {
        values.setProperty(key, value.toString());
    }

    /** Returns the files last opened or written, newest first. */
    public List<Path> recentFiles() {
        return IntStream.range(0, MOST_RECENT)
                .mapToObj(i -> path("recent." + i))
                .flatMap(Optional::stream)
                .toList();
    }

    public void addRecentFile(Path used) {
        List<Path> files = Stream.concat(Stream.of(used.toAbsolutePath()), recentFiles().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        IntStream.range(0, files.size()).forEach(i -> put("recent." + i, files.get(i)));
    }

    /** Writes the file if it can. A failure is only printed, so that a user with a read-only home can still quit. */
    public void store() {
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
            AtomicFiles.write(file, out -> values.store(out, "Timebox's window"));
        } catch (IOException | BadInputException e) {
            System.err.println("The window's settings were not kept: " + e.getMessage());
        }
    }
}
