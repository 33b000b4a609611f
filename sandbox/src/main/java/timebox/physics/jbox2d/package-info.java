/**
 * Workarounds for JBox2D 2.2.1.1, quicker parts of its step, and the copying of its solver's hidden state. Start at
 * {@link timebox.physics.jbox2d.ExactWorld}, which installs the first two, and
 * {@link timebox.physics.jbox2d.SolverTransfer}. Nothing here knows of ids or scenes.
 *
 * <p>{@code WorldStep} runs the parts of a step. Each has a class here that does less work for the same bits, mostly by
 * fetching less from memory:
 *
 * <ol>
 *   <li>{@code NarrowPhase} finds where the shapes of each contact touch.
 *   <li>{@code IslandFinder} finds each group of touching bodies, and {@code IslandSolver} moves it.
 *   <li>{@code ProxyMover} tells {@code GridBroadPhase} what has moved, and that finds the new pairs that may touch.
 *   <li>{@code ToiContactFilter} shortens the search for fast bodies that would pass through a wall.
 * </ol>
 *
 * <p>{@code StockStepTest} runs seeded worlds through these and through JBox2D's own step, and compares every number.
 */
@NullMarked
package timebox.physics.jbox2d;

import org.jspecify.annotations.NullMarked;
