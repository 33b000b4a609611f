package timebox.catalog;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import timebox.api.ScenePlugin;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;

/** The scenes that can be opened. Any thread may use it, and listing or finding a scene never waits for a compile. */
public final class Catalog {
    private static final Duration SCENE_TIMEOUT = Duration.ofSeconds(10);
    private static final int MOST_BUNDLED_FAILURES = 100;
    private static final SceneFile NOTHING = new SceneFile(List.of(), List.of());

    private record Listing(List<SceneEntry> scenes, List<BrokenScene> broken) {}

    private final List<Path> folders;
    private final Duration timeout;
    private final SceneFile bundled = bundled();
    private final Map<Path, SceneFile> files = new LinkedHashMap<>();
    private final Set<Path> named = new LinkedHashSet<>(); // given to add(), the latest last
    private volatile Listing listing = new Listing(List.of(), List.of());

    private Catalog(List<Path> folders, Duration timeout) {
        this.folders = folders;
        this.timeout = timeout;
    }

    /** Finds the bundled scenes, then those in the {@code plugins} folder beside the jar, then those in these. */
    public static Catalog open(List<Path> pluginFolders) {
        return open(pluginFolders, SCENE_TIMEOUT);
    }

    static Catalog open(List<Path> pluginFolders, Duration timeout) {
        for (Path folder : pluginFolders) {
            if (!Files.isDirectory(folder)) {
                throw new BadInputException("Cannot read plugins from " + folder + ": "
                        + (Files.exists(folder)
                                ? "it is a file. Name the folder that holds it."
                                : "there is no such folder."));
            }
        }
        Catalog catalog = new Catalog(
                Stream.concat(besideJar().stream(), pluginFolders.stream())
                        .map(Catalog::key)
                        .distinct()
                        .toList(),
                timeout);
        catalog.reload();
        return catalog;
    }

    /** Returns the scenes of one {@code .java} file or jar, at least one, without looking for any others. */
    public static List<SceneEntry> read(Path file) {
        return List.copyOf(SceneFile.require(key(file), SCENE_TIMEOUT).scenes());
    }

    public List<SceneEntry> scenes() {
        return listing.scenes();
    }

    public List<BrokenScene> broken() {
        return listing.broken();
    }

    public Optional<SceneEntry> find(String id) {
        return scenes().stream().filter(scene -> scene.id().equals(id)).findFirst();
    }

    /** Returns the scene with this id, or refuses with the ids that exist. */
    public SceneEntry require(String id) {
        return find(id).orElseThrow(() -> {
            List<String> ids = scenes().stream().map(SceneEntry::id).toList();
            List<String> failed =
                    broken().stream().map(BrokenScene::source).distinct().toList();
            return new BadInputException(
                    "There is no scene " + Names.quote(id) + ". The scenes are " + Names.listWithHint(id, ids)
                            + (failed.isEmpty()
                                    ? ""
                                    : " It may be in " + Names.list(failed) + ", which failed to load: "
                                            + broken().get(0).reason()));
        });
    }

    /**
     * Compiles a {@code .java} file or opens a jar, and returns its first scene. Its scenes replace those of its
     * earlier version, and hide any other with the same id. If it gives no scene, it is refused and nothing changes.
     */
    public synchronized SceneEntry add(Path file) {
        Path key = key(file);
        SceneFile read = SceneFile.require(key, timeout);
        files.put(key, read);
        named.remove(key);
        named.add(key);
        publish();
        return read.scenes().get(0);
    }

    /** Like {@link #add(Path)}, but returns the file's scene with this id if it has one, as a jar may hold several. */
    public synchronized SceneEntry add(Path file, String wantedId) {
        SceneEntry first = add(file);
        return find(wantedId).filter(scene -> scene.file().equals(first.file())).orElse(first);
    }

    /** Forgets a file that was added, so that the scenes that it hid are found again. */
    public synchronized void remove(Path file) {
        files.remove(key(file));
        named.remove(key(file));
        publish();
    }

