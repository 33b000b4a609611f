/**
 * A save as immutable records, as JSON text and as a file. Start at {@link timebox.save.Save}; the file's keys are in
 * {@code SaveFile}. This package checks a save's form. The engine checks that it fits its scene.
 */
@NullMarked
package timebox.save;

import org.jspecify.annotations.NullMarked;
