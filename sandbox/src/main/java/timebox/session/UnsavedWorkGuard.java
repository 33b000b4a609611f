package timebox.session;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import timebox.session.async.Pending;
import timebox.timeline.Recording;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Asks the user before an operation drops an unsaved recording or an edit. It works that out from the take tree. */
final class UnsavedWorkGuard {
    /** What an operation is about to do to the takes. */
    enum Change {
        /** Replace or remove the ghost. */
        REPLACE_GHOST,
        /** Load a save of the same scene, which makes the recording the ghost. */
        LOAD,
        /** Show a finding or a lab's run, or go back from one. */
        COMPARE,
        /** Drop every take. */
        REPLACE_ALL
    }

    private record AtRisk(Recording recording, Questions.Role role) {}

    private final SceneQueue queue;
    private final Playhead playhead;
    private final Questions questions;
    private final RecordingFiles files;
    private BooleanSupplier isEditing = () -> false;
    private Runnable dropEdit = () -> {};
    private boolean asking = true;

    UnsavedWorkGuard(SceneQueue queue, Playhead playhead, Questions questions, RecordingFiles files) {
        this.queue = queue;
        this.playhead = playhead;
        this.questions = questions;
        this.files = files;
    }

    void protectEdit(BooleanSupplier editing, Runnable drop) {
        isEditing = editing;
        dropEdit = drop;
    }

    /** Asks about an edit of the save and about every take, before the run is left for good. */
    Pending<?> allowLeaving() {
        return isEditing.getAsBoolean() && !questions.discardEdit()
                ? Pending.cancelled()
                : allow(Change.REPLACE_ALL).thenRun(dropEdit);
    }

    /** Succeeds once the user has saved or discarded each recording that a change would lose. */
    Pending<?> allow(Change change) {
        Snapshot now = playhead.snapshot();
        List<AtRisk> atRisk = asking ? atRisk(now, change) : List.of();
        if (atRisk.isEmpty() || !now.isRunning()) {
            return askAbout(atRisk);
        }
        // The scene is paused meanwhile, or it would record frames that the answer does not cover.
        queue.run(simulation -> simulation.setPaused(true));
        return askAbout(atRisk).onEnd(() -> queue.run(simulation -> simulation.setPaused(false)));
    }

    private Pending<?> askAbout(List<AtRisk> atRisk) {
        if (atRisk.isEmpty() || !asking) {
            return Pending.done();
        }
        AtRisk first = atRisk.get(0);
        Questions.Answer answer = questions.keepRecording(first.recording(), first.role());
        asking = answer.choice() == Questions.Choice.CANCEL || !answer.stopAsking();
        Pending<?> settled = switch (answer.choice()) {
            case CANCEL -> Pending.cancelled();
            case DISCARD -> Pending.done();
            case SAVE -> first.role() == Questions.Role.CURRENT ? files.saveCurrent() : files.save(first.recording());
        };
        return settled.thenCompose(unused -> askAbout(atRisk.subList(1, atRisk.size())));
    }

    private static List<AtRisk> atRisk(Snapshot now, Change change) {
        TakeTree takes = now.takes();
        // A running take may be longer by now than it is in the snapshot, so even a single frame counts.
        Optional<TakeNode> current =
                takes.current().filter(take -> take.hasUnsavedWork() || (take.unsaved() && now.isRunning()));
        Optional<TakeNode> ghost = takes.ghost().filter(TakeNode::unsaved);
        Stream<TakeNode> lost = switch (change) {
            case REPLACE_GHOST -> ghost.stream();
            case LOAD -> current.isPresent() ? ghost.stream() : Stream.empty();
            case COMPARE ->
                TakeChanges.canSetAside(takes) ? Stream.empty() : Stream.concat(current.stream(), ghost.stream());
            case REPLACE_ALL -> Stream.concat(Stream.concat(current.stream(), ghost.stream()), unsavedSetAside(takes));
        };
        return lost.distinct()
                .flatMap(take -> take.recording().map(recording -> new AtRisk(recording, roleOf(take, takes))).stream())
                .toList();
    }

    private static Stream<TakeNode> unsavedSetAside(TakeTree takes) {
        return Stream.ofNullable(takes.roles().setAside())
                .flatMap(aside -> Stream.concat(
                        takes.find(aside.current()).filter(TakeNode::hasUnsavedWork).stream(),
                        takes.find(aside.ghost()).filter(TakeNode::unsaved).stream()));
    }

    private static Questions.Role roleOf(TakeNode take, TakeTree takes) {
        if (take.id().equals(takes.roles().current())) {
            return Questions.Role.CURRENT;
        }
        return take.id().equals(takes.roles().ghost()) ? Questions.Role.GHOST : Questions.Role.SET_ASIDE;
    }
}
