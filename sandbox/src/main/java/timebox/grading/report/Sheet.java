package timebox.grading.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import timebox.io.BadInputException;

/** A CSV file whose cells can be replaced while every other character stays as it was. Row 0 has the titles. */
final class Sheet {
    /** Blank lines, and the line with which a file tells Excel its separator. */
    private static final Pattern PREAMBLE = Pattern.compile("(?i)(?:\"?sep=.\"?\\R)?(?:[ ,;\\t]*\\R)*+");

    private final String preamble;
    private final String text;
    private final char separator;
    private final List<CSVRecord> rows;

    /** Reads text whose separator is a comma, a semicolon or a tab, as a spreadsheet's language decides. */
    Sheet(String whole) {
        Matcher start = PREAMBLE.matcher(whole);
        preamble = start.lookingAt() ? start.group() : "";
        text = whole.substring(preamble.length());
        separator = (char) text.chars()
                .filter(mark -> ",;\t".indexOf(mark) >= 0)
                .findFirst()
                .orElse(',');
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setTrailingData(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            rows = parser.getRecords();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("it is not a whole CSV file: a quote is never closed. Export it again.", e);
        }
    }

    char separator() {
        return separator;
    }

    int width() {
        return rows.isEmpty() ? 0 : rows.get(0).size();
    }

    /** Returns the numbers of the rows below the titles that are not blank. */
    IntStream rows() {
        return IntStream.range(1, rows.size())
                .filter(row -> !rows.get(row).stream().allMatch(String::isBlank));
    }

    /** Returns a cell without the spaces around it, or "" beyond the end of its row. */
    String cell(int row, int column) {
        return row < rows.size() && column < rows.get(row).size()
                ? StringUtils.strip(rows.get(row).get(column), " \t\r\n\u00a0")
                : "";
    }

    /** Returns the first column with this title, in any case, or -1. */
    int column(String title) {
        return IntStream.range(0, width())
                .filter(column -> cell(0, column).equalsIgnoreCase(title.strip()))
                .findFirst()
                .orElse(-1);
    }

    /** Returns the whole text with some cells of one column replaced by numbers, which are given by row. */
    String with(int column, SortedMap<Integer, String> numbers) {
        StringBuilder result = new StringBuilder(preamble);
        int copied = 0;
        for (Map.Entry<Integer, String> number : numbers.entrySet()) {
            CSVRecord row = rows.get(number.getKey());
            int start = (int) row.getCharacterPosition();
            int last = Math.min(column, row.size() - 1);
            for (int i = 0; i < last; i++) {
                start = endOfCell(start) + 1;
            }
            int end = endOfCell(start);
            // A spreadsheet may leave out the empty cells at the end of a row.
            result.append(text, copied, last < column ? end : start)
                    .append(String.valueOf(separator).repeat(column - last));
            String value = number.getValue();
            result.append(value.indexOf(separator) >= 0 ? '"' + value + '"' : value);
            copied = end;
        }
        return result.append(text, copied, text.length()).toString();
    }

    private int endOfCell(int start) {
        int end = start;
        while (text.startsWith("\"", end)) { // A doubled quote closes the text and opens it again.
            end = text.indexOf('"', end + 1) + 1;
        }
        while (end < text.length() && (separator + "\r\n").indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return end;
    }
}
