/**
 * The bundled scenes, one a file, and the small parts that they share. They use only {@code timebox.api} and JBox2D,
 * as your own scenes do, so copy from them freely.
 */
@NullMarked
package timebox.scenes;

import org.jspecify.annotations.NullMarked;
