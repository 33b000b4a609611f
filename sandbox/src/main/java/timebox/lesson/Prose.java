package timebox.lesson;

import java.nio.file.Path;
import java.util.List;

/**
 * A piece of a lesson's text.
 *
 * @param text its words with no markup
 * @param html safe markup. The author's own HTML is escaped, links lead only to the web, and the only images are these
 * @param images the files that the markup shows, by their {@code file:} addresses
 */
public record Prose(Kind kind, String text, String html, List<Path> images) {
    static final Prose EMPTY = new Prose(Kind.TEXT, "", "", List.of());

    public enum Kind {
        TEXT,
        CODE,
        IMAGE,
        TABLE
    }
}
