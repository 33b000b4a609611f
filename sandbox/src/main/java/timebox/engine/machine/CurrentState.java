package timebox.engine.machine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The state that a machine is in, and the two ways into it: {@link #enter} in play, and {@link #restore} in a load. */
final class CurrentState {
    private final Lifecycle lifecycle;
    private final MachineLog log;
    private final List<NamedState> beneath = new ArrayList<>();
    private NamedState current = NamedState.NONE;

    CurrentState(Lifecycle lifecycle, MachineLog log) {
        this.lifecycle = lifecycle;
        this.log = log;
    }

    /** In play. {@code onEnterState} runs, so one-time effects such as a shout happen. */
    void enter(NamedState next) {
        current = next;
        log.entering(next, () -> {
            next.state().onEnable();
            next.state().onEnterState();
        });
    }

    /** In a load. {@code onRestoreState} runs instead, because the effects happened before the save. */
    void restore(NamedState saved, String data, List<SavedState> stack) {
        lifecycle.beginRestore(); // The machine's isRestoring() is true from here...
        try {
            log.restoringChanged(true);
            leave();
            restoreStack(stack);
            current = saved;
            log.switching(saved, () -> saved.state().onEnable());
            log.restoring(saved, data, () -> saved.state().onRestoreState(data));
        } finally {
            lifecycle.endRestore(); // ...to here.
        }
        lifecycle.setHasBeenRestored(true);
        log.restoringChanged(false);
    }

    /** Leaves the state. This is the same in play and in a load. */
    void leave() {
        current.state().onDisable();
        current = NamedState.NONE;
        log.clearShownData();
    }

    /** Disables the state, and keeps it in the stack. */
    void pause() {
        NamedState paused = current;
        leave();
        beneath.add(paused);
        log.paused(paused);
    }

    /** Goes on with the state beneath the one that was left. It was entered before, so it is only enabled. */
    void resume(NamedState left) {
        NamedState resumed = beneath.remove(beneath.size() - 1);
        current = resumed;
        log.resuming(left, resumed, () -> resumed.state().onEnable());
    }

    /** Gives each state beneath the top its data, bottom first. They were disabled when saved, and stay so. */
    private void restoreStack(List<SavedState> stack) {
        dropStack();
        for (SavedState saved : stack) {
            beneath.add(saved.named());
            log.restoringStacked(
                    beneath.size() - 1, saved, () -> saved.named().state().onRestoreState(saved.data()));
        }
    }

    void dropStack() {
        beneath.clear();
        log.refreshShownStack();
    }

    /** Returns the states beneath this one, bottom first. */
    List<NamedState> beneath() {
        return Collections.unmodifiableList(beneath);
    }

    NamedState get() {
        return current;
    }
}
