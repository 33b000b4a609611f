package timebox.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The text of a file that a user wrote, such as a scene or a script, in whatever encoding their editor saved it. ICU
 * tells the encoding. JSON files have a rule of their own, and are read by {@code timebox.json.JsonBytes}.
 *
 * @param notice a sentence to show to the user if some letters may have been misread
 */
public record UserText(String text, Optional<String> notice) {
    /** ICU gives a Unicode encoding at least this confidence, out of 100, when the bytes prove it. */
    private static final int PROVEN = 80;

    /** ICU also scores letter frequencies, by which English prose in UTF-8 could otherwise win as Latin-1. */
    private static final Comparator<CharsetMatch> PROVEN_UNICODE_FIRST = Comparator.comparing(
                    (CharsetMatch match) -> match.getName().startsWith("UTF") && match.getConfidence() >= PROVEN)
            .thenComparing(CharsetMatch::getConfidence);

    /** These are all read as the commonest of them, as code and short scripts have too few words to tell them apart. */
    private static final String LATIN = "ISO-8859-[129]|windows-125[024]";

    /** Reads a file of at most this many bytes, or refuses it by name. */
    public static UserText read(Path file, int maxBytes) {
        return decode(TextFiles.nameOf(file), TextFiles.readBytes(file, maxBytes));
    }

    /** Turns a file's bytes into text, or refuses them by this name if they are not text. */
    public static UserText decode(String name, byte[] bytes) {
        String encoding = Stream.of(new CharsetDetector().setText(bytes).detectAll())
                .filter(match -> Charset.isSupported(match.getName()))
                .max(PROVEN_UNICODE_FIRST)
                .map(match -> match.getName().matches(LATIN) ? "windows-1252" : match.getName())
                .orElseThrow(() -> notText(name));
        String text = new String(bytes, Charset.forName(encoding)).replaceFirst("^\ufeff", "");
        // A picture or a Word file is full of control characters. One stray one is left for the caller to report by
        // line.
        long controls =
                text.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
        if (controls > 1 && controls > text.length() / 20) {
            throw notText(name);
        }
        return new UserText(text, notice(name, encoding, text));
    }

    private static Optional<String> notice(String name, String encoding, String text) {
        if (!encoding.startsWith("UTF") && text.chars().anyMatch(letter -> letter > 127)) {
            return Optional.of(name + " is not Unicode, and was read as " + encoding
                    + ". If a letter looks wrong, save the file as UTF-8.");
        }
        int unreadable = text.indexOf('\ufffd');
        return unreadable < 0
                ? Optional.empty()
                : Optional.of(name + ", line "
                        + text.substring(0, unreadable + 1).lines().count() + ": a character cannot be read as "
                        + encoding + ". Type it again, and save the file as UTF-8.");
    }

    private static BadInputException notText(String name) {
        return new BadInputException(
                name + " is not plain text in any encoding that Timebox knows. Save it as plain text in UTF-8.");
    }
}
