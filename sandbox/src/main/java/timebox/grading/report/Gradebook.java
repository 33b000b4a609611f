package timebox.grading.report;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import timebox.grading.Assignment;
import timebox.grading.Grade;
import timebox.grading.Student;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;
import timebox.io.CsvEscaping;
import timebox.io.Names;
import timebox.io.TextFiles;
import timebox.io.UserText;

/** A gradebook that Canvas or Moodle exported, to be copied with one assignment's marks filled in. */
public final class Gradebook {
    private static final int MOST_BYTES = 64 << 20;

    /** What Canvas writes for a student who is excused, and for one who was not given the assignment. */
    private static final Set<String> NOT_TO_BE_MARKED = Set.of("EX", "N/A");

    private final Assignment assignment;
    private final Path out;
    private final UserText content;
    private final boolean byteOrderMark;
    private final Sheet sheet;
    private final Layout layout;

    private Gradebook(
            Assignment assignment, Path out, UserText content, boolean byteOrderMark, @Nullable String column) {
        this.assignment = assignment;
        this.out = out;
        this.content = content;
        this.byteOrderMark = byteOrderMark;
        sheet = new Sheet(content.text());
        if (CanvasLayout.fits(sheet)) {
            layout = CanvasLayout.of(sheet, column, assignment.title());
        } else if (MoodleLayout.fits(sheet)) {
            layout = MoodleLayout.of(sheet, column);
        } else {
            throw new BadInputException("it is neither a Canvas gradebook, which starts with Student and ID, nor a"
                    + " Moodle grading worksheet, whose rows start like \"Participant 501\".");
        }
    }

    /**
     * Reads a gradebook and makes sure that its copy can be written, before any time goes into marking.
     *
     * @param column the title of the assignment's column, if the lecturer gave one
     */
    public static Gradebook open(Path file, Path out, @Nullable String column, Assignment assignment) {
        String name = TextFiles.nameOf(file);
        byte[] bytes = TextFiles.readBytes(file, MOST_BYTES);
        if (name.toLowerCase(Locale.ROOT).matches(".*\\.(xlsx?|ods|numbers)")) {
            throw new BadInputException(name + " is a spreadsheet's own file. Save it as CSV, and name that.");
        }
        UserText content = UserText.decode(name, bytes);
        OutputFiles.require(out, "filled.csv");
        // Any byte that is not ASCII, a byte order mark included, calls for one: Excel needs it to read UTF-8.
        boolean mark = IntStream.range(0, bytes.length).anyMatch(i -> bytes[i] < 0);
        try {
            return new Gradebook(assignment, out, content, mark, column);
        } catch (BadInputException e) {
            throw e.in(name);
        }
    }

    /** Writes the copy, and returns the lines of a report on who got no mark in it, and why. */
    public List<String> fill(List<Grade> grades) {
        List<String> report = new ArrayList<>(layout.notices());
        content.notice().ifPresent(report::add);
        Map<Layout.Row, List<Newest>> work = match(Newest.of(assignment, grades), report);
        SortedMap<Integer, String> marks = new TreeMap<>();
        char point = decimalPoint();
        for (Layout.Row row : layout.rows()) {
            List<Newest> own = work.getOrDefault(row, List.of());
            String cell = sheet.cell(row.number(), layout.column());
            if (own.isEmpty()) {
                report.add("No submission from " + row + ".");
            } else if (own.size() > 1) {
                report.add("Not filled in for " + row + ": it is not plain which is theirs, of "
                        + Names.list(own.stream()
                                .map(one -> one.grade().submission())
                                .toList()) + ".");
            } else if (!own.get(0).grade().marked()) {
                report.add("Not filled in for " + row + ": Timebox failed on "
                        + own.get(0).grade().submission() + ".");
            } else if (NOT_TO_BE_MARKED.contains(cell.toUpperCase(Locale.ROOT))) {
                report.add("Not filled in for " + row + ": the cell says " + cell + ".");
            } else {
                Grade grade = own.get(0).grade();
                marks.put(
                        row.number(),
                        grade.scoreOutOf(row.maximum()).toPlainString().replace('.', point));
                if (own.get(0).versions() > 1) {
                    report.add("Of " + own.get(0).versions() + " versions from " + row + ", took " + grade.submission()
                            + ".");
                }
            }
        }
        String text = (byteOrderMark ? CsvEscaping.BYTE_ORDER_MARK : "") + sheet.with(layout.column(), marks);
        AtomicFiles.writeWithBackup(out, stream -> stream.write(text.getBytes(StandardCharsets.UTF_8)));
        report.add("Wrote " + out + ", with " + Names.quote(sheet.cell(0, layout.column())) + " filled in for "
                + marks.size() + " of " + layout.rows().size() + " students.");
        return report;
    }

