package timebox.audit.compare;

import java.util.ArrayList;
import java.util.List;
import timebox.frame.Event;

/**
 * One of the steps of a load that may run in any order.
 *
 * @param name the start step's name, the participant's save id, the machine's name or the pickup's id
 */
public record LoadStep(Kind kind, String name) {
    public enum Kind {
        START_STEP,
        PARTICIPANT,
        MACHINE,
        PICKUP
    }

    /** Returns the steps that a load's events show, in the order in which they ran. */
    public static List<LoadStep> in(List<Event> load) {
        List<LoadStep> steps = new ArrayList<>();
        for (Event event : load) {
            if (event instanceof Event.StartStepRan start) {
                steps.add(new LoadStep(Kind.START_STEP, start.name()));
            } else if (event instanceof Event.ParticipantRestored restored) {
                steps.add(new LoadStep(Kind.PARTICIPANT, restored.saveId()));
            } else if (event instanceof Event.RestoringChanged restoring && restoring.on()) {
                steps.add(new LoadStep(Kind.MACHINE, restoring.machine()));
            } else if (event instanceof Event.PickupRegistered registered) {
                steps.add(new LoadStep(Kind.PICKUP, registered.pickup()));
            }
        }
        return steps;
    }
}
