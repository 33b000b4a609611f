package timebox.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;

/** The code of a scene that is on the class path already: a bundled one, or one in a test. */
final class ClassPathCode implements SceneCode {
    private final Class<?> scene;
    private final Map<String, Optional<byte[]>> read = new ConcurrentHashMap<>();

    ClassPathCode(Class<?> scene) {
        this.scene = scene;
    }

    @Override
    public byte @Nullable [] classFile(String binaryName) {
        return read.computeIfAbsent(binaryName, name -> owns(name) ? bytesOf(name) : Optional.empty())
                .orElse(null);
    }

    @Override
    public @Nullable URL resource(String path) {
        return null;
    }

    @Override
    public ClassLoader parent() {
        return scene.getClassLoader();
    }

    private boolean owns(String name) {
        String host = scene.getNestHost().getName();
        if (name.equals(host) || name.startsWith(host + "$")) {
            return true;
        }
        String home = rootOf(scene.getName());
        if (!home.equals(rootOf(ScenePlugin.class.getName()))) {
            return home.equals(rootOf(name));
        }
        // The scene shares a jar with Timebox and its libraries, so only its package tells its classes from theirs.
        return !name.startsWith("timebox.") && name.startsWith(scene.getPackageName() + ".");
    }

    /** Returns the jar or folder of the class path that holds a class, or "". */
    private String rootOf(String name) {
        URL url = parent().getResource(SceneCode.pathOf(name));
        String root = url == null ? "" : url.toString();
        for (int parts = name.split("\\.", -1).length; parts > 0; parts--) {
            root = root.substring(0, Math.max(0, root.lastIndexOf('/')));
        }
        return root;
    }

    private Optional<byte[]> bytesOf(String name) {
        try (InputStream in = parent().getResourceAsStream(SceneCode.pathOf(name))) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
