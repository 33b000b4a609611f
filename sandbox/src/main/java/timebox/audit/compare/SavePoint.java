package timebox.audit.compare;

import java.util.List;
import timebox.inspect.Heap;
import timebox.save.Save;

/** A save of the reference run, with that run's state and heap at the same tick. A load is compared with those. */
public record SavePoint(ReferenceRun reference, Save save, ObservedState state, Heap heap) {
    public long tick() {
        return save.tick();
    }

    /** Returns the save ids of the participants that are neither machines nor pickups. */
    public List<String> plainParticipants() {
        return save.participants().keySet().stream()
                .filter(id -> !state.pickups().containsKey(id)
                        && state.inspection().machines().stream()
                                .noneMatch(machine -> machine.saveId().equals(id)))
                .toList();
    }
}
