package timebox.api;

import org.jspecify.annotations.Nullable;

/**
 * One state of a {@link StateMachine}. Override the hooks (the methods that Timebox calls) that you need.
 *
 * <p>There are two ways into a state. In play: {@link #onEnable}, then {@link #onEnterState}. In a load: {@link
 * #onEnable}, then {@link #onRestoreState}. So one-time effects go in {@code onEnterState}, and subscriptions in {@code
 * onEnable}.
 */
public abstract class State {
    private @Nullable StateMachine machine;

    /** Makes a state, which belongs to no machine until it is added to one. */
    protected State() {}

    /** Runs when this becomes the current state, in play and in a load. Subscribe here. */
    public void onEnable() {}

    /** Runs when this state is entered in play, and never in a load. Start things and fire effects here. */
    public void onEnterState() {}

    /**
     * Runs in a load, in place of {@link #onEnterState}. Restore the state's fields from the data, and fire no effects.
     *
     * @param data what {@link #serializeState} returned; empty if the save was made before this state had any save code
     */
    public void onRestoreState(String data) {}

    /**
     * Returns, as text, all the data that this state needs to continue after a load. It is called every tick and must
     * change nothing.
     */
    public String serializeState() {
        return "";
    }

    /** Runs once a tick while this is the current state. */
    public void onUpdate(float seconds) {}

    /** Runs when this stops being the current state. Cancel subscriptions here. */
    public void onDisable() {}

    /** Returns the machine that this state was added to. */
    public final StateMachine machine() {
        if (machine == null) {
            throw new IllegalStateException("A state has no machine or stage until addState. Use them in its hooks.");
        }
        return machine;
    }

    /** Returns the stage of its machine. */
    public final Stage stage() {
        return machine().stage();
    }

    final void joinMachine(StateMachine owner) {
        if (machine != null) {
            throw new IllegalArgumentException("This state object is already in machine " + machine.name()
                    + ". Make a new one for each addState.");
        }
        machine = owner;
    }
}
