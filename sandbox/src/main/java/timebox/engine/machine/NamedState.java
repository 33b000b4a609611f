package timebox.engine.machine;

import java.util.Objects;
import timebox.api.State;

/** A state, and the name under which it was added to its machine. */
record NamedState(String name, State state) {
    /** Stands for no state. Its hooks do nothing. */
    static final NamedState NONE = new NamedState("", new State() {});

    boolean isNone() {
        return name.isEmpty();
    }

    /** Returns what the state saves. */
    String data() {
        return Objects.toString(state.serializeState(), "");
    }
}
