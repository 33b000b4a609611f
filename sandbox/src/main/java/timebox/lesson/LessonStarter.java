package timebox.lesson;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;
import timebox.io.WindowsNames;

/** Writes a short lesson for a lecturer to start from. */
public final class LessonStarter {
    private LessonStarter() {}

    /** Writes the starter, or refuses if the file exists. */
    public static void write(Path file) {
        String name = TextFiles.nameOf(file);
        String stem = name.replaceFirst("\\.[^.]*$", "");
        if (!LessonReader.isLesson(name) || stem.isBlank() || WindowsNames.isDeviceName(stem)) {
            throw new BadInputException(Names.quote(name) + " cannot be the name of a lesson. Try my-lesson.md.");
        }
        try (InputStream in = Objects.requireNonNull(LessonStarter.class.getResourceAsStream("starter.md"))) {
            TextFiles.create(file, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
