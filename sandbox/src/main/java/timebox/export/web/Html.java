package timebox.export.web;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Markup that goes into a page as it is. It must be safe already, with its images as {@code data:} addresses. Text
 * from a user goes through {@link #ofText}.
 */
public record Html(String markup) {
    public static final Html EMPTY = new Html("");

    /** Returns markup that shows this text, in an element or in an attribute. */
    static Html ofText(String text) {
        return new Html(StringEscapeUtils.escapeXml10(text));
    }

    /** Fills in a template's {@code %s}. A value that is {@code Html} goes in as it is, and any other as text. */
    public static Html format(String template, Object... values) {
        return new Html(String.format(
                Locale.ROOT,
                template,
                Stream.of(values)
                        .map(value -> (value instanceof Html html ? html : ofText(value.toString())).markup)
                        .toArray()));
    }

    public static Html join(Stream<Html> parts) {
        return new Html(parts.map(Html::markup).collect(Collectors.joining("\n")));
    }
}
