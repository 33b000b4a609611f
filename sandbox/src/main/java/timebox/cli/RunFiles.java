package timebox.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.catalog.Source;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.save.SaveWriter;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;
import timebox.timeline.format.RecordingWriter;

/** The files of {@code run --save} and {@code run --record}. Each that can be written is, whatever else went wrong. */
final class RunFiles {
    private final @Nullable Path saveFile;
    private final @Nullable Path recordFile;
    private final Terminal terminal;

    /** Refuses names that would overwrite a scene's code, or each other. */
    RunFiles(@Nullable Path saveFile, @Nullable Path recordFile, Terminal terminal) {
        this.saveFile = saveFile;
        this.recordFile = recordFile;
        this.terminal = terminal;
        refuseCode("--save", saveFile);
        refuseCode("--record", recordFile);
        if (saveFile != null
                && recordFile != null
                && saveFile.toAbsolutePath()
                        .normalize()
                        .equals(recordFile.toAbsolutePath().normalize())) {
            throw new BadInputException("--save and --record name the same file. Give each its own.");
        }
    }

    /** Writes the files of a run that reached its end. If one cannot be written, throws once the other has been. */
    void write(TakePlayer player) {
        List<RuntimeException> failures = new ArrayList<>();
        attempt(() -> writeRecording(player), failures);
        attempt(() -> writeSave(player), failures);
        if (!failures.isEmpty()) {
            failures.subList(1, failures.size()).forEach(this::print);
            throw failures.get(0);
        }
    }

    /** Writes the files of a run that an error has ended, and says which there are. It throws no error of its own. */
    void writeAfterError(TakePlayer player) {
        List<RuntimeException> failures = new ArrayList<>();
        String upTo = " is of the run up to tick " + player.take().lastTick() + ", where it stopped.";
        if (recordFile != null && attempt(() -> writeRecording(player), failures)) {
            terminal.notice(recordFile + upTo);
        }
        if (saveFile != null && player.failure().isPresent()) {
            terminal.notice(saveFile + " was not written, since a scene that has failed cannot be saved.");
        } else if (saveFile != null && attempt(() -> writeSave(player), failures)) {
            terminal.notice(saveFile + upTo);
        }
        failures.forEach(this::print);
    }

    private void writeRecording(TakePlayer player) {
        if (recordFile != null) {
            Recording recording = player.recording().orElseThrow();
            RecordingWriter.write(recording, recordFile, Progress.NONE);
            recording.droppedNotice().ifPresent(terminal::notice);
        }
    }

    private void writeSave(TakePlayer player) {
        if (saveFile != null) {
            SaveWriter.write(player.run().save(), saveFile);
        }
    }

    private void print(RuntimeException failure) {
        terminal.err().println(failure.getMessage());
    }

    private static boolean attempt(Runnable write, List<RuntimeException> failures) {
        try {
            write.run();
            return true;
        } catch (BadInputException | SceneFailure e) {
            failures.add(e);
        } catch (OutOfMemoryError e) {
            failures.add(new BadInputException(
                    "Java ran out of memory while it wrote a file. Start it with a larger -Xmx.", e));
        }
        return false;
    }

    private static void refuseCode(String option, @Nullable Path file) {
        if (file != null && Source.isCode(file)) {
            throw new BadInputException(option + " is " + file
                    + ", which is a name for a scene's code. End a save in .json and a recording in .timebox.");
        }
    }
}
