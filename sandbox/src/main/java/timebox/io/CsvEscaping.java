package timebox.io;

import java.util.regex.Pattern;

/** Keeps a user's text from being run as a formula when a spreadsheet opens a CSV file. */
public final class CsvEscaping {
    /** Excel reads a CSV file as UTF-8 only if it starts with this. */
    public static final String BYTE_ORDER_MARK = "\ufeff";

    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]|[\\t\\r]");

    private CsvEscaping() {}

    /** Puts an apostrophe before text that starts like a formula. Quoting the cell is not enough to stop it running. */
    public static String asCell(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }
}
