/**
 * Reads and restores a JBox2D world exactly. Start at {@link timebox.physics.PhysicsWorld}.
 *
 * <p>A world's state has two parts. The visible part ({@link timebox.physics.state.WorldState}) is its bodies and
 * joints, which people may edit in a save. The hidden part ({@link timebox.physics.state.SolverState}) is what the
 * solver remembers between steps, and fits only the visible part that it was read with.
 * {@link timebox.physics.WorldReader} reads both, and {@link timebox.physics.WorldRestorer} puts them back.
 *
 * <p>Beneath this package, {@code state} has the records and {@code jbox2d} the workarounds for the library.
 */
@NullMarked
package timebox.physics;

import org.jspecify.annotations.NullMarked;
