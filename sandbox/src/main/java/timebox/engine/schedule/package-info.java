/**
 * Calls a scene's code in a fixed order, and records what happens. Start at
 * {@link timebox.engine.schedule.CallContext}.
 *
 * <h2>The order of callbacks</h2>
 *
 * <p>After a load, callbacks must run in the same order as before it, or the two runs would soon differ. The order of
 * subscription is not enough for that, because a load subscribes everything again, and its steps may run in any order.
 * So each callback gets two keys when it is added, and {@link timebox.engine.schedule.Callbacks} sorts by them:
 *
 * <ol>
 *   <li>Its {@link timebox.engine.schedule.Owner}: the scene, machine or spawned prefab whose code was running. The
 *       scene comes first, and the others in the order in which they were made.
 *   <li>Its number, which counts up. A load reserves a {@link timebox.engine.schedule.NumberRange} for each of its
 *       steps before it puts them in order, so a step's callbacks get the same numbers whether it runs first or last. A
 *       pickup request reserves a range for its callback in the same way, since that may run at once or much later.
 * </ol>
 *
 * <h2>An example</h2>
 *
 * <pre>{@code
 * stage.machine("Guard").addState("Walk", walk);   // walk.onEnable calls stage.onTick(patrol)
 * stage.onStart("Wind", () -> stage.onTick(blow));
 * stage.onStart("Rain", () -> stage.onTick(pour));
 * stage.onTick(score);
 * }</pre>
 *
 * <p>Say that {@code build} has used the numbers below 100, and that a step reserves 100 (really it is many more). Wind
 * then reserves the numbers from 100, and Rain those from 200. Even if a shuffled load restores the guard first, then
 * runs Rain and then Wind, every tick calls:
 *
 * <pre>
 * callback   owner       number
 * score      the scene   below 100
 * blow       the scene   100
 * pour       the scene   200
 * patrol     Guard       any
 * </pre>
 */
@NullMarked
package timebox.engine.schedule;

import org.jspecify.annotations.NullMarked;
