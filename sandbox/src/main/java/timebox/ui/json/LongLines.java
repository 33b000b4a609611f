package timebox.ui.json;

/**
 * Breaks the very long lines of JSON, such as a tile map's list of numbers. The text area measures and paints a line
 * whole, so one of a megabyte would freeze the window.
 */
final class LongLines {
    /** The most characters of a line that the text area is given. */
    static final int LONGEST = 2000;

    private static final int WIDTH = 100;

    private LongLines() {}

    /** Returns the same JSON, with line breaks after the commas of each long line. A long string stays on its line. */
    static String broken(String json) {
        StringBuilder out = new StringBuilder(json.length());
        for (int start = 0; start < json.length(); ) {
            int newline = json.indexOf('\n', start);
            int end = newline < 0 ? json.length() : newline + 1;
            if (end - start > LONGEST) {
                appendBroken(json.substring(start, end), out);
            } else {
                out.append(json, start, end);
            }
            start = end;
        }
        return out.toString();
    }

    private static void appendBroken(String line, StringBuilder out) {
        String indent =
                " ".repeat(Math.min(WIDTH, line.length() - line.stripLeading().length() + 2));
        int from = 0;
        boolean inString = false;
        // A slash starts a comment, which a line break would end.
        for (int i = 0; i < line.length() - 2 && (inString || line.charAt(i) != '/'); i++) {
            char next = line.charAt(i);
            if (next == '\\') {
                i++;
            } else if (next == '"') {
                inString = !inString;
            } else if (next == ',' && !inString && i - from >= WIDTH) {
                out.append(line, from, i + 1).append('\n').append(indent);
                from = line.charAt(i + 1) == ' ' ? i + 2 : i + 1;
            }
        }
        out.append(line, from, line.length());
    }
}
