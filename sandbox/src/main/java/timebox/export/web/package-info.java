/**
 * Writes one web page that needs no Java and no network. A {@link timebox.export.web.WebPage} is a list of slides, each
 * a list of {@link timebox.export.web.Block}s: text, a question, or replays. Start there.
 *
 * <p>A {@link timebox.export.web.Replay} is made from a {@link timebox.export.Clip}. The page holds all its replays as
 * compressed JSON, which its scripts draw on a canvas. The scripts and the style are in this package's resources, and
 * {@code painter.js} and its neighbours follow the classes of {@link timebox.paint}: change both together.
 *
 * <p>A scene's text is never markup. It is either escaped or inside the compressed data, from where the scripts set it
 * only as text. A sprite is shown as an image, in which a browser runs no script and fetches nothing. The page's
 * Content-Security-Policy allows only its own script and style, by their hashes.
 */
@NullMarked
package timebox.export.web;

import org.jspecify.annotations.NullMarked;
