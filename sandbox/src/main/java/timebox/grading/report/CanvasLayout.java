package timebox.grading.report;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import timebox.grading.Student;
import timebox.io.BadInputException;
import timebox.io.Names;

/** Reads a gradebook that Canvas exported. Its titles are in English, whatever the user's language. */
final class CanvasLayout {
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)^(.*?)\\s*\\((\\d+)\\)$");
    private static final Pattern TOTAL =
            Pattern.compile("(?s).*\\b(Current|Final|Override) (Score|Points|Grade) \\(\\d+\\)");

    private CanvasLayout() {}

    /** It starts {@code Student,ID} or {@code LastName,FirstName,ID}. */
    static boolean fits(Sheet sheet) {
        return sheet.column("ID") > 0 && (sheet.column("Student") == 0 || sheet.column("LastName") == 0);
    }

    /**
     * @param wanted what {@code --column} says
     * @param title the assignment's, which picks the column if that is not said
     */
    static Layout of(Sheet sheet, @Nullable String wanted, @Nullable String title) {
        int column = column(sheet, wanted, title);
        int ids = sheet.column("ID");
        OptionalInt points = sheet.rows()
                .filter(row -> sheet.cell(row, 0).equalsIgnoreCase("Points Possible"))
                .findFirst();
        String most = points.isPresent() ? sheet.cell(points.getAsInt(), column) : "100";
        // Canvas writes two decimals, so a mark before three digits separates thousands.
        double maximum = NumberUtils.toDouble(
                most.replaceAll("[\\h'’]|[.,](?=\\d{3})", "").replace(',', '.'));
        if (!(maximum > 0 && Double.isFinite(maximum))) {
            throw new BadInputException(
                    "Points Possible for " + Names.quote(sheet.cell(0, column)) + " is " + Names.quote(most)
                            + ", so no mark can be scaled to it. Give the assignment points, and export again.");
        }
        List<Layout.Row> rows = sheet.rows()
                .filter(row -> !sheet.cell(row, ids).isEmpty())
                .mapToObj(row -> new Layout.Row(
                        row,
                        sheet.cell(row, ids).replaceFirst("[.,]0{1,2}$", ""),
                        IntStream.range(0, ids)
                                .mapToObj(name -> sheet.cell(row, name))
                                .collect(Collectors.joining(", ")),
                        Set.of(),
                        maximum))
                .toList();
        return new Layout(
                Student.Naming.CANVAS,
                column,
                rows,
                points.isPresent()
                        ? List.of()
                        : List.of("The gradebook has no Points Possible row, so the marks are out of 100."));
    }

    private static int column(Sheet sheet, @Nullable String wanted, @Nullable String title) {
        List<Integer> all = IntStream.range(Math.max(sheet.column("ID"), sheet.column("Section")) + 1, sheet.width())
                .filter(column -> ASSIGNMENT.matcher(sheet.cell(0, column)).matches()
                        && !TOTAL.matcher(sheet.cell(0, column)).matches())
                .boxed()
                .toList();
        if (all.isEmpty()) {
            throw new BadInputException(
                    "it has no assignment's column, such as \"Lab 3 (1234)\". Make the assignment in Canvas, and export again.");
        }
        String name = wanted != null ? wanted : all.size() > 1 ? title : null;
        List<Integer> named = all.stream()
                .filter(column -> name == null || isNamed(sheet.cell(0, column), name.strip()))
                .toList();
        if (named.size() == 1) {
            return named.get(0);
        }
        List<String> titles = (named.isEmpty() ? all : named)
                .stream().map(column -> Names.quote(sheet.cell(0, column))).toList();
        throw new BadInputException(
                wanted != null && named.isEmpty()
                        ? "it has no assignment " + Names.quote(wanted) + ". Its assignments are " + Names.list(titles)
                                + "."
                        : "it has several assignments: " + Names.list(titles) + ". Name one with --column.");
    }

    private static boolean isNamed(String heading, String name) {
        return List.of("$0", "$1", "$2").stream()
                .anyMatch(part -> ASSIGNMENT.matcher(heading).replaceFirst(part).equalsIgnoreCase(name));
    }
}
