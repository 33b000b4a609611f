/**
 * The stage that a scene calls, and the parts behind it that have no package of their own: controls, the pointer,
 * countdowns, the camera, displays, options and random numbers. Start at {@link timebox.engine.stage.RunParts}, which
 * lists every part of a run.
 */
@NullMarked
package timebox.engine.stage;

import org.jspecify.annotations.NullMarked;
