/**
 * Writes a run's frames as PNG, animated GIF and CSV, for the window and the command line alike. Start at {@link
 * timebox.export.Exports}.
 */
@NullMarked
package timebox.export;

import org.jspecify.annotations.NullMarked;
