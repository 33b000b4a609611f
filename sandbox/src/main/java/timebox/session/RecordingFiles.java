package timebox.session;

import java.nio.file.Path;
import timebox.io.TextFiles;
import timebox.session.async.Pending;
import timebox.timeline.Recording;
import timebox.timeline.format.RecordingWriter;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Writes recordings to files that the user chooses. */
public final class RecordingFiles {
    private final SceneQueue queue;
    private final BackgroundTasks tasks;
    private final Playhead playhead;
    private final Questions questions;
    private final Preferences preferences;
    private final Messages messages;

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

    /** Asks where to save the current recording, as it is at this moment, and writes it. */
    public Pending<?> saveCurrent() {
        Pending<TakeTree> latest = queue.stuckAt().isPresent()
                ? Pending.of(playhead.snapshot().takes())
                : queue.call("", (simulation, progress) -> simulation.takes());
        return latest.thenCompose(takes -> {
            Recording recording = takes.current().flatMap(TakeNode::recording).orElse(null);
            return recording == null ? Pending.cancelled() : save(recording);
        });
    }

    Pending<?> save(Recording recording) {
        Path file = questions
                .recordingFile(recording.take().origin().scene() + ".timebox")
                .orElse(null);
        if (file == null) {
            return Pending.cancelled();
        }
        String name = TextFiles.nameOf(file);
        return tasks.run("Writing " + name, progress -> RecordingWriter.write(recording, file, progress))
                .thenRun(() -> {
                    preferences.addRecentFile(file);
                    messages.post(Message.info("The recording is saved as " + name + "."));
                });
    }
}
