package timebox.io;

import java.util.regex.Pattern;

/** Text that another program would take for more than text. */
public final class Hazards {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]|[\\t\\r]");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)CON|PRN|AUX|NUL|COM\\d|LPT\\d");

    private Hazards() {}

    /** A spreadsheet would run a cell that starts like a formula, in quotes or not, unless an apostrophe comes first. */
    public static String asCell(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }

    /** Returns whether Windows takes a file of this name, with any extension, for a device. */
    public static boolean isDeviceName(String stem) {
        return WINDOWS_DEVICE.matcher(stem).matches();
    }
}
