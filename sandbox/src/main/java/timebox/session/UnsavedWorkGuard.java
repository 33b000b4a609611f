package timebox.session;

import java.util.function.BooleanSupplier;
import timebox.session.async.Pending;

/** Asks the user before the run is left while its save is being edited. */
final class UnsavedWorkGuard {
    private final Questions questions;
    private BooleanSupplier isEditing = () -> false;
    private Runnable dropEdit = () -> {};

    UnsavedWorkGuard(Questions questions) {
        this.questions = questions;
    }

    void protectEdit(BooleanSupplier editing, Runnable drop) {
        isEditing = editing;
        dropEdit = drop;
    }

    /** Asks about an edit of the save, before the run is left for good. */
    Pending<?> allowLeaving() {
        return isEditing.getAsBoolean() && !questions.discardEdit()
                ? Pending.cancelled()
                : Pending.done().thenRun(dropEdit);
    }
}
