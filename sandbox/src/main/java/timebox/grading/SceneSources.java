package timebox.grading;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import timebox.catalog.SourceFile;
import timebox.io.BadInputException;

/** Tells a scene's source from a helper's, whether or not it compiles. */
final class SceneSources {
    /** A type's name, and what it extends and implements. */
    private static final Pattern HEADING = Pattern.compile(
            "\\b(?:class|interface|record)\\s+([\\p{L}\\p{N}_$]++)[^{;]{0,300}?\\b(?:extends|implements)\\b([^{;]{0,300}+)");

    private SceneSources() {}

    /** Returns a file's source, or nothing if it cannot be read as text. */
    static Optional<SourceFile> read(Path file) {
        try {
            return Optional.of(SourceFile.read(file));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    /** Returns {@code ScenePlugin}, and the types of these files that extend or implement it at any remove. */
    static Set<String> sceneTypes(Collection<SourceFile> files) {
        List<MatchResult> headings = files.stream()
                .flatMap(file -> HEADING.matcher(file.text())
                        .results()
                        .filter(heading -> file.words().contains(heading.group(1))))
                .toList();
        Set<String> types = new HashSet<>(Set.of("ScenePlugin"));
        boolean grew = true;
        while (grew) {
            grew = types.addAll(headings.stream()
                    .filter(heading -> Stream.of(heading.group(2).split("[^\\p{L}\\p{N}_$]+", -1))
                            .anyMatch(types::contains))
                    .map(heading -> heading.group(1))
                    .toList());
        }
        return types;
    }

    /** Returns whether a file has a class that is not abstract and has one of the {@link #sceneTypes} above it. */
    static boolean isScene(SourceFile file, Set<String> sceneTypes) {
        return file.supertypes().stream().anyMatch(sceneTypes::contains);
    }

    static List<SourceFile> among(List<SourceFile> files) {
        Set<String> sceneTypes = sceneTypes(files);
        return files.stream().filter(file -> isScene(file, sceneTypes)).toList();
    }
}
