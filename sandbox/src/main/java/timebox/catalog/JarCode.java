package timebox.catalog;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.io.UserText;
import timebox.io.ZipReader;

/** A plugin jar. It is read into memory at once, so that the file is not locked and can be replaced. */
final class JarCode implements SceneCode {
    private static final String SERVICES = "META-INF/services/" + ScenePlugin.class.getName();
    private static final int MOST_BYTES = 128 << 20; // once inflated

    private final String name;
    private final Map<String, byte[]> files = new HashMap<>();

    JarCode(Path jar) {
        name = TextFiles.nameOf(jar);
        try (ZipReader zip = new ZipReader(jar)) {
            int room = MOST_BYTES;
            for (ZipReader.Entry entry : zip.entries()) {
                try (InputStream in = entry.open()) {
                    byte[] bytes = entry.claimedSize() > room ? null : in.readNBytes(room + 1);
                    if (bytes == null || bytes.length > room) {
                        throw new BadInputException(
                                name + " holds more than " + (MOST_BYTES >> 20) + " MiB, which is the limit.");
                    }
                    room -= bytes.length;
                    files.put(entry.name(), bytes);
                }
            }
            applyVersions();
        } catch (ZipException e) {
            throw new BadInputException(
                    name + " is damaged or is not a jar (" + e.getMessage() + "). Build or copy it again.", e);
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + jar + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    /** Lets a multi-release jar's files for this Java, under {@code META-INF/versions}, replace the plain ones. */
    private void applyVersions() {
        // Not parsed with Manifest, which would refuse a whole jar for a badly typed line.
        String manifest = new String(files.getOrDefault(JarFile.MANIFEST_NAME, new byte[0]), StandardCharsets.UTF_8);
        if (manifest.lines().anyMatch("Multi-Release: true"::equalsIgnoreCase)) {
            Map<String, byte[]> all = Map.copyOf(files);
            for (int version = 9; version <= Runtime.version().feature(); version++) {
                String folder = "META-INF/versions/" + version + "/";
                all.forEach((path, bytes) -> {
                    if (path.startsWith(folder)) {
                        files.put(path.substring(folder.length()), bytes);
                    }
                });
            }
        }
    }

    /**
     * Returns the classes that the services file names. ServiceLoader is not used, as it would list the bundled scenes
     * too.
     */
    List<String> sceneClasses() {
        List<String> names = UserText.decode(SERVICES + " in " + name, files.getOrDefault(SERVICES, new byte[0]))
                .text()
                .lines()
                .map(line -> line.replaceAll("#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
        if (names.isEmpty()) {
            throw new BadInputException(name + " names no scene. It needs a file " + SERVICES
                    + " with the full name of each scene's class on a line.");
        }
        return names;
    }

    @Override
    public byte @Nullable [] classFile(String binaryName) {
        return files.get(SceneCode.pathOf(binaryName));
    }

    @Override
    public @Nullable URL resource(String path) {
        byte[] bytes = files.get(path);
        try {
            return bytes == null ? null : new URL("timebox", "", -1, "/" + path, new InMemory(bytes));
        } catch (MalformedURLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static final class InMemory extends URLStreamHandler {
        private final byte[] bytes;

        InMemory(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        protected URLConnection openConnection(URL address) {
            return new URLConnection(address) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() {
                    return new ByteArrayInputStream(bytes);
                }
            };
        }
    }
}
