package timebox.api;

import java.util.List;
import java.util.function.Consumer;

/**
 * A set of named {@link State}s, at most one of which is current. Get one from {@link Stage#machine}. States
 * that {@link #push} has interrupted wait in a stack beneath the current one.
 *
 * <p>A change asked for inside a hook takes place when that hook returns. If the machine is being restored, the change
 * waits for the next tick, and the new state is then entered as it is in play.
 */
public abstract class StateMachine implements SaveParticipant {
    /** For Timebox's own use. */
    protected StateMachine() {}

    /** Adds a state. The first one added is the default. */
    public final void addState(String name, State state) {
        state.joinMachine(this);
        stateAdded(name, state);
    }

    /** For Timebox's own use. */
    protected abstract void stateAdded(String name, State state);

    /** Returns the name shown in the inspector. */
    public abstract String name();

    /** Returns the stage that it is on. */
    public abstract Stage stage();

    /**
     * Sets the id under which the machine is saved. With the default, "", it is not saved, and a load starts it in its
     * default state.
     */
    public abstract void setSaveId(String saveId);

    /** Chooses the state that it starts in unless a load restores it. */
    public abstract void setDefaultState(String name);

    /**
     * Chooses whether changing to the current state leaves and enters it again. By default, such a change is ignored.
     */
    public abstract void setReentryAllowed(boolean allowed);

    /** Disables the current state, enables the named one and calls its {@link State#onEnterState}. */
    public abstract void changeState(String name);

    /**
     * Interrupts the current state: disables it and keeps it beneath the named one, which is enabled and entered.
     * {@link #changeState} then replaces only the top. Every state in the stack is saved. A load calls
     * {@link State#onRestoreState} on each, bottom first, and enables only the top.
     */
    public abstract void push(String state);

    /**
     * Disables the current state and enables the one beneath, which goes on where it was and is not entered again.
     *
     * @throws IllegalStateException if there is no state beneath
     */
    public abstract void pop();

    /** Returns the names of the states in the stack, bottom first. The last is the current state. */
    public abstract List<String> stack();

    /** Changes to the state added after the current one, or from the last to the first. */
    public abstract void next();

    /** Changes to the state added before the current one, or from the first to the last. */
    public abstract void previous();

    /** Leaves the current state and drops those beneath it, so that the machine is in no state. */
    public abstract void exit();

    /** Returns the name of the current state, or "" if there is none. */
    public abstract String currentState();

    /** Returns whether this machine is inside {@link #restoreState} right now. Each machine has its own flag. */
    public abstract boolean isRestoring();

    /** Returns whether a load has restored this machine. A rewind is not a load, and leaves this as it was. */
    public abstract boolean hasBeenRestored();

    /** Calls back with the name of each state entered in play, after its {@code onEnterState}; not in a restore. */
    public abstract Subscription onEntered(Consumer<String> action);

    /** Calls back with the name of each state left in play, after its {@code onDisable}; not in a restore. */
    public abstract Subscription onExited(Consumer<String> action);

    /** Disables the current state, cancels the machine's subscriptions, and takes it out of saves. */
    public abstract void destroy();
}
