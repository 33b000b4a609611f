package timebox.timeline.format;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/**
 * The folder of recordings that Timebox keeps by itself, a file for each take tree. Several windows may share it: each
 * writes only its own files, and holds a lock on the one that is growing.
 */
public final class KeptRecordings {
    /** The bytes that the folder may take before its oldest files go. {@code -Dtimebox.disk} sets it, in MiB. */
    private static final long BUDGET = Math.max(1, Integer.getInteger("timebox.disk", 1024)) * (1L << 20);

    static final String DRAFT_ENDING = ".tmp";

    /** Other files in the folder are the user's, and are neither listed nor deleted. */
    private static final Pattern NAME = Pattern.compile(
            "(.+)_\\d{4}-\\d\\d-\\d\\d_\\d{6}_[0-9a-f]{8}\\.timebox(" + Pattern.quote(DRAFT_ENDING) + ")?");

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd_HHmmss", Locale.ROOT);
    private static final int LONGEST_SCENE_NAME = 60;
    private static final Duration DRAFT_IS_STALE_AFTER = Duration.ofHours(1);

    /** The names of this process's growing files. It must not test their locks, as that would release them on Unix. */
    private static final Set<String> GROWING_HERE = ConcurrentHashMap.newKeySet();

    /** One file. Its scene is the scene's id, as far as a file's name can hold that. */
    public record Kept(Path file, String scene, Instant changed, long bytes) {
        boolean isDraft() {
            return TextFiles.nameOf(file).endsWith(DRAFT_ENDING);
        }
    }

    private final Path folder;
    private final long budget;

    public KeptRecordings(Path folder, long budgetBytes) {
        this.folder = folder.toAbsolutePath();
        budget = budgetBytes;
    }

    /** Returns those in a user's data folder. */
    public static KeptRecordings in(Path home) {
        return new KeptRecordings(home.resolve("recordings"), BUDGET);
    }

    public Path folder() {
        return folder;
    }

    /** Returns the recordings, newest first, or refuses if the folder cannot be read. */
    public List<Kept> list() {
        try {
            return files().stream().filter(kept -> !kept.isDraft()).toList();
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + folder + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    /** Returns what keeps one take tree. It makes no file until there is a recorded take. */
    public KeptTree newTree() {
        return new KeptTree(this);
    }

    long budget() {
        return budget;
    }

    /** Returns a path that no other window will choose, which is this process's until it is released. */
    Path claim(String scene) {
        String safe = scene.replaceAll("[^A-Za-z0-9-]", "-");
        String name = String.format(
                Locale.ROOT,
                "%s_%s_%08x.timebox",
                safe.substring(0, Math.min(safe.length(), LONGEST_SCENE_NAME)),
                TIME.format(LocalDateTime.now(ZoneId.systemDefault())),
                ThreadLocalRandom.current().nextInt());
        GROWING_HERE.add(name);
        return folder.resolve(name);
    }

    void release(Path file) {
        GROWING_HERE.remove(TextFiles.nameOf(file));
    }

    /** Locks a byte far past a file's end, since on Windows nobody else can read what is locked. */
    static @Nullable FileLock lock(FileChannel file) throws IOException {
        return file.tryLock(Long.MAX_VALUE - 1, 1, false);
    }

    /** Deletes the oldest files until the rest fit the budget. The newest stays, and so does any that is growing. */
    void trim() throws IOException {
        List<Kept> files = files();
        long bytes = files.stream().mapToLong(Kept::bytes).sum();
        Instant stale = Instant.now().minus(DRAFT_IS_STALE_AFTER);
        for (int i = files.size() - 1; i > 0; i--) {
            Kept oldest = files.get(i);
            boolean unwanted = oldest.isDraft() ? oldest.changed().isBefore(stale) : bytes > budget;
            if (unwanted && deleteUnlessGrowing(oldest.file())) {
                bytes -= oldest.bytes();
            }
        }
    }

    private static boolean deleteUnlessGrowing(Path file) {
        synchronized (GROWING_HERE) { // Two threads of a process cannot both try one lock.
            if (GROWING_HERE.contains(TextFiles.nameOf(file))) {
                return false;
            }
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                return lock(channel) != null && Files.deleteIfExists(file);
            } catch (IOException e) {
                return e instanceof NoSuchFileException; // Another window has just deleted it.
            }
        }
    }

    private List<Kept> files() throws IOException {
        List<Kept> files = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
                for (Path file : all) {
                    addIfKept(file, files);
                }
            }
        }
        files.sort(Comparator.comparing(Kept::changed).thenComparing(Kept::file).reversed());
        return files;
    }

    private static void addIfKept(Path file, List<Kept> files) throws IOException {
        Matcher name = NAME.matcher(TextFiles.nameOf(file));
        try {
            BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
            if (name.matches() && about.isRegularFile()) {
                files.add(new Kept(file, name.group(1), about.lastModifiedTime().toInstant(), about.size()));
            }
        } catch (NoSuchFileException justDeleted) {
            // Another window has removed it since the folder was listed.
        }
    }
}
