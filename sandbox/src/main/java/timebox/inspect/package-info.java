/**
 * Reads a scene's own objects by reflection, tells which fields differ between two runs, and copies fields from one run
 * to another. Start at {@link timebox.inspect.Heap}. {@link timebox.inspect.FieldTable} lists the fields of one run as
 * text, and {@code inspect.history} replays a take to find them at any frame.
 *
 * <p>The two runs share no objects, and may not even share classes. So objects are matched by where they were found:
 * the third element of {@code Guard.enemies} in one run matches the third element of that list in the other. The
 * engine's and the world's objects are not read, because Timebox saves them; they are matched by their ids.
 */
@NullMarked
package timebox.inspect;

import org.jspecify.annotations.NullMarked;
