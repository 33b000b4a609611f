/**
 * Pickups, and the requests that wait for them. Start at {@link timebox.engine.pickup.PickupRequests}.
 * {@link timebox.engine.pickup.PickupRegistry} knows which pickups have registered, and
 * {@link timebox.engine.pickup.Pickups} is what a scene calls.
 */
@NullMarked
package timebox.engine.pickup;

import org.jspecify.annotations.NullMarked;
