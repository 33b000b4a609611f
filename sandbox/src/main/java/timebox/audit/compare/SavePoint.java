package timebox.audit.compare;

import timebox.inspect.Heap;
import timebox.save.Save;

/** A save of the reference run, with that run's state and heap at the same tick. A load is compared with those. */
public record SavePoint(ReferenceRun reference, Save save, ObservedState state, Heap heap) {
    public long tick() {
        return save.tick();
    }
}
