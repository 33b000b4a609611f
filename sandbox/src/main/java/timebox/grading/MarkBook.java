package timebox.grading;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;
import timebox.io.CsvEscaping;
import timebox.io.TextFiles;
import timebox.io.WindowsNames;

/** The files of a marked class: a CSV, and beside it a folder with a feedback file for each submission. */
public final class MarkBook {
    private static final String FEEDBACK = "-feedback";
    private static final int LONGEST_NAME = 80;

    private final Path csv;

    private MarkBook(Path csv) {
        this.csv = csv;
    }

    /** Makes sure that the CSV can be written, before any time goes into marking. */
    public static MarkBook to(Path csv) {
        Path folder = csv.toAbsolutePath().getParent();
        if (Files.isDirectory(csv) || folder == null) {
            throw new BadInputException(csv + " is a folder. Name a file, such as marks.csv.");
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(Files.exists(csv) ? csv : folder)) {
            throw new BadInputException("Cannot write " + csv + ": "
                    + (Files.isDirectory(folder)
                            ? "permission is denied, or it is open in a spreadsheet."
                            : "there is no such folder."));
        }
        if (Files.isRegularFile(csv) && csv.toFile().length() > 0 && !Submissions.is(".csv", csv)) {
            throw new BadInputException(csv + " exists, and is not a .csv file, so the marks will not replace it."
                    + " Name a file such as marks.csv.");
        }
        return new MarkBook(csv);
    }

    /** Returns {@code marks-feedback} for {@code marks.csv}. */
    public Path feedbackFolder() {
        return csv.resolveSibling(TextFiles.nameOf(csv).replaceFirst("\\.[^.]*$", "") + FEEDBACK);
    }

    /** Writes the feedback and then the CSV, in place of any from an earlier marking. That CSV is kept as a backup. */
    public void write(Assignment assignment, List<Grade> grades) {
        try {
            Files.createDirectories(feedbackFolder());
            Set<String> taken = new HashSet<>();
            for (Grade grade : grades) {
                Files.write(
                        FileNames.resolve(feedbackFolder(), fileName(grade.submission(), taken)),
                        grade.feedback().getBytes(StandardCharsets.UTF_8));
            }
            AtomicFiles.writeWithBackup(
                    csv, out -> out.write(table(assignment, grades).getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new BadInputException("Cannot write " + csv + " and its feedback: " + TextFiles.reason(e) + ".", e);
        }
    }

    /** Returns whether this is the output of an earlier marking, and so nobody's submission. */
    static boolean isFeedbackFolder(Path path) {
        String[] inside =
                TextFiles.nameOf(path).endsWith(FEEDBACK) ? path.toFile().list() : null;
        return inside != null && Stream.of(inside).allMatch(name -> name.endsWith(".txt") || name.startsWith("."));
    }

    private static String table(Assignment assignment, List<Grade> grades) throws IOException {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
            printer.printRecord(Stream.concat(
                    Stream.of("submission", "score"),
                    assignment.checks().stream().map(check -> CsvEscaping.asCell(check.name()))));
            for (Grade grade : grades) {
                printer.printRecord(Stream.concat(
                        Stream.of(CsvEscaping.asCell(grade.submission()), grade.score()),
                        grade.marks().stream().map(mark -> Grade.rounded(mark.earned()))));
            }
        }
        return text.toString();
    }

    private static String fileName(String submission, Set<String> taken) {
        String stem =
                submission.replaceFirst("(?i)\\.(java|jar|zip)$", "").replaceAll("[^\\p{L}\\p{M}\\p{N}_ ,()-]", "_");
        stem = WindowsNames.isDeviceName(stem) ? stem + "_" : stem;
        stem = stem.substring(
                0, stem.offsetByCodePoints(0, Math.min(LONGEST_NAME, stem.codePointCount(0, stem.length()))));
        String name = stem;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + " (" + copy + ")";
        }
        return name + ".txt";
    }
}
