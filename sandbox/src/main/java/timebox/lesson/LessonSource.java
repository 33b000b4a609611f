package timebox.lesson;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import timebox.io.BadInputException;
import timebox.io.Names;

/** Where a lesson is read from. */
public sealed interface LessonSource {
    /** Returns the name or the absolute path that {@link #of} takes for it. */
    String id();

    /**
     * Reads the lesson, or refuses it with the line of its first mistake.
     *
     * @param notices is told if a file's encoding had to be guessed
     */
    Lesson read(Consumer<String> notices);

    record Bundled(String id) implements LessonSource {
        @Override
        public Lesson read(Consumer<String> notices) {
            return Course.read(id);
        }
    }

    record File(Path path) implements LessonSource {
        @Override
        public String id() {
            return path.toAbsolutePath().normalize().toString();
        }

        @Override
        public Lesson read(Consumer<String> notices) {
            return LessonReader.read(path, notices);
        }
    }

    /** Returns whether a name is a Markdown file's or a bundled lesson's. */
    static boolean looksLikeOne(String named) {
        return LessonReader.isLesson(named)
                || Course.entries().stream().anyMatch(entry -> entry.name().equals(named));
    }

    /** Finds a bundled lesson by its name, or else a file. Refuses a name that is neither, with those that exist. */
    static LessonSource of(String named) {
        List<String> names = Course.entries().stream().map(Course.Entry::name).toList();
        for (String name : names) {
            if (name.equalsIgnoreCase(named)) {
                return new Bundled(name);
            }
        }
        try {
            if (Files.isRegularFile(Path.of(named))) {
                if (!LessonReader.isLesson(named)) {
                    throw new BadInputException(named + " is not a lesson, whose name ends in .md.");
                }
                return new File(Path.of(named));
            } else if (Files.isRegularFile(Path.of(named + ".md"))) {
                throw new BadInputException("There is no file " + named + ". Did you mean " + named + ".md?");
            }
        } catch (InvalidPathException e) {
            throw new BadInputException(
                    Names.quote(named) + " is neither a lesson nor a path that this system can open.", e);
        }
        throw new BadInputException(
                LessonReader.isLesson(named)
                        ? "There is no file " + named + "."
                        : "There is no lesson " + Names.quote(named) + ". The lessons are "
                                + Names.listWithHint(named, names));
    }
}
