/**
 * The state of a world as immutable data. A value that JBox2D could not take is refused when its record is made.
 *
 * <p>The names of these records' components are keys in save files, so they cannot change.
 */
@NullMarked
package timebox.physics.state;

import org.jspecify.annotations.NullMarked;
