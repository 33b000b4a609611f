package timebox.grading;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import timebox.io.TextFiles;

/** The names of the files that go with a CSV of marks. They may lie among the submissions, and are nobody's. */
public final class ReportFiles {
    private static final String FEEDBACK = "-feedback";
    private static final String CLASS_PAGE = "-class.html";

    private ReportFiles() {}

    /** Returns {@code marks-feedback} for {@code marks.csv}. */
    public static Path feedbackFolder(Path csv) {
        return beside(csv, FEEDBACK);
    }

    /** Returns {@code marks-class.html} for {@code marks.csv}. */
    public static Path classPage(Path csv) {
        return beside(csv, CLASS_PAGE);
    }

    static boolean isReport(Path path) {
        String name = TextFiles.nameOf(path);
        String[] inside = name.endsWith(FEEDBACK) ? path.toFile().list() : null;
        return name.endsWith(CLASS_PAGE)
                || name.endsWith(".csv.bak")
                || (inside != null && Stream.of(inside).allMatch(file -> file.matches("\\..*|.*\\.(txt|html)")));
    }

    private static Path beside(Path csv, String ending) {
        return csv.resolveSibling(FilenameUtils.removeExtension(TextFiles.nameOf(csv)) + ending);
    }
}
