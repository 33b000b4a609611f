/**
 * Workarounds for JBox2D 2.2.1.1, and the copying of its solver's hidden state. Start at
 * {@link timebox.physics.jbox2d.ExactWorld}, which installs the workarounds, and
 * {@link timebox.physics.jbox2d.SolverTransfer}. Nothing here knows of ids or scenes.
 */
@NullMarked
package timebox.physics.jbox2d;

import org.jspecify.annotations.NullMarked;
