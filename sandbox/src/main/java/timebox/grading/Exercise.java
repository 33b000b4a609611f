package timebox.grading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import timebox.catalog.Starter;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;

/** A bundled exercise: a scene for the student to start from, and its assignment. */
public final class Exercise {
    private static final List<Exercise> ALL = List.of(
            new Exercise("stall", "Stall", "Find the three things that a fairground stall does not save."),
            new Exercise(
                    "drawbridge", "Drawbridge", "Teach a state machine that knows nothing of saving to be restored."),
            new Exercise("courier", "Courier", "Get a parcel back after a load, however late it registers."));

    /** The two files that a student works with. */
    public record Copy(Path scene, Path assignment) {}

    private final String id;
    private final String className;
    private final String summary;

    private Exercise(String id, String className, String summary) {
        this.id = id;
        this.className = className;
        this.summary = summary;
    }

    /** Returns the exercises in the order of the course. */
    public static List<Exercise> all() {
        return ALL;
    }

    /** Returns the exercise with this id, or refuses with the ids that exist. */
    public static Exercise require(String id) {
        return ALL.stream()
                .filter(exercise -> exercise.id.equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no exercise " + Names.quote(id)
                        + ". The exercises are "
                        + Names.listWithHint(id, ALL.stream().map(Exercise::id).toList())));
    }

    /** Returns the assignment that goes with a scene's file, as {@code Guard.assignment.json} does with {@code Guard.java}. */
    public static Optional<Path> assignmentBeside(Path sceneFile) {
        return Optional.of(assignmentFile(sceneFile)).filter(Files::isRegularFile);
    }

    /** Returns its name on the command line, which is also the id of its scene. */
    public String id() {
        return id;
    }

    public String title() {
        return Objects.requireNonNullElse(assignment().title(), className);
    }

    /** Returns the task in a sentence. */
    public String summary() {
        return summary;
    }

    public Assignment assignment() {
        return Assignment.parse(id, resource(".assignment.json"));
    }

    /** Writes the starter and the assignment under their usual names. It never overwrites a file. */
    public Copy copyTo(Path folder) {
        return copyTo(folder, className);
    }

    /** Writes {@code NAME.java} and {@code NAME.assignment.json}. It never overwrites a file. */
    public Copy copyTo(Path folder, String name) {
        Path scene = Starter.write(folder, name, resource(".java"), className);
        Path assignment = assignmentFile(scene);
        try {
            // A student who has deleted the scene to start again still has this one.
            if (!Files.exists(assignment)) {
                Files.writeString(assignment, resource(".assignment.json"), StandardOpenOption.CREATE_NEW);
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot write " + assignment + ": " + TextFiles.reason(e) + ".", e);
        }
        return new Copy(scene, assignment);
    }

    private static Path assignmentFile(Path sceneFile) {
        return sceneFile.resolveSibling(TextFiles.nameOf(sceneFile).replaceFirst("\\.[^.]*$", "") + ".assignment.json");
    }

    private String resource(String extension) {
        try {
            return IOUtils.toString(
                    Objects.requireNonNull(Exercise.class.getResource(className + extension)), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
