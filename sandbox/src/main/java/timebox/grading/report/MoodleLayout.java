package timebox.grading.report;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import timebox.grading.Student;
import timebox.io.BadInputException;
import timebox.io.Names;

/**
 * Reads the grading worksheet of a Moodle assignment. Its titles are in the site's language, so the columns are known by
 * their places: the identifier is first, and the grade comes just before the maximum, which is the same in every row.
 */
final class MoodleLayout {
    private static final Pattern IDENTIFIER = Pattern.compile("\\p{L}\\D*(\\d+)");

    private MoodleLayout() {}

    static boolean fits(Sheet sheet) {
        return sheet.rows()
                .anyMatch(row -> IDENTIFIER.matcher(sheet.cell(row, 0)).matches());
    }

    /** @param wanted what {@code --column} says */
    static Layout of(Sheet sheet, @Nullable String wanted) {
        List<Integer> students = sheet.rows()
                .filter(row -> IDENTIFIER.matcher(sheet.cell(row, 0)).matches())
                .boxed()
                .toList();
        int column = column(sheet, students, wanted);
        int maximum = sheet.column("Maximum Grade") < 0 ? column + 1 : sheet.column("Maximum Grade");
        if (maximum == column || !students.stream().allMatch(row -> number(sheet, row, maximum) > 0)) {
            throw new BadInputException("no maximum grade follows " + Names.quote(sheet.cell(0, column))
                    + ". An assignment that is graded on a scale cannot be filled in.");
        }
        List<Layout.Row> rows = students.stream()
                .map(row -> new Layout.Row(
                        row,
                        IDENTIFIER.matcher(sheet.cell(row, 0)).replaceFirst("$1"),
                        sheet.cell(row, 1),
                        IntStream.range(2, column)
                                .mapToObj(other -> sheet.cell(row, other))
                                .collect(Collectors.toSet()),
                        number(sheet, row, maximum)))
                .toList();
        return new Layout(Student.Naming.MOODLE, column, rows, List.of());
    }

    private static int column(Sheet sheet, List<Integer> students, @Nullable String wanted) {
        int named = sheet.column(wanted == null ? "Grade" : wanted);
        if (named > 0) {
            return named;
        }
        List<Integer> likely = IntStream.range(1, sheet.width() - 1)
                .filter(column -> students.stream()
                        .allMatch(row -> sheet.cell(row, column).isEmpty() || number(sheet, row, column) >= 0))
                .filter(column -> isMaximum(sheet, students, column + 1) && !isMaximum(sheet, students, column + 2))
                .boxed()
                .toList();
        if (wanted == null && likely.size() == 1) {
            return likely.get(0);
        }
        List<String> titles = IntStream.range(0, sheet.width())
                .mapToObj(column -> sheet.cell(0, column))
                .toList();
        throw new BadInputException(
                wanted == null
                        ? "it is not plain which column has the grade. Name it with --column. The columns are "
                                + Names.list(titles) + "."
                        : "it has no column " + Names.quote(wanted) + ". Its columns are "
                                + Names.listWithHint(wanted, titles));
    }

    private static boolean isMaximum(Sheet sheet, List<Integer> students, int column) {
        double first = number(sheet, students.get(0), column);
        return first > 0 && students.stream().allMatch(row -> number(sheet, row, column) == first);
    }

    /** Returns a cell's number, or -1. Moodle writes no mark between thousands. */
    private static double number(Sheet sheet, int row, int column) {
        String cell = sheet.cell(row, column);
        return cell.matches("\\d{1,9}([.,]\\d+)?") ? NumberUtils.toDouble(cell.replace(',', '.')) : -1;
    }
}
