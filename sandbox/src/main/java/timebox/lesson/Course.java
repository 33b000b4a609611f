package timebox.lesson;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The bundled lessons. They are the pages that the table in the course's {@code README.md} links to, in that order. */
public final class Course {
    private static final String FOLDER = "/timebox/course/";
    private static final Pattern ROW = Pattern.compile("(?m)^\\| \\[([^]]+)]\\(([\\w-]+)\\.md\\)");

    /** A bundled lesson. Its name is its file's, without {@code .md}. */
    public record Entry(String name, String title) {}

    private Course() {}

    public static List<Entry> entries() {
        return ROW.matcher(text("README").orElse(""))
                .results()
                .map(row -> new Entry(row.group(2), row.group(1)))
                .toList();
    }

    /** Reads one of the {@link #entries}. */
    static Lesson read(String name) {
        return LessonReader.parse(name + ".md", text(name).orElseThrow(), null);
    }

    private static Optional<String> text(String name) {
        try (InputStream in = Course.class.getResourceAsStream(FOLDER + name + ".md")) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
