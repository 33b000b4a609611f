/**
 * Workarounds for JBox2D 2.2.1.1, quicker parts of its step, and the copying of its solver's hidden state. Start at
 * {@link timebox.physics.jbox2d.ExactWorld}, which installs the first two, and
 * {@link timebox.physics.jbox2d.SolverTransfer}. Nothing here knows of ids or scenes.
 *
 * <p>A step has four parts, and each has a class here that does less work for the same bits:
 *
 * <ol>
 *   <li>{@code NarrowPhase} finds where the shapes of each contact touch.
 *   <li>{@code IslandSolver} moves each group of touching bodies.
 *   <li>{@code GridBroadPhase} finds the new pairs of shapes that may touch.
 *   <li>{@code ToiContactFilter} shortens the search for fast bodies that would pass through a wall.
 * </ol>
 *
 * <p>{@code StockStepTest} runs seeded worlds through these and through JBox2D's own step, and compares every number.
 */
@NullMarked
package timebox.physics.jbox2d;

import org.jspecify.annotations.NullMarked;
