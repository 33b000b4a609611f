package timebox.engine.machine;

/** The state that a machine is in, and the two ways into it: {@link #enter} in play, and {@link #restore} in a load. */
final class CurrentState {
    private final Lifecycle lifecycle;
    private final MachineLog log;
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
    void restore(NamedState saved, String data) {
        lifecycle.beginRestore(); // The machine's isRestoring() is true from here...
        try {
            log.restoringChanged(true);
            leave();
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

    NamedState get() {
        return current;
    }
}
