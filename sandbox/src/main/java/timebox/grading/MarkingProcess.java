package timebox.grading;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import timebox.io.AtomicFiles;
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
    static final String REPLAYS = "replays.json";

    /** The exit code when the result cannot be written. */
    static final int CANNOT_WRITE = 74;

    /**
     * What to mark.
     *
     * @param submission a URI, which keeps a file's name whatever the system's encoding
     * @param replays whether to record the loads that fail
     * @param parent the id of the process that waits for the marks
     */
    record Job(String submission, PartialGrade before, Assignment assignment, boolean replays, long parent) {}

    record Replays(List<LoadReplay> all) {}

    private final Job job;
    private PartialGrade partial;

    private MarkingProcess(Job job) {
        this.job = job;
        partial = job.before();
    }

    public static void main(String[] args) throws IOException {
        PhysicsWorld.prepareLibrary();
        PrintStream output = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        System.setOut(output);
        System.setErr(output);
        Job job = FileJson.MAPPER.read(Files.readString(Path.of(JOB)), Job.class);
        MarkingProcess worker = new MarkingProcess(job);
        worker.update(UnaryOperator.identity()); // From here on, the submission may be to blame.
        Watchdog.start(
                job.assignment(), job.parent(), (why, reason) -> worker.stop(before -> before.stopped(why, reason)));
        try {
            worker.mark();
        } catch (IOException | RuntimeException | Error e) {
            worker.stop(before -> before.stoppedBy(e));
        }
        Watchdog.halt(0);
    }

    private void mark() throws IOException {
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
        if (job.replays()) {
            System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
            System.setErr(System.out);
            List<LoadReplay> replays = new ArrayList<>();
            new FailedLoads(assignment, choice.scene()).replay(partial.marks(), replay -> {
                replays.add(replay);
                write(REPLAYS, new Replays(replays));
            });
        }
    }

    /** Ends the process. Once the marks are final, nothing that happens in a replay can change them. */
    private synchronized void stop(UnaryOperator<PartialGrade> change) {
        try {
            if (!partial.isFinal(job.assignment())) {
                update(change);
            }
        } finally {
            Watchdog.halt(0);
        }
    }

    private synchronized void update(UnaryOperator<PartialGrade> change) {
        partial = change.apply(partial);
        write(RESULT, partial);
    }

    private static void write(String file, Record content) {
        byte[] bytes = FileJson.MAPPER.write(content).getBytes(StandardCharsets.UTF_8);
        // A scene may have interrupted this thread, which would close the file.
        boolean unused = Thread.interrupted();
        try {
            AtomicFiles.write(Path.of(file), out -> out.write(bytes));
        } catch (BadInputException e) {
            System.err.println(e.getMessage());
            Watchdog.halt(CANNOT_WRITE);
        }
    }
}
