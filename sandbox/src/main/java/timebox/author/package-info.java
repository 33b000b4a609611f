/** Tells the code of a scene's author from Timebox's own, so that a message can name the author's line. */
@NullMarked
package timebox.author;

import org.jspecify.annotations.NullMarked;
