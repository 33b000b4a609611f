/**
 * Reads and writes {@code .timebox} files. {@link timebox.timeline.format.RecordingFormat} lists their parts, and
 * {@link timebox.timeline.format.KeptRecordings} is the folder of those that Timebox writes by itself.
 */
@NullMarked
package timebox.timeline.format;

import org.jspecify.annotations.NullMarked;
