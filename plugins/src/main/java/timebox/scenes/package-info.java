/**
 * The bundled scenes. Each is one file that uses only {@code timebox.api} and JBox2D, so you can copy any one of them
 * and run it alone. In each file, {@code build} and the states come first, and the title, notes and demos last.
 *
 * <p>{@code ItemSlot}, {@code Follower}, {@code Walk} and {@code Art} are parts for other people's scenes to copy or
 * import, so their public members must stay. No bundled scene uses them.
 */
@NullMarked
package timebox.scenes;

import org.jspecify.annotations.NullMarked;
