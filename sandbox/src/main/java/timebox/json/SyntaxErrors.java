package timebox.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.Locale;
import java.util.regex.Pattern;
import timebox.io.Names;

/** Explains a JSON syntax error in terms of what the user probably typed. */
final class SyntaxErrors {
    static final String AFTER_THE_END =
            "there is more text after the end of the JSON. Remove it, or look for a stray }.";

    private static final String CURLY_QUOTES = "“”„‘’«»";
    private static final Pattern ENDS_IN_DECIMAL_COMMA = Pattern.compile("\\d,\\d+$");

    private SyntaxErrors() {}

    static String explain(JsonProcessingException error, String text, int offset) {
        String said = error.getOriginalMessage();
        int at = Math.max(0, Math.min(offset, text.length() - 1));
        char found = text.charAt(at);
        String before = text.substring(Math.max(0, at - 80), at + 1);
        String line = before.substring(before.lastIndexOf('\n', before.length() - 2) + 1);
        if (said.contains("end-of-input") || offset >= text.length()) {
            return "the text ends in the middle of the JSON. It was cut off, or a closing bracket is missing.";
        }
        if (line.chars().anyMatch(c -> CURLY_QUOTES.indexOf(c) >= 0)) {
            return "this line has a curly quote, as word processors type. JSON needs straight ones: \".";
        }
        if (ENDS_IN_DECIMAL_COMMA.matcher(before).find()) {
            return "this looks like a decimal comma. JSON needs a point, as in 0.5.";
        }
        if (found == '`') {
            return "this looks like the fence of a Markdown code block. Remove the lines with ```.";
        }
        if (said.contains("Non-standard token")) {
            return "JSON has no NaN or Infinity. Write a finite number.";
        }
        if (found == '\'') {
            return "JSON needs double quotes, not single ones.";
        }
        if (found > '~' && !Character.isLetter(found)) {
            return String.format(
                    Locale.ROOT,
                    "the character U+%04X (%s) does not belong here.",
                    (int) found,
                    Character.getName(found));
        }
        if (said.contains("expecting comma")) {
            return "a comma is missing before this, or the character " + Names.quote(String.valueOf(found))
                    + " is a stray.";
        }
        if (said.contains("CTRL-CHAR") && (found == '\n' || found == '\r')) {
            return "a string runs to the end of the line. Its closing quote is missing.";
        }
        // Jackson's own message, without its advice to programmers.
        return "this is not JSON: "
                + said.replaceAll("(?s)(: enable| \\(for |: JSON spec| \\(consider| \\(\\d+, from).*", "") + ".";
    }
}
