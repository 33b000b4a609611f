package timebox.api;

import java.util.Objects;
import timebox.api.internal.TypedData;

/**
 * A {@link State} whose data is one value, which is usually a record. It is saved as by the typed {@link
 * SaveLoadManager#register(String, Class, java.util.function.Supplier, java.util.function.Consumer) register}, so it
 * may hold entities and pickups.
 */
public abstract class TypedState<T> extends State {
    private final Class<T> type;

    /** Makes a state that saves a value of this type. */
    protected TypedState(Class<T> type) {
        this.type = type;
    }

    /**
     * Returns all the data that this state needs to continue after a load. It is called every tick and must change
     * nothing.
     */
    protected abstract T save();

    /** Runs in a load, in place of {@link #onEnterState}. Restore the state's fields, and fire no effects. */
    protected abstract void restore(T saved);

    @Override
    public final String serializeState() {
        return typedData().write(Objects.requireNonNull(save(), "save() returned null"), type);
    }

    /** Calls {@link #restore}, unless the save was made before this state had any save code. */
    @Override
    public final void onRestoreState(String data) {
        T saved = data.isEmpty() ? null : typedData().read(data, type);
        if (saved != null) {
            restore(saved);
        }
    }

    private TypedData typedData() {
        return (TypedData) stage().saves();
    }
}
