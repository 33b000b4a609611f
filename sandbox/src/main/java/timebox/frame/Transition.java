package timebox.frame;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A way into a state.
 *
 * @param from the state that the machine left, or "" for a load, which comes from no state
 */
public record Transition(String machine, String from, String to) {
    public boolean isLoad() {
        return from.isEmpty();
    }

    /** Returns the transitions among some events, given what the inspector showed before them. */
    public static List<Transition> in(Inspection before, List<Entry> journal) {
        List<Transition> found = new ArrayList<>();
        Map<String, String> states = new HashMap<>();
        if (!journal.isEmpty()) {
            before.machines().forEach(machine -> states.put(machine.name(), machine.current()));
        }
        for (Entry entry : journal) {
            if (entry.event() instanceof Event.StateEntered entered) {
                String from = states.put(entered.machine(), entered.state());
                if (from != null && !from.isEmpty()) {
                    found.add(new Transition(entered.machine(), from, entered.state()));
                }
            } else if (entry.event() instanceof Event.StateRestored restored) {
                states.put(restored.machine(), restored.state());
                found.add(new Transition(restored.machine(), "", restored.state()));
            } else if (entry.event() instanceof Event.StackedStateRestored restored) {
                found.add(new Transition(restored.machine(), "", restored.state()));
            } else if (entry.event() instanceof Event.StateResumed resumed) {
                states.put(resumed.machine(), resumed.state());
                found.add(new Transition(resumed.machine(), resumed.left(), resumed.state()));
            } else if (entry.event() instanceof Event.StateExited exited) {
                states.remove(exited.machine());
            }
        }
        return found;
    }
}
