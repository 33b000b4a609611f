/** Works out what the user has named: a scene's id, a scene's file, a save or a recording. The window and the commands share it. */
@NullMarked
package timebox.source;

import org.jspecify.annotations.NullMarked;
