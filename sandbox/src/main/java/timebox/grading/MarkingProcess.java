package timebox.grading;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.function.UnaryOperator;
import timebox.io.BadInputException;
import timebox.physics.PhysicsWorld;
import timebox.save.FileJson;

/**
 * The process that marks one submission. Its job and its result are files, because the scene may print anything to the
 * output.
 */
final class MarkingProcess {
    static final String JOB = "job.json";
    static final String RESULT = "result.json";

    /**
     * What to mark.
     *
     * @param submission a URI, which keeps a file's name whatever the system's encoding
     * @param parent the id of the process that waits for the marks
     */
    record Job(String submission, Assignment assignment, long parent) {}

    private PartialGrade partial = PartialGrade.BLANK;

    private MarkingProcess() {}

    public static void main(String[] args) throws IOException {
        PhysicsWorld.prepareLibrary();
        PrintStream output = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        System.setOut(output);
        System.setErr(output);
        Job job = FileJson.MAPPER.read(Files.readString(Path.of(JOB)), Job.class);
        MarkingProcess worker = new MarkingProcess();
        Watchdog.start(job, worker::stop);
        try {
            worker.mark(job);
        } catch (BadInputException e) {
            worker.stop(String.valueOf(e.getMessage()), false);
        } catch (IOException | RuntimeException | Error e) {
            worker.stop("It could not be marked: " + e, false);
        }
        halt();
    }

    /** Ends the process at once: the scene may have left threads, processes or shutdown hooks behind. */
    static void halt() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(0);
    }

    private void mark(Job job) throws IOException {
        Assignment assignment = job.assignment();
        SceneChoice choice = SceneChoice.from(Path.of(URI.create(job.submission())), assignment.scene());
        update(before -> before.about(choice.scene().id(), choice.notes()));
        Marker marker = new Marker(assignment, choice.scene());
        // Runs checks without loads first and the audit last, so that a scene which hangs in a load keeps its other
        // marks.
        Comparator<Check> safestFirst = Comparator.comparing((Check check) -> check instanceof Check.Audit)
                .thenComparing(check -> check.interruptions().size());
        for (Check check : assignment.checks().stream().sorted(safestFirst).toList()) {
            Grade.Mark mark = marker.mark(check);
            update(before -> before.with(mark));
        }
    }

    private synchronized void stop(String reason, boolean outOfTime) {
        try {
            update(before -> before.stopped(reason, outOfTime));
        } finally {
            halt();
        }
    }

    private synchronized void update(UnaryOperator<PartialGrade> change) {
        partial = change.apply(partial);
        try {
            Path draft = Files.writeString(Path.of(RESULT + ".new"), FileJson.MAPPER.write(partial));
            Files.move(draft, Path.of(RESULT), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
