/**
 * Turns a {@link timebox.frame.Picture} into pixels, for the canvas and for export alike. It needs no display. A
 * picture may come from a file, so nothing here throws or hangs on odd values. Start at {@link timebox.paint.Painter}.
 */
@NullMarked
package timebox.paint;

import org.jspecify.annotations.NullMarked;
