package timebox.catalog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One file of a scene's source, as it was compiled.
 *
 * @param name such as {@code Guard.java}
 * @param file where the user can edit it, unless it is bundled or in a jar
 */
public record SourceText(String name, String text, @Nullable Path file) {
    static SourceText of(SourceFile source) {
        return new SourceText(source.name(), source.text(), source.path());
    }

    /** Writes it to a new folder of its own inside another, and returns the file. Earlier copies stay as they are. */
    public Path copyInto(Path parent) {
        String stem = name.replaceFirst("\\.java$", "");
        Path folder = Stream.iterate(1, number -> number + 1)
                .map(number -> parent.resolve(number == 1 ? stem : stem + "-" + number))
                .filter(Predicate.not(Files::exists))
                .findFirst()
                .orElseThrow();
        return Starter.create(folder, stem, text);
    }
}
