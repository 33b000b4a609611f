package timebox.grading;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import timebox.io.BadInputException;
import timebox.io.FileNames;
import timebox.io.TextFiles;
import timebox.io.ZipReader;

/** Unpacks a ZIP from a course system or a student. */
final class Unzipper {
    private static final int MOST_ENTRIES = 100_000;

    private Unzipper() {}

    /** Replaces the ZIPs below a folder, and those in them, with their contents. Returns why any was refused. */
    static List<BadInputException> unpackAll(Path folder, int mostDeep, int mostMebibytes) throws IOException {
        List<BadInputException> refusals = new ArrayList<>();
        for (int depth = 0; depth < mostDeep; depth++) {
            for (Path zip : Folders.below(folder, ".zip")) {
                Path contents = Files.createTempDirectory(folder, null);
                try {
                    unpack(zip, contents, mostMebibytes);
                } catch (BadInputException e) {
                    if (e.getCause() instanceof IOException disk
                            && !(disk instanceof ZipException || disk instanceof EOFException)) {
                        throw disk;
                    }
                    refusals.add(e);
                    PathUtils.deleteDirectory(contents);
                }
                Files.delete(zip);
            }
        }
        return refusals;
    }

    /** Unpacks a ZIP into a folder, and never outside it. Refuses one that holds more than the limit. */
    static void unpack(Path zip, Path folder, int mostMebibytes) {
        String name = FileNames.of(zip);
        try (ZipReader archive = new ZipReader(zip)) {
            List<ZipReader.Entry> entries = archive.entries();
            if (entries.size() > MOST_ENTRIES) {
                throw new BadInputException(name + " holds more than " + MOST_ENTRIES + " files, which is the limit.");
            }
            long room = (long) mostMebibytes << 20;
            for (ZipReader.Entry entry : entries) {
                Path target = place(folder, entry.name());
                if (entry.isFolder()) {
                    Files.createDirectories(target);
                    continue;
                }
                Files.createDirectories(Objects.requireNonNull(target.getParent()));
                try (InputStream in = entry.open();
                        OutputStream out = Files.newOutputStream(target)) {
                    room -= IOUtils.copyLarge(in, out, 0, room + 1);
                }
                if (room < 0) {
                    throw new BadInputException(
                            name + " unpacks to more than " + mostMebibytes + " MiB, which is the limit.");
                }
                Files.setLastModifiedTime(target, entry.modified());
            }
        } catch (ZipException e) {
            throw new BadInputException(
                    name + " is damaged, has a password or is not a ZIP (" + e.getMessage() + ").", e);
        } catch (IOException e) {
            throw new BadInputException("Cannot unpack " + name + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    /**
     * Returns the path for an entry inside the folder. It drops ".." parts, and replaces characters that Windows
     * forbids.
     */
    private static Path place(Path folder, String entryName) {
        Path place = folder;
        for (String part : entryName.split("[/\\\\]", -1)) {
            String safe = part.replaceAll("[<>:\"|?*\\p{Cntrl}]", "_").replaceFirst("[. ]+$", "");
            place = FileNames.resolve(place, safe);
        }
        return place;
    }
}
