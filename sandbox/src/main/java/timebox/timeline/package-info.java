/**
 * Records a run, seeks in it, resumes it, and keeps it as a file. Start at {@link timebox.timeline.TimePlayer}, which
 * other packages use through {@link timebox.timeline.TakePlayer}.
 *
 * <p>Scrubbing reads only a {@link timebox.timeline.Recording}, whose poses are rounded, and needs no scene.
 * Resuming replays the {@link timebox.timeline.Take}, which is exact and needs none of the scene's save code.
 */
@NullMarked
package timebox.timeline;

import org.jspecify.annotations.NullMarked;
