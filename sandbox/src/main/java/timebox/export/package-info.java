/**
 * Writes a run's frames as PNG, animated GIF and CSV, for the window and the command line alike. Start at {@link
 * timebox.export.Exports}. Each export takes a {@link timebox.export.Clip}, which comes from a recording or from {@link
 * timebox.export.ScriptFrames}. The web page is in {@link timebox.export.web}.
 */
@NullMarked
package timebox.export;

import org.jspecify.annotations.NullMarked;
