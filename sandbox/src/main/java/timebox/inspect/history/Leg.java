package timebox.inspect.history;

import timebox.catalog.SceneEntry;
import timebox.timeline.Take;

/**
 * One of the takes that a {@link TracedReplay} plays in turn.
 *
 * @param restart whether its classes are loaded afresh. If not, it gets the static fields that the leg before it left
 */
public record Leg(SceneEntry scene, Take take, boolean restart) {
    long frames() {
        return take.lastTick() - take.origin().tick() + 1;
    }
}
