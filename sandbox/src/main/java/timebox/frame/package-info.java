/**
 * What a run looks like at one tick, as immutable data: the picture for the canvas, the inspector's view, and the
 * events on the way there. Frames are all that crosses from the simulation's thread to the window or a recording.
 */
@NullMarked
package timebox.frame;

import org.jspecify.annotations.NullMarked;
