/**
 * A save as immutable records, as JSON text, and as a file that survives a failed write. This package checks a save's
 * form. Whether it fits its scene is for the engine to say, which has the scene.
 */
@NullMarked
package timebox.save;

import org.jspecify.annotations.NullMarked;
