package timebox.session;

import java.util.function.BooleanSupplier;
import timebox.session.async.Pending;

/** Asks the user before an operation drops an edit of the save, or takes that could not be kept on disk. */
final class UnsavedWorkGuard {
    private final Playhead playhead;
    private final Questions questions;
    private final TakeKeeper keeper;
    private final RecordingFiles files;
    private BooleanSupplier isEditing = () -> false;
    private Runnable dropEdit = () -> {};

    UnsavedWorkGuard(Playhead playhead, Questions questions, TakeKeeper keeper, RecordingFiles files) {
        this.playhead = playhead;
        this.questions = questions;
        this.keeper = keeper;
        this.files = files;
    }

    void protectEdit(BooleanSupplier editing, Runnable drop) {
        isEditing = editing;
        dropEdit = drop;
    }

    /** Asks before a scene starts afresh. The takes stay if it is the open scene. */
    Pending<?> allowStarting(String scene) {
        return scene.equals(playhead.snapshot().scene().id()) ? allowRestarting() : allowLeaving();
    }

    /** Asks about an edit of the save, before the run is left for another of the same scene. */
    Pending<?> allowRestarting() {
        return mayDropEdit() ? Pending.done().thenRun(dropEdit) : Pending.cancelled();
    }

    /** Asks about an edit, and makes sure that the recorded takes are on disk, before the scene is left. */
    Pending<?> allowLeaving() {
        if (!mayDropEdit()) {
            return Pending.cancelled();
        }
        return keeper.keepNow()
                .thenCompose(problem -> problem.isEmpty() || files.areAllSaved() ? Pending.done() : ask(problem.get()))
                .thenRun(dropEdit);
    }

    private boolean mayDropEdit() {
        return !isEditing.getAsBoolean() || questions.discardEdit();
    }

    private Pending<?> ask(String problem) {
        return switch (questions.saveTakes(problem)) {
            case SAVE -> files.saveTakes();
            case DISCARD -> Pending.done();
            case CANCEL -> Pending.cancelled();
        };
    }
}
