package timebox.engine.machine;

import java.util.function.Supplier;
import timebox.api.StateMachine;
import timebox.engine.schedule.FailureText;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Event;
import timebox.io.BadInputException;

/**
 * Runs a state's hooks with an event in the journal for each, and keeps the data that the inspector shows for the
 * state.
 */
final class MachineLog {
    private final Journal journal;
    private final StateMachine machine;
    private final Supplier<String> stateData;
    private final Runnable onChanged;
    private String shownData = "";

    MachineLog(Journal journal, StateMachine machine, Supplier<String> stateData, Runnable onChanged) {
        this.journal = journal;
        this.machine = machine;
        this.stateData = stateData;
        this.onChanged = onChanged;
    }

    /** Has the next event show the machine as it is then. */
    void changed() {
        onChanged.run();
    }

    void entering(NamedState state, Runnable hooks) {
        record(new Event.StateEntered(machine.name(), state.name()), hooks);
    }

    void switching(NamedState state, Runnable hook) {
        record(new Event.StateSwitched(machine.name(), machine.getSaveId(), state.name()), hook);
    }

    /** Does nothing for a machine that was saved in no state. An error in the data gets the data's path in the save. */
    void restoring(NamedState state, String data, Runnable hook) {
        if (state.isNone()) {
            return;
        }
        try {
            record(
                    new Event.StateRestored(
                            machine.name(), machine.getSaveId(), machine.currentState(), Journal.excerpt(data)),
                    hook);
        } catch (BadInputException e) {
            throw e.under("data");
        }
    }

    void restoringChanged(boolean on) {
        changed();
        journal.record(new Event.RestoringChanged(machine.name(), on));
    }

    /** Records that the machine left a state for none. */
    void exited(NamedState state) {
        journal.record(new Event.StateExited(machine.name(), state.name()));
    }

    String shownData() {
        return shownData;
    }

    void clearShownData() {
        changed();
        shownData = "";
    }

    void refreshShownData() {
        try {
            shownData = Journal.excerpt(stateData.get());
        } catch (Throwable e) {
            SceneThread.check();
            shownData = "serializeState fails: " + FailureText.describe(e);
        }
    }

    private void record(Event event, Runnable hooks) {
        changed();
        journal.around(event, () -> {
            hooks.run();
            refreshShownData();
            changed();
        });
    }
}
