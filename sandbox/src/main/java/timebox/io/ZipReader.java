package timebox.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Reads a ZIP or a jar that a user made, with Commons Compress. A damaged one gives a {@link ZipException}. */
public final class ZipReader implements Closeable {
    /** A file or a folder in the ZIP. */
    public final class Entry {
        private final ZipArchiveEntry entry;

        private Entry(ZipArchiveEntry entry) {
            this.entry = entry;
        }

        /** Returns its path in the ZIP. Where the ZIP names no encoding, macOS means UTF-8 and Windows means IBM437. */
        public String name() {
            String utf8 = new String(entry.getRawName(), StandardCharsets.UTF_8);
            return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME && !utf8.contains("\ufffd")
                    ? utf8
                    : entry.getName();
        }

        public boolean isFolder() {
            return entry.isDirectory() || entry.getName().endsWith("\\");
        }

        /** Returns the size that the ZIP claims for it once inflated, which may be false. */
        public long claimedSize() {
            return entry.getSize();
        }

        public FileTime modified() {
            return entry.getLastModifiedTime();
        }

        public InputStream open() throws IOException {
            try {
                return zip.getInputStream(entry);
            } catch (NoClassDefFoundError needsAnotherLibrary) {
                throw new ZipException(name() + " is packed with XZ or Zstandard, and not with the usual Deflate");
            }
        }
    }

    private final ZipFile zip;

    public ZipReader(Path file) throws IOException {
        try {
            zip = ZipFile.builder().setPath(file).setCharset("IBM437").get();
        } catch (FileSystemException cannotOpen) {
            throw cannotOpen;
        } catch (IOException e) {
            throw new ZipException(ExceptionUtils.getRootCause(e).getMessage());
        }
    }

    public List<Entry> entries() {
        return Collections.list(zip.getEntries()).stream().map(Entry::new).toList();
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
