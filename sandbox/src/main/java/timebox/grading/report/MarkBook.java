package timebox.grading.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import timebox.grading.Assignment;
import timebox.grading.Grade;
import timebox.grading.ReportFiles;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;
import timebox.io.CsvEscaping;
import timebox.io.FileNames;
import timebox.io.TextFiles;
import timebox.io.WindowsNames;

/** The files of a marked class: a CSV, and beside it a page on the class and a folder of feedback. */
public final class MarkBook {
    private static final int LONGEST_NAME = 80;
    private static final int MOST_BYTES_OF_A_NAME = 240;

    private final Path csv;
    private final boolean byteOrderMark;

    private MarkBook(Path csv, boolean byteOrderMark) {
        this.csv = csv;
        this.byteOrderMark = byteOrderMark;
    }

    /** Makes sure that the files can be written, before any time goes into marking. */
    public static MarkBook to(Path csv, boolean byteOrderMark) {
        OutputFiles.require(csv, "marks.csv");
        AtomicFiles.requireWritable(ReportFiles.classPage(csv));
        Path feedback = ReportFiles.feedbackFolder(csv);
        if (Files.exists(feedback) && !(Files.isDirectory(feedback) && Files.isWritable(feedback))) {
            throw new BadInputException("Cannot write the feedback: " + feedback + " is a file, or is read-only.");
        }
        return new MarkBook(csv, byteOrderMark);
    }

    /** Writes the CSV and then the rest, in place of any from an earlier marking. That CSV is kept as a backup. */
    public void write(Assignment assignment, List<Grade> grades, List<String> strays) {
        AtomicFiles.writeWithBackup(
                csv, out -> out.write(table(assignment, grades).getBytes(StandardCharsets.UTF_8)));
        Path folder = ReportFiles.feedbackFolder(csv);
        IdentityHashMap<Grade, String> pages = new IdentityHashMap<>();
        try {
            Files.createDirectories(folder);
            Set<String> taken = new HashSet<>();
            for (Grade grade : grades) {
                String stem = stem(grade.submission(), taken);
                Files.write(
                        FileNames.resolve(folder, stem + ".txt"),
                        grade.feedback().getBytes(StandardCharsets.UTF_8));
                Files.write(
                        FileNames.resolve(folder, stem + ".html"),
                        StudentPage.of(assignment, grade).html().getBytes(StandardCharsets.UTF_8));
                pages.put(grade, TextFiles.nameOf(folder) + "/" + stem + ".html");
            }
        } catch (IOException e) {
            throw new BadInputException(
                    "Wrote " + csv + ", but cannot write the feedback in " + folder + ": " + TextFiles.reason(e) + ".",
                    e);
        }
        new ClassPage(assignment, grades, grade -> Objects.requireNonNull(pages.get(grade)))
                .page(strays)
                .write(ReportFiles.classPage(csv));
    }

    private String table(Assignment assignment, List<Grade> grades) throws IOException {
        StringBuilder text = new StringBuilder(byteOrderMark ? CsvEscaping.BYTE_ORDER_MARK : "");
        try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
            printer.printRecord(Stream.concat(
                    Stream.of("submission", "score"),
                    assignment.checks().stream().map(check -> CsvEscaping.asCell(check.name()))));
            for (Grade grade : grades) {
                Stream<?> points = Stream.concat(
                        Stream.of(grade.score()), grade.marks().stream().map(mark -> Grade.rounded(mark.earned())));
                printer.printRecord(Stream.concat(
                        Stream.of(CsvEscaping.asCell(grade.submission())),
                        points.map(value -> grade.marked() ? value : "")));
            }
        }
        return text.toString();
    }

    private static String stem(String submission, Set<String> taken) {
        String stem =
                submission.replaceFirst("(?i)\\.(java|jar|zip)$", "").replaceAll("[^\\p{L}\\p{M}\\p{N}_ ,()-]", "_");
        stem = WindowsNames.isDeviceName(stem) ? stem + "_" : stem;
        while (stem.codePointCount(0, stem.length()) > LONGEST_NAME
                || stem.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES_OF_A_NAME) {
            stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
        }
        String name = stem;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + " (" + copy + ")";
        }
        return name;
    }
}
