package timebox.session;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;

/** What the window remembers from one start to the next. A file that is missing or damaged means the defaults.
 * Two windows may share the file, since each writes only the settings that it has changed. */
public final class Preferences {
    private static final int MOST_RECENT = 8;

    private final Path file;
    private final Properties values;
    private final Map<String, String> unstored = new ConcurrentHashMap<>();
    private final Listeners listeners = new Listeners();
    private boolean failed;

    public Preferences(Path file) {
        this.file = file;
        values = read(file);
    }

    String text(String key, String fallback) {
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
        if (!value.toString().equals(values.setProperty(key, value.toString()))) {
            unstored.put(key, value.toString());
            listeners.fire();
        }
    }

    /** Calls back whenever there is something new to {@link #store}. */
    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Returns the files last opened or written, newest first. */
    public List<Path> recentFiles() {
        return IntStream.range(0, MOST_RECENT)
                .mapToObj(i -> path("recent." + i))
                .flatMap(Optional::stream)
                .toList();
    }

    void addRecentFile(Path used) {
        List<Path> inAnyWindow = unstored.containsKey("recent.0") ? List.of() : new Preferences(file).recentFiles();
        List<Path> files = Stream.of(List.of(used.toAbsolutePath()), inAnyWindow, recentFiles())
                .flatMap(List::stream)
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        IntStream.range(0, files.size()).forEach(i -> {
            values.remove("recent." + i); // The list is stored whole, or it would be mixed with another window's.
            put("recent." + i, files.get(i));
        });
    }

    /**
     * Writes the changes if it can, on any thread. A failure is only printed, once, so that a user with a read-only
     * home can still work.
     */
    public synchronized void store() {
        Map<String, String> changes = Map.copyOf(unstored);
        if (changes.isEmpty()) {
            return;
        }
        Properties merged = read(file);
        merged.putAll(changes);
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
            AtomicFiles.write(file, out -> merged.store(out, "Timebox's window"));
            changes.forEach(unstored::remove);
        } catch (IOException | BadInputException e) {
            if (!failed) {
                System.err.println("The window's settings were not kept: " + e.getMessage());
            }
            failed = true;
        }
    }

    /** Returns a path in the folder that the settings are in. */
    Path beside(String name) {
        return file.resolveSibling(name);
    }

    private static Properties read(Path file) {
        Properties values = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            values.load(in);
        } catch (IOException | IllegalArgumentException unusable) {
            values.clear();
        }
        return values;
    }
}
