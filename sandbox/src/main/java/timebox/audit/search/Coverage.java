package timebox.audit.search;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.Heaps;
import timebox.engine.Input;
import timebox.engine.Run;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Inspection;

/** Keeps track of what a scene offers, and of how much of that the audit's runs have used. */
final class Coverage {
    private final Set<String> states = new LinkedHashSet<>();
    private final Set<String> reachedStates = new HashSet<>();
    private final Set<String> buttons = new LinkedHashSet<>();
    private final Set<String> pressedButtons = new HashSet<>();
    private final Set<Class<?>> classes = new LinkedHashSet<>();
    private @Nullable Inspection lastInspection;

    /** Looks at a run after its start or after a tick, which had these inputs. */
    void observe(Run run, List<Input> inputs) {
        Inspection inspection = run.inspection();
        if (!inspection.equals(lastInspection)) {
            lastInspection = inspection;
            buttons.addAll(inspection.buttons());
            for (Inspection.Machine machine : inspection.machines()) {
                machine.states().forEach(state -> states.add(machine.name() + "." + state));
                reachedStates.add(machine.name() + "." + machine.current());
            }
        }
        for (Entry entry : run.journal()) {
            if (entry.event() instanceof Event.StateEntered entered) {
                reachedStates.add(entered.machine() + "." + entered.state());
            }
        }
        for (Input input : inputs) {
            if (input instanceof Input.Press press) {
                pressedButtons.add(press.label());
            }
        }
    }

    /** Looks at a run that has been played to its end. */
    void observeEnd(Run run) {
        classes.addAll(Heaps.classesOf(run.probe()));
    }

    List<String> unreachedStates() {
        return states.stream().filter(state -> !reachedStates.contains(state)).toList();
    }

    List<String> unpressedButtons() {
        return buttons.stream().filter(label -> !pressedButtons.contains(label)).toList();
    }

    /** Returns the scene's classes that the runs have loaded. */
    List<Class<?>> classes() {
        return List.copyOf(classes);
    }
}