    private Map<Layout.Row, List<Newest>> match(List<Newest> students, List<String> report) {
        Map<String, List<Layout.Row>> byId = new HashMap<>();
        Map<String, List<Layout.Row>> byGroup = new HashMap<>();
        for (Layout.Row row : layout.rows()) {
            byId.computeIfAbsent(number(row.id()), id -> new ArrayList<>()).add(row);
            row.groups().stream()
                    .map(Gradebook::letters)
                    .filter(group -> !group.isEmpty())
                    .distinct()
                    .forEach(group -> byGroup.computeIfAbsent(group, name -> new ArrayList<>())
                            .add(row));
        }
        // Moodle names a group's work by the group's id, which may also be some student's.
        boolean groups = students.stream()
                                .filter(one -> byGroup.containsKey(
                                        letters(one.grade().student().name())))
                                .count()
                        * 2
                > students.size();
        Map<Layout.Row, List<Newest>> work = new HashMap<>();
        for (Newest one : students) {
            Student student = one.grade().student();
            boolean sameSystem = student.naming() == layout.system() || student.naming() == Student.Naming.OTHER;
            List<Layout.Row> rows = !sameSystem
                    ? List.of()
                    : groups
                            ? byGroup.getOrDefault(letters(student.name()), List.of())
                            : byId.getOrDefault(number(student.id()), List.of());
            rows.forEach(
                    row -> work.computeIfAbsent(row, key -> new ArrayList<>()).add(one));
            if (rows.isEmpty()) {
                report.add("No row for " + one.grade().submission() + " ("
                        + one.grade().result() + "): " + whyNoRow(student, sameSystem) + ".");
            }
        }
        return work;
    }

    private static String whyNoRow(Student student, boolean sameSystem) {
        if (student.naming() == Student.Naming.CANVAS_ANONYMOUS) {
            return "it is anonymous, so its name has no student's id";
        }
        if (!sameSystem) {
            return "it comes from another course system than the gradebook";
        }
        return student.id().isEmpty()
                ? "its name has no student's id"
                : "nobody in the gradebook has the id " + student.id();
    }

    /** Returns the decimal point that the file's numbers have, or else the one that goes with its separator. */
    private char decimalPoint() {
        return sheet.rows()
                .boxed()
                .flatMap(row ->
                        IntStream.range(layout.column(), sheet.width()).mapToObj(column -> sheet.cell(row, column)))
                .filter(cell -> cell.matches("[\\d.,]*\\d[.,]\\d{1,2}"))
                .findFirst()
                .map(cell -> cell.lastIndexOf(',') > cell.lastIndexOf('.') ? ',' : '.')
                .orElse(sheet.separator() == ';' ? ',' : '.');
    }

    /** A spreadsheet drops the zeros in front of an id. */
    private static String number(String id) {
        return id.replaceFirst("^0+(?=.)", "");
    }

    /** Moodle drops some punctuation from a name in a file's name. */
    private static String letters(String name) {
        return name.replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
