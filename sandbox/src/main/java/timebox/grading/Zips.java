package timebox.grading;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/** Unpacks a ZIP from a course system or a student. */
final class Zips {
    private static final int MOST_ENTRIES = 100_000;

    private Zips() {}

    /** Unpacks at most so many mebibytes into a folder, and never outside it. */
    static void unpack(Path zip, Path folder, int mostMebibytes) {
        String name = FileNames.of(zip);
        // ZipFile cannot open a file whose name is outside the locale, but it can open a copy.
        try (TempFolder scratch = new TempFolder();
                ZipFile archive = open(
                        zip.toFile().exists()
                                ? zip
                                : Files.copy(zip, scratch.newFolder().resolve("plain.zip")))) {
            if (archive.size() > MOST_ENTRIES) {
                throw new BadInputException(name + " holds more than " + MOST_ENTRIES + " files, which is the limit.");
            }
            long room = (long) mostMebibytes << 20;
            for (ZipEntry entry : archive.stream().toList()) {
                Path target = place(folder, entry.getName());
                if (entry.isDirectory() || entry.getName().endsWith("\\")) {
                    Files.createDirectories(target);
                    continue;
                }
                Files.createDirectories(Objects.requireNonNull(target.getParent()));
                try (InputStream in = archive.getInputStream(entry);
                        OutputStream out = Files.newOutputStream(target)) {
                    room -= IOUtils.copyLarge(in, out, 0, room + 1);
                }
                if (room < 0) {
                    throw new BadInputException(
                            name + " unpacks to more than " + mostMebibytes + " MiB, which is the limit.");
                }
                Files.setLastModifiedTime(target, entry.getLastModifiedTime());
            }
        } catch (ZipException e) {
            throw new BadInputException(
                    name + " is damaged, has a password or is not a ZIP (" + e.getMessage() + ").", e);
        } catch (IOException e) {
            throw new BadInputException("Cannot unpack " + name + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    /** Windows writes names in the code page of DOS, and macOS in UTF-8, and neither says which. */
    private static ZipFile open(Path zip) throws IOException {
        try {
            return new ZipFile(zip.toFile());
        } catch (ZipException notUtf8) {
            return new ZipFile(zip.toFile(), Charset.forName("IBM437"));
        }
    }

    /** Follows an entry's name down from the folder. Dots lead nowhere, and what Windows forbids is replaced. */
    private static Path place(Path folder, String entryName) {
        Path place = folder;
        for (String part : entryName.split("[/\\\\]", -1)) {
            String safe = part.replaceAll("[<>:\"|?*\\p{Cntrl}]", "_").replaceFirst("[. ]+$", "");
            place = FileNames.resolve(place, safe);
        }
        return place;
    }
}
