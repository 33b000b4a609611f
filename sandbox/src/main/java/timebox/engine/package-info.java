/**
 * Runs one scene. Start at {@link timebox.engine.Run}: it begins at an {@link timebox.engine.Origin}, and each
 * {@code step} takes a tick's {@link timebox.engine.Input}s. {@code RunLoader.load} lists the steps of a load.
 *
 * <p>Each package beneath this one uses only those before it in this list:
 *
 * <ol>
 *   <li>{@code schedule} calls the scene's code in a fixed order, and keeps the journal.
 *   <li>{@code entity} has the entities, prefabs and contacts.
 *   <li>{@code participant} collects the scene's data for a save, and hands it back in a load.
 *   <li>{@code machine} has the state machines, with the two ways into a state.
 *   <li>{@code pickup} has the pickups, and the requests that wait for them.
 *   <li>{@code stage} connects all the parts, behind the {@code Stage} that a scene calls.
 *   <li>{@code load} does the work of a save and a load.
 *   <li>{@code level} saves a level when it is left, and loads it when it is entered again.
 * </ol>
 *
 * <p>JBox2D keeps scratch vectors in static fields, so only one thread at a time may call into any run.
 */
@NullMarked
package timebox.engine;

import org.jspecify.annotations.NullMarked;
