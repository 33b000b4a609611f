package timebox.export.web;

import org.apache.commons.text.StringEscapeUtils;

/**
 * Markup that goes into a page as it is. It must be safe already, with its images as {@code data:} addresses. Text
 * from a user goes through {@link #ofText}.
 */
public record Html(String markup) {
    public static final Html EMPTY = new Html("");

    /** Returns markup that shows this text, in an element or in an attribute. */
    public static Html ofText(String text) {
        return new Html(StringEscapeUtils.escapeXml10(text));
    }
}
