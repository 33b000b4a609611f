package timebox.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import timebox.catalog.SourceFile;
import timebox.io.FileNames;

/**
 * One student's files that lie loose among those of a whole class. Each version of their scene is copied to a folder of
 * its own with their helpers and resources, so that nobody is marked on another's code.
 */
final class LooseFiles {
    private static final Comparator<HandedIn> OLDEST_FIRST = Comparator.comparing(HandedIn::version);

    private final List<HandedIn> own;
    private final List<HandedIn> shared;
    private final Map<Path, SourceFile> sources;
    private final List<HandedIn> scenes;
    private final Set<HandedIn> used = new HashSet<>();

    /**
     * @param shared the files with no student's name on them, such as a helper that the lecturer has added
     * @param sources every {@code .java} file of the class that can be read
     */
    LooseFiles(List<HandedIn> own, List<HandedIn> shared, Map<Path, SourceFile> sources) {
        this.own = own;
        this.shared = shared;
        this.sources = sources;
        Set<String> sceneTypes = SceneSources.sceneTypes(
                code(Stream.concat(own.stream(), shared.stream()).toList())
                        .map(this::source)
                        .toList());
        List<HandedIn> declared = code(own)
                .filter(file -> SceneSources.isScene(source(file), sceneTypes))
                .toList();
        Set<String> names =
                new HashSet<>(declared.stream().map(HandedIn::firstName).toList());
        // A scene that was sent again is a version however broken it is.
        scenes = own.stream()
                .filter(file -> names.contains(file.firstName()))
                .sorted(OLDEST_FIRST)
                .toList();
    }

    /** Returns each version of the scene, oldest first. */
    List<HandedIn> scenes() {
        return scenes;
    }

    /** Returns the files that {@link #copy} has copied so far. */
    Set<HandedIn> used() {
        return used;
    }

    /** Copies a scene and what it needs into an empty folder, and returns the scene's path there. */
    Path copy(HandedIn scene, Path folder) throws IOException {
        List<HandedIn> code = sources.containsKey(scene.path()) ? withHelpers(scene) : List.of(scene);
        Map<String, HandedIn> byName = new LinkedHashMap<>();
        code.forEach(file -> byName.put(visibleName(file), file));
        resources(scene, code(code).map(file -> source(file).text()).toList()).forEach(byName::putIfAbsent);
        for (Map.Entry<String, HandedIn> file : byName.entrySet()) {
            Path target = FileNames.resolve(folder, file.getKey());
            if (!Files.exists(target)) { // Two names may differ only in case.
                Files.copy(file.getValue().path(), target);
            }
            used.add(file.getValue());
        }
        return FileNames.resolve(folder, visibleName(scene));
    }

    /** The compiler skips a file whose name starts with a dot, as a student's name may. */
    private static String visibleName(HandedIn file) {
        return StringUtils.stripStart(file.name(), ".");
    }

    /** Returns the scene, the student's own files that it uses, and failing those, shared ones. */
    private List<HandedIn> withHelpers(HandedIn scene) {
        List<HandedIn> code = new ArrayList<>(List.of(scene));
        Set<String> declared = new HashSet<>(typesOf(scene));
        Set<String> ownTypes = new HashSet<>(source(scene).types());
        for (int i = 0; i < code.size(); i++) {
            for (String word : source(code.get(i)).words()) {
                List<HandedIn> found = declaring(word, own, declared);
                if (found.isEmpty() && !ownTypes.contains(word)) {
                    found = declaring(word, shared, declared);
                }
                while (!found.isEmpty()) { // Two packages may each have a type of this name.
                    HandedIn helper = sentWith(scene, found);
                    code.add(helper);
                    declared.addAll(typesOf(helper));
                    ownTypes.addAll(source(helper).types());
                    found = declaring(word, found, declared);
                }
            }
        }
        return code;
    }

    private List<HandedIn> declaring(String type, List<HandedIn> files, Set<String> declared) {
        return code(files)
                .filter(file -> source(file).types().contains(type) && Collections.disjoint(typesOf(file), declared))
                .toList();
    }

    private List<String> typesOf(HandedIn file) {
        return source(file).types().stream()
                .map(type -> source(file).packageName() + "." + type)
                .toList();
    }

    /** Returns the pictures, tables and the like by the names under which the code may ask for them. */
    private Map<String, HandedIn> resources(HandedIn scene, List<String> code) {
        Map<String, List<HandedIn>> versions = new TreeMap<>();
        List<HandedIn> files = scene.student().equals(Student.NOBODY)
                ? List.of()
                : own.stream().filter(LooseFiles::isResource).toList();
        files.forEach(file -> versions.computeIfAbsent(file.ownName(), name -> new ArrayList<>())
                .add(file));
        for (HandedIn file : files) {
            // gate-1.svg is a new gate.svg, unless the code asks for "gate-1.svg" or for "gate-" + number.
            String first = file.firstName();
            boolean asked = mentions(code, file.ownName() + '"')
                    || mentions(code, FilenameUtils.removeExtension(first) + "-\"");
            if (!first.equals(file.ownName()) && !first.matches("\\.*") && !(asked && versions.containsKey(first))) {
                versions.computeIfAbsent(first, name -> new ArrayList<>()).add(file);
            }
        }
        Map<String, HandedIn> chosen = new TreeMap<>();
        versions.forEach((name, candidates) -> chosen.put(name, sentWith(scene, candidates)));
        shared.stream()
                .filter(file -> isResource(file)
                        && (mentions(code, '"' + file.name() + '"') || mentions(code, '/' + file.name() + '"')))
                .forEach(file -> chosen.putIfAbsent(file.name(), file));
        return chosen;
    }

    private static boolean isResource(HandedIn file) {
        return !file.ownName().matches("\\.*") && !Folders.is(".java", file.path());
    }

    private static boolean mentions(List<String> code, String text) {
        return code.stream().anyMatch(source -> source.contains(text));
    }

    /**
     * Picks the version of a helper or a resource that goes with a version of the scene. Only Blackboard says which
     * files came together. Otherwise the newest goes with the newest, and the others pair off in order.
     */
    private HandedIn sentWith(HandedIn scene, List<HandedIn> candidates) {
        List<HandedIn> versions = candidates.stream().sorted(OLDEST_FIRST).toList();
        List<HandedIn> sameAttempt = versions.stream()
                .filter(file -> scene.sequence() != 0 && file.sequence() == scene.sequence())
                .toList();
        if (!sameAttempt.isEmpty()) {
            return Collections.max(
                    sameAttempt,
                    Comparator.comparingInt((HandedIn file) -> file.ownName()
                                    .lastIndexOf('_', StringUtils.indexOfDifference(file.ownName(), scene.ownName())))
                            .thenComparing(OLDEST_FIRST));
        }
        int rank = scenes.indexOf(scene);
        if (rank < 0 || rank == scenes.size() - 1) {
            return versions.get(versions.size() - 1);
        }
        if (versions.size() == scenes.size()) {
            return versions.get(rank);
        }
        return versions.stream()
                .filter(file -> OLDEST_FIRST.compare(file, scene) < 0
                        || file.version().copy() == scene.version().copy())
                .reduce(versions.get(0), (older, newer) -> newer);
    }

    private Stream<HandedIn> code(List<HandedIn> files) {
        return files.stream().filter(file -> sources.containsKey(file.path()));
    }

    private SourceFile source(HandedIn file) {
        return Objects.requireNonNull(sources.get(file.path()));
    }
}
