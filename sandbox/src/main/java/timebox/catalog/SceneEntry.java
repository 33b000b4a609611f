package timebox.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.engine.SceneFailure;
import timebox.engine.SceneInfo;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.timeline.history.TakeCode;

/** One compiled version of a scene, which makes instances of it. It does not change when its file does. */
public final class SceneEntry implements TakeCode {
    private final SceneCode code;
    private final ClassLoader loader;
    private final String className;
    private final @Nullable Path file;
    private final String id;
    private final String title;
    private final String group;
    private volatile @Nullable Boolean hasStaticState;

    /** Makes one instance of the scene, to read its id, title and group. */
    SceneEntry(SceneCode code, ClassLoader loader, String className, @Nullable Path file) {
        this.code = code;
        this.loader = loader;
        this.className = className;
        this.file = file;
        ScenePlugin scene = make(loader);
        id = ask(scene::id, "");
        if (id.isBlank()) {
            throw new BadInputException(origin() + " has no id. Make id() return a short name, such as \"guard\".");
        }
        title = ask(scene::title, id);
        group = ask(scene::group, "Your scenes");
    }

    /** Makes an entry with other code, and runs none of it. */
    private SceneEntry(SceneEntry original, SceneCode code) {
        this.code = code;
        loader = new SceneLoader(code);
        className = original.className;
        file = original.file;
        id = original.id;
        title = original.title;
        group = original.group;
    }

    /** Returns the entry for a scene on the class path. Its classes are defined again, by a scene's class loader. */
    public static SceneEntry of(Class<? extends ScenePlugin> type) {
        SceneCode code = new ClassPathCode(type);
        return new SceneEntry(code, new SceneLoader(code), type.getName(), null);
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public String group() {
        return group;
    }

    /** Returns the absolute path of its jar or {@code .java} file. A bundled scene has none. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Returns a sentence for the user about each of its source files whose letters may have been misread. */
    public List<String> notices() {
        return code.notices();
    }

    @Override
    public ScenePlugin create() {
        return make(loader);
    }

    /**
     * Returns a new instance as after a restart: its classes are loaded afresh, so static fields have their first
     * values. The classes that are the scene's own are those with the same loader as the instance.
     */
    public ScenePlugin createIsolated() {
        return make(new SceneLoader(code));
    }

    /** Returns this scene as after a restart: its classes are loaded afresh, and its instances share those. */
    @Override
    public SceneEntry restarted() {
        return new SceneEntry(code, new SceneLoader(code), className, file);
    }

    /**
     * Returns this scene with its classes loaded afresh, each class file changed by a rewriter. None of its code has
     * run yet. {@link #createIsolated} and {@link #restarted} of the result use the changed classes too.
     */
    public SceneEntry rewritten(UnaryOperator<byte[]> rewriter) {
        return new SceneEntry(this, new RewrittenCode(code, rewriter));
    }

    @Override
    public boolean hasStaticState() {
        Boolean known = hasStaticState;
        if (known == null) {
            known = StaticState.isIn(code, className);
            hasStaticState = known;
        }
        return known;
    }

    /** Returns the file of the scene's own class, if its source can be found. */
    public Optional<SourceText> source() {
        return source(className, className.replaceFirst(".*\\.", "").replaceFirst("\\$.*", "") + ".java");
    }

    /** Returns the file that a class was compiled from. A jar has it if it holds the source beside the class. */
    public Optional<SourceText> source(String binaryName, String fileName) {
        SourceText compiled = code.source(binaryName);
        if (compiled != null || !fileName.endsWith(".java")) {
            return Optional.ofNullable(compiled);
        }
        String path = binaryName.substring(0, binaryName.lastIndexOf('.') + 1).replace('.', '/') + fileName;
        try (InputStream in = loader.getResourceAsStream(path)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(new SourceText(
                            fileName, new String(in.readNBytes(SourceFile.MOST_BYTES), StandardCharsets.UTF_8), null));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Asks the scene what it says of itself. */
    public SceneInfo info() {
        return SceneInfo.of(SceneFailure.guard("The scene could not be made", this::create));
    }

    /** Returns the classes of its own that a scene from {@link #createIsolated} has loaded so far. */
    public static List<Class<?>> classesOf(ScenePlugin scene) {
        return scene.getClass().getClassLoader() instanceof SceneLoader own ? own.defined() : List.of(scene.getClass());
    }

    @Override
    public String toString() {
        return id;
    }

    /** Returns where the scene comes from, for messages. */
    String origin() {
        return originOf(className, file);
    }

    static String originOf(String className, @Nullable Path file) {
        return file == null ? className : className + " in " + TextFiles.nameOf(file);
    }

    private ScenePlugin make(ClassLoader from) {
        try {
            Class<?> type = Class.forName(className, true, from);
            if (!ScenePlugin.class.isAssignableFrom(type)) {
                throw new BadInputException(
                        origin() + " is not a scene: it does not implement timebox.api.ScenePlugin.");
            }
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return (ScenePlugin) constructor.newInstance();
        } catch (ReflectiveOperationException | Error e) {
            throw LoadFailures.explain(origin(), e);
        }
    }

    private String ask(Supplier<String> question, String ifNull) {
        try {
            return Objects.requireNonNullElse(question.get(), ifNull);
        } catch (RuntimeException | Error e) {
            throw LoadFailures.explain(origin(), e);
        }
    }
}
