package timebox.ui.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import timebox.catalog.Source;
import timebox.io.TextFiles;
import timebox.timeline.Recording;
import timebox.timeline.format.RecordingWriter;
import timebox.ui.kit.Ui;

/** Asks before the user's work is lost. Whatever drops a recording, a ghost or an edit comes through here first. */
public final class Losses {
    private final Workbench bench;
    private BooleanSupplier editing = () -> false;
    private Runnable dropEdit = () -> {};
    private boolean asking = true;

    Losses(Workbench bench) {
        this.bench = bench;
    }

    /** Says how to tell that the save is being edited, and how to give that up. */
    public void guardEdit(BooleanSupplier isEditing, Runnable drop) {
        editing = isEditing;
        dropEdit = drop;
    }

    /** Goes on with something that leaves the run for good. */
    public void beforeLeaving(Runnable action) {
        if (!editing.getAsBoolean()
                || bench.dialogs()
                                .choose(
                                        "Discard the edit?",
                                        "Your edit of the save has not been applied, and would be lost.",
                                        "Discard")
                        == 0) {
            unlessLost(bench.now().kept().lostByLeaving(), () -> {
                dropEdit.run();
                action.run();
            });
        }
    }

    /** Returns what a load would lose, which is more if the save is of another scene. */
    public List<Recording> byLoading(Source.Saved saved) {
        Kept kept = bench.now().kept();
        return saved.entry().id().equals(bench.now().scene().id()) ? kept.lostByLoading() : kept.lostByLeaving();
    }

    /** Asks where to save the recording as it is at this moment, writes it, and then goes on. */
    public void saveRecording(Runnable then) {
        if (bench.driver().isStuck()) {
            Optional.ofNullable(bench.now().kept().recording()).ifPresent(recording -> write(recording, then));
        } else {
            bench.driver()
                    .ask(
                            "",
                            (session, progress) -> session.recordings().latest(),
                            latest -> latest.ifPresent(recording -> write(recording, then)));
        }
    }

    void unlessLost(List<Recording> lost, Runnable action) {
        if (lost.isEmpty() || !asking) {
            action.run();
            return;
        }
        Recording recording = lost.get(0);
        Kept kept = bench.now().kept();
        boolean ghost = recording.equals(kept.ghost());
        boolean aside = kept.lostAside().contains(recording);
        // The scene waits too, or it would record frames that the answer does not cover.
        boolean running = bench.now().isLive() && !bench.now().paused();
        setPaused(running, true);
        JCheckBox stopAsking = new JCheckBox("Do not ask again until Timebox restarts");
        JLabel question = Ui.label((ghost
                        ? "The ghost, an earlier recording of "
                        : aside ? "Your earlier recording of " : "The recording of ")
                + Ui.time(recording.lastTick() - recording.firstTick()) + (ghost ? "," : "")
                + " has not been saved, and would be lost.");
        int answer =
                bench.dialogs().choose("Keep the recording?", new Object[] {question, stopAsking}, "Save…", "Discard");
        asking = answer < 0 || !stopAsking.isSelected();
        Runnable next = () -> unlessLost(lost.subList(1, lost.size()), () -> {
            setPaused(running, false);
            action.run();
        });
        if (answer < 0) {
            setPaused(running, false);
        } else if (answer == 1) {
            next.run();
        } else if (ghost || aside) {
            write(recording, next);
        } else {
            saveRecording(next);
        }
    }

    private void setPaused(boolean wasRunning, boolean paused) {
        if (wasRunning) {
            bench.driver().tell(session -> session.setPaused(paused));
        }
    }

    private void write(Recording recording, Runnable then) {
        Path file = bench.dialogs()
                .saveFile(
                        "Save the recording",
                        "Timebox recording",
                        recording.take().origin().scene() + ".timebox")
                .orElse(null);
        if (file == null) {
            return;
        }
        bench.tasks()
                .run(
                        "Writing " + TextFiles.nameOf(file),
                        progress -> {
                            RecordingWriter.write(recording, file, progress);
                            return file;
                        },
                        written -> {
                            bench.driver().tell(session -> session.recordings().written(recording));
                            bench.preferences().addRecentFile(file);
                            bench.tell(Message.info("The recording is saved as " + TextFiles.nameOf(file) + "."));
                            then.run();
                        });
    }
}
