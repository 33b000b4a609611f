package timebox.catalog;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/** A plugin jar, read whole so that the file is free to be replaced. */
final class JarCode implements Code {
    private static final String SERVICES = "META-INF/services/" + ScenePlugin.class.getName();
    private static final int MOST_BYTES = 128 << 20; // once inflated

    private final String name;
    private final Map<String, byte[]> files = new HashMap<>();

    JarCode(Path jar) {
        name = TextFiles.nameOf(jar);
        try (JarFile zip = open(jar)) {
            int room = MOST_BYTES;
            for (JarEntry entry : zip.versionedStream().toList()) {
                try (InputStream in = zip.getInputStream(entry)) {
                    byte[] bytes = entry.getSize() > room ? null : in.readNBytes(room + 1);
                    if (bytes == null || bytes.length > room) {
                        throw new BadInputException(
                                name + " holds more than " + (MOST_BYTES >> 20) + " MiB, which is the limit.");
                    }
                    room -= bytes.length;
                    files.put(entry.getName(), bytes);
                }
            }
        } catch (ZipException e) {
            throw new BadInputException(
                    name + " is damaged or is not a jar (" + e.getMessage() + "). Build or copy it again.", e);
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + jar + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    /** JarFile cannot open a file whose name is outside the locale, but it can open a copy. */
    private static JarFile open(Path jar) throws IOException {
        if (jar.toFile().exists()) {
            return new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version());
        }
        Path copy = Files.copy(jar, Files.createTempFile("timebox", ".jar"), StandardCopyOption.REPLACE_EXISTING);
        return new JarFile(copy.toFile(), false, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE, Runtime.version());
    }

    /** Returns the classes that the services file names. ServiceLoader would add the bundled scenes to them. */
    List<String> sceneClasses() {
        List<String> names = new String(files.getOrDefault(SERVICES, new byte[0]), StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.replaceAll("#.*|\ufeff", "").strip())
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
        return files.get(Code.pathOf(binaryName));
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
