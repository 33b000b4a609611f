package timebox.grading;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import timebox.catalog.SourceFile;

/**
 * Finds whose a loose file is when no course system named it. Then {@code ann_Guard.java}, {@code ann_Timer.java} and
 * {@code ann_gate.svg} belong together, as the same letters come before a name of the student's own.
 */
final class Owners {
    private Owners() {}

    static List<HandedIn> assign(List<HandedIn> files, Map<Path, SourceFile> sources) {
        Set<String> prefixes = files.stream()
                .filter(file -> !file.student().isFromCourseSystem() && Folders.is(".java", file.path()))
                .map(file -> prefixOfCode(file, sources))
                .collect(Collectors.toSet());
        return files.stream()
                .map(file -> file.student().isFromCourseSystem()
                        ? file
                        : file.ownedBy(
                                Folders.is(".java", file.path())
                                        ? prefixOfCode(file, sources)
                                        : prefixOfOther(file, prefixes)))
                .toList();
    }

    /** Returns what comes before the last class's name in a file's name, or else before its last underscore. */
    private static String prefixOfCode(HandedIn file, Map<Path, SourceFile> sources) {
        String known = numberedPrefix(file);
        SourceFile source = sources.get(file.path());
        int end = (source == null ? Set.<String>of() : source.types())
                .stream()
                        .flatMap(type -> Pattern.compile(Pattern.quote(type) + "(?!\\p{Ll})")
                                .matcher(file.name())
                                .region(known.length(), file.name().length())
                                .results())
                        .max(Comparator.<MatchResult>comparingInt(MatchResult::end)
                                .thenComparingInt(match -> -match.start()))
                        .map(MatchResult::start)
                        .orElse(Math.max(known.length(), file.name().lastIndexOf('_') + 1));
        return file.name().substring(0, end);
    }

    /** Returns "lee_103_" for {@code lee_103_gate.svg}. A number at the end, as in {@code level_1.svg}, is no id. */
    private static String numberedPrefix(HandedIn file) {
        return file.student().name().endsWith("_") ? file.student().name() : "";
    }

    private static String prefixOfOther(HandedIn file, Set<String> prefixes) {
        String known = numberedPrefix(file);
        for (int end = file.name().length() - 1; end > known.length(); end--) {
            if (prefixes.contains(file.name().substring(0, end))) {
                return file.name().substring(0, end);
            }
        }
        // The marks of an earlier run, such as week_1_marks.csv, are no student's.
        return Folders.is(".csv", file.path()) && !prefixes.contains(known) ? "" : known;
    }
}
