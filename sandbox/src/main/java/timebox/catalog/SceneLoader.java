package timebox.catalog;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.author.AuthorCode;

/**
 * Loads a fresh copy of a scene's classes. It looks in the scene's own code first, so that two scenes can use the same
 * class names.
 */
final class SceneLoader extends ClassLoader {
    /**
     * Packages whose classes come from Timebox, even if a plugin jar has a copy, because their objects pass between the
     * two. A library may add classes of its own to them.
     */
    private static final List<String> SHARED = List.of("timebox.api.", "timebox.inspect.trace.", "org.jbox2d.");

    private final SceneCode code;
    private final List<Class<?>> defined = new CopyOnWriteArrayList<>();

    SceneLoader(SceneCode code) {
        super(AuthorCode.LOADER_NAME, code.parent());
        this.code = code;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            byte[] own = code.classFile(name);
            if (own == null || isShared(name)) {
                return super.loadClass(name, resolve);
            }
            byte[] guarded = SettingsWrites.guard(own);
            Class<?> type = defineClass(name, guarded, 0, guarded.length);
            defined.add(type);
            return type;
        }
    }

    static boolean isShared(String className) {
        return className.startsWith("java.")
                || (SHARED.stream().anyMatch(className::startsWith)
                        && SceneLoader.class.getResource("/" + SceneCode.pathOf(className)) != null);
    }

    List<Class<?>> defined() {
        return List.copyOf(defined);
    }

    @Override
    public @Nullable URL getResource(String path) {
        URL own = code.resource(path);
        return own == null ? super.getResource(path) : own;
    }

    /** Also finds {@code NAME.class} and {@code NAME.java}, in UTF-8, for a class that was compiled in memory. */
    @Override
    public @Nullable InputStream getResourceAsStream(String path) {
        String className = path.replaceFirst("\\.(class|java)$", "").replace('/', '.');
        byte[] own = path.endsWith(".class") ? code.classFile(className) : null;
        if (own != null) {
            return new ByteArrayInputStream(own);
        }
        SourceText source = path.endsWith(".java") ? code.source(className) : null;
        return source == null
                ? super.getResourceAsStream(path)
                : new ByteArrayInputStream(source.text().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public Enumeration<URL> getResources(String path) throws IOException {
        Stream<URL> shared = Collections.list(super.getResources(path)).stream();
        return Collections.enumeration(
                Stream.concat(Stream.ofNullable(code.resource(path)), shared).toList());
    }
}
