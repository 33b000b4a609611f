/**
 * Turns a chunk's frames into few bytes, and back. {@link timebox.timeline.track.PoseTrack} packs where the objects
 * are, and {@link timebox.timeline.track.EventTrack} all the rest. Each stores a frame as a change from the one before.
 */
@NullMarked
package timebox.timeline.track;

import org.jspecify.annotations.NullMarked;
