/** Reads and writes {@code .timebox} files. {@link timebox.timeline.format.RecordingFormat} lists their parts. */
@NullMarked
package timebox.timeline.format;

import org.jspecify.annotations.NullMarked;
