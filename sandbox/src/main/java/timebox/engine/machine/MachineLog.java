package timebox.engine.machine;

import java.util.List;
import java.util.function.Supplier;
import timebox.api.StateMachine;
import timebox.engine.schedule.FailureText;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Event;
import timebox.frame.Inspection;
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
    private final Supplier<List<Inspection.Stacked>> stack;
    private String shownData = "";
    private List<Inspection.Stacked> shownStack = List.of();

    MachineLog(
            Journal journal,
            StateMachine machine,
            Supplier<String> stateData,
            Supplier<List<Inspection.Stacked>> stack,
            Runnable onChanged) {
        this.stack = stack;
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

    void paused(NamedState state) {
        record(new Event.StatePaused(machine.name(), state.name()), () -> {});
    }

    void resuming(NamedState left, NamedState state, Runnable hook) {
        record(new Event.StateResumed(machine.name(), left.name(), state.name()), hook);
    }

    void restoringStacked(int index, SavedState saved, Runnable hook) {
        try {
            record(
                    new Event.StackedStateRestored(
                            machine.name(),
                            machine.getSaveId(),
                            index,
                            saved.named().name(),
                            Journal.excerpt(saved.data())),
                    hook);
        } catch (BadInputException e) {
            throw e.under("beneath", "[" + index + "]", "data");
        }
    }

    List<Inspection.Stacked> shownStack() {
        return shownStack;
    }

    void refreshShownStack() {
        shownStack = stack.get();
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
        shownData = shown(stateData);
        refreshShownStack();
    }

    /** Returns a state's data as the inspector shows it. */
    static String shown(Supplier<String> data) {
        try {
            return Journal.excerpt(data.get());
        } catch (Throwable e) {
            SceneThread.check();
            return "serializeState fails: " + FailureText.describe(e);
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
