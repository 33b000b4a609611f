/**
 * Captures and restores a JBox2D world exactly. This is the only package that touches the library's insides.
 *
 * <p>A world has a visible part that people may edit ({@link timebox.physics.state.WorldState}) and the solver's hidden part
 * ({@link timebox.physics.state.SolverState}), which is valid only beside the very visible part that it was taken with.
 */
@NullMarked
package timebox.physics;

import org.jspecify.annotations.NullMarked;