    /** Reads every folder and added file again. A file that has become broken keeps its last good scenes. */
    public synchronized void reload() {
        Map<Path, SceneFile> earlier = new LinkedHashMap<>(files);
        files.clear();
        named.removeIf(file -> !Files.exists(file));
        Set<Path> paths = new LinkedHashSet<>();
        for (Path folder : folders) {
            try (Stream<Path> inside = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
                inside.filter(file -> SourceFolder.isA(".jar", file) || SourceFolder.isA(".java", file))
                        .filter(file -> Files.isRegularFile(file) && !isTimeboxItself(file))
                        .sorted()
                        .forEach(paths::add);
            } catch (IOException e) {
                files.put(
                        folder,
                        new SceneFile(
                                List.of(),
                                List.of(new BadInputException(
                                        "Cannot read " + folder + ": " + TextFiles.reason(e) + ".", e))));
            }
        }
        paths.addAll(named);
        for (Path file : paths) {
            files.put(file, SceneFile.read(file, timeout).orLastGood(earlier.getOrDefault(file, NOTHING)));
        }
        publish();
    }

    private void publish() {
        Map<String, SceneEntry> byId = new LinkedHashMap<>();
        List<BrokenScene> broken = new ArrayList<>();
        list("Timebox", bundled, byId, broken);
        files.forEach((path, file) -> {
            if (!named.contains(path)) {
                list(TextFiles.nameOf(path), file, byId, broken);
            }
        });
        for (Path path : named) {
            Map<String, SceneEntry> own = new LinkedHashMap<>();
            list(TextFiles.nameOf(path), files.getOrDefault(path, NOTHING), own, broken);
            byId.putAll(own);
        }
        listing = new Listing(List.copyOf(byId.values()), List.copyOf(broken));
    }

    private static void list(String source, SceneFile file, Map<String, SceneEntry> byId, List<BrokenScene> broken) {
        file.failures().forEach(failure -> broken.add(new BrokenScene(source, String.valueOf(failure.getMessage()))));
        for (SceneEntry scene : file.scenes()) {
            SceneEntry first = byId.putIfAbsent(scene.id(), scene);
            if (first != null) {
                broken.add(new BrokenScene(
                        source,
                        scene.origin() + " has the id " + Names.quote(scene.id()) + ", but so has " + first.origin()
                                + ". Give one of them another id()."));
            }
        }
    }

    private static SceneFile bundled() {
        List<SceneEntry> scenes = new ArrayList<>();
        List<BadInputException> failures = new ArrayList<>();
        Iterator<ServiceLoader.Provider<ScenePlugin>> providers =
                ServiceLoader.load(ScenePlugin.class, Catalog.class.getClassLoader()).stream()
                        .iterator();
        // The limit ends the loop if ServiceLoader reports the same error again and again, as it is allowed to.
        while (failures.size() < MOST_BUNDLED_FAILURES) {
            try {
                if (!providers.hasNext()) {
                    break;
                }
                scenes.add(SceneEntry.of(providers.next().type()));
            } catch (BadInputException e) {
                failures.add(e);
            } catch (ServiceConfigurationError | LinkageError e) {
                failures.add(new BadInputException("A scene on the class path cannot be loaded: " + e.getMessage(), e));
            }
        }
        return new SceneFile(scenes, failures);
    }

    /** Returns whether a file is Timebox's own jar. Students often keep it in the same folder as their scenes. */
    private static boolean isTimeboxItself(Path file) {
        if (!SourceFolder.isA(".jar", file)) {
            return false;
        }
        try (JarFile jar = new JarFile(file.toFile())) {
            Manifest manifest = jar.getManifest();
            return manifest != null
                    && "timebox.launcher.Launcher"
                            .equals(manifest.getMainAttributes().getValue("Main-Class"));
        } catch (IOException notAJar) {
            return false; // Reading it as a plugin says what is wrong, if anything is.
        }
    }

    private static Optional<Path> besideJar() {
        CodeSource source = Catalog.class.getProtectionDomain().getCodeSource();
        try {
            return source == null
                    ? Optional.empty()
                    : Optional.of(Path.of(source.getLocation().toURI()))
                            .filter(Files::isRegularFile)
                            .map(jar -> jar.resolveSibling("plugins"));
        } catch (URISyntaxException | IllegalArgumentException notAFile) {
            return Optional.empty();
        }
    }

    private static Path key(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
