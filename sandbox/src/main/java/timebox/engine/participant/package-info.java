/**
 * The parts of a scene's logic that are saved. {@link timebox.engine.participant.Participants} collects their data for
 * a save, and hands it back in a load. Machines and pickups are participants too.
 */
@NullMarked
package timebox.engine.participant;

import org.jspecify.annotations.NullMarked;
