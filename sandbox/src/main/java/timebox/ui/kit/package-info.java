/**
 * Small Swing parts that the panels share. They follow the theme and the text size. Only {@code HtmlButton} reads its
 * text as HTML.
 */
@NullMarked
package timebox.ui.kit;

import org.jspecify.annotations.NullMarked;
