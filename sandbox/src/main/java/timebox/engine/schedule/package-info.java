/**
 * Decides when a scene's code runs.
 */
@NullMarked
package timebox.engine.schedule;

import org.jspecify.annotations.NullMarked;
