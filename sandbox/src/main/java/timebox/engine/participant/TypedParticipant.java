package timebox.engine.participant;

import java.util.function.Consumer;
import java.util.function.Supplier;
import timebox.api.SaveParticipant;
import timebox.api.internal.TypedData;

/** A participant made from the two pieces of code that a scene gave to the typed {@code register}. */
record TypedParticipant<T>(String saveId, Class<T> type, Supplier<T> save, Consumer<T> restore, TypedData data)
        implements SaveParticipant {
    @Override
    public String getSaveId() {
        return saveId;
    }

    @Override
    public String serializeState() {
        return data.write(save.get(), type);
    }

    @Override
    @SuppressWarnings("NullAway") // The scene saved null, or an entity that has been removed.
    public void restoreState(String text) {
        restore.accept(data.read(text, type));
    }
}
