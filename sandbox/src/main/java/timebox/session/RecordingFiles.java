package timebox.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import timebox.io.TextFiles;
import timebox.session.async.Pending;
import timebox.timeline.format.RecordingWriter;
import timebox.timeline.history.RecordedTakes;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Writes the takes to a file that the user chooses. */
public final class RecordingFiles {
    private final SceneQueue queue;
    private final BackgroundTasks tasks;
    private final Playhead playhead;
    private final Questions questions;
    private final Preferences preferences;
    private final Messages messages;
    private RecordedTakes.Summary saved = RecordedTakes.summaryOf(TakeTree.EMPTY);

    RecordingFiles(
            SceneQueue queue,
            BackgroundTasks tasks,
            Playhead playhead,
            Questions questions,
            Preferences preferences,
            Messages messages) {
        this.queue = queue;
        this.tasks = tasks;
        this.playhead = playhead;
        this.questions = questions;
        this.preferences = preferences;
        this.messages = messages;
    }

    public boolean canSaveTakes() {
        Snapshot now = playhead.snapshot();
        return now.recording().isPresent() || RecordedTakes.newest(now.takes()).isPresent();
    }

    /** Asks where to save the takes, as they are at this moment, and writes them. */
    public Pending<?> saveTakes() {
        Pending<TakeTree> latest = queue.stuckAt().isPresent()
                ? Pending.of(playhead.snapshot().takes())
                : queue.call("", (simulation, progress) -> simulation.takes());
        return latest.thenCompose(
                takes -> withFramesToOpenAt(takes).map(this::save).orElse(Pending.cancelled()));
    }

    /** Returns whether the user has saved the recorded takes as they now are. */
    boolean areAllSaved() {
        return saved.equals(RecordedTakes.summaryOf(playhead.snapshot().takes()));
    }

    /** A file opens at the current take; or at the newest recorded one, if the current take is only being played. */
    private Optional<TakeTree> withFramesToOpenAt(TakeTree takes) {
        boolean scrubbing = playhead.snapshot().isScrubbing();
        return takes.current()
                .filter(take -> take.frames() != null && (take.recorded() || scrubbing))
                .or(() -> RecordedTakes.newest(takes))
                .map(TakeNode::id)
                .map(id -> takes.withRoles(roles -> roles.showing(id, roles.ghost())));
    }

    private Pending<?> save(TakeTree takes) {
        String scene = takes.current().orElseThrow().take().origin().scene();
        Path file = questions.recordingFile(scene + ".timebox").orElse(null);
        if (file == null) {
            return Pending.cancelled();
        }
        String name = TextFiles.nameOf(file);
        List<TakeNode> shown = takes.shown();
        return tasks.run("Writing " + name, progress -> RecordingWriter.write(takes, file, progress))
                .thenRun(() -> {
                    saved = RecordedTakes.summaryOf(takes);
                    preferences.addRecentFile(file);
                    messages.post(Message.info("The recording is saved as " + name
                            + (shown.size() > 1 ? ", with its " + shown.size() + " takes." : ".")));
                });
    }
}
