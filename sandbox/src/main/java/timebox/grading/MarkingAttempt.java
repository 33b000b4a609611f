package timebox.grading;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.json.JsonBytes;
import timebox.save.FileJson;

/** One attempt to mark a submission. It starts a {@link MarkingProcess}, waits for it and reads its result. */
record MarkingAttempt(Grade grade, boolean timedOut) {
    private static final int MOST_OUTPUT_BYTES = 4000;
    private static final int MOST_RESULT_BYTES = 16 << 20;
    private static final int OUT_OF_MEMORY = 3; // the exit code of ExitOnOutOfMemoryError
    private static final int GRACE_SECONDS = 30;

    static MarkingAttempt make(Submission submission, Assignment assignment) throws InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PartialGrade partial;
        try (TempFolder temp = new TempFolder()) {
            partial = submission.problem().isEmpty()
                    ? run(submission, assignment, temp.newFolder(), output)
                    : PartialGrade.BLANK.stopped(submission.problem(), false);
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot start a process to mark " + submission.name() + ": " + TextFiles.reason(e) + ".", e);
        }
        String printed = output.toString(StandardCharsets.UTF_8).replaceAll("[\\p{Cntrl}&&[^\n\t]]", "")
                + (output.size() < MOST_OUTPUT_BYTES ? "" : "\n(The rest is left out.)");
        return new MarkingAttempt(partial.toGrade(submission.name(), assignment, printed), partial.timedOut());
    }

    private static PartialGrade run(Submission submission, Assignment assignment, Path folder, OutputStream output)
            throws IOException, InterruptedException {
        MarkingProcess.Job job = new MarkingProcess.Job(
                submission.path().toAbsolutePath().toUri().toString(),
                assignment,
                ProcessHandle.current().pid());
        Files.writeString(folder.resolve(MarkingProcess.JOB), FileJson.MAPPER.write(job));
        ProcessBuilder builder = new ProcessBuilder(command(assignment))
                .directory(folder.toFile())
                .redirectErrorStream(true);
        // These variables could clash with the options above, and Java would print them into each student's feedback.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        boolean ended;
        Thread reader = new Thread(() -> keepTheStart(process.getInputStream(), output), "timebox-output");
        try {
            process.getOutputStream().close();
            reader.setDaemon(true);
            reader.start();
            // The process has a watchdog that says where it was stuck. This longer limit is for when that fails too.
            ended = process.waitFor(Watchdog.secondsByTheClock(assignment) + GRACE_SECONDS, TimeUnit.SECONDS);
            reader.join(ended ? TimeUnit.SECONDS.toMillis(2) : 1);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
        }
        PartialGrade partial = read(folder.resolve(MarkingProcess.RESULT));
        if (!partial.problem().isEmpty()
                || partial.marks().size() == assignment.checks().size()) {
            return partial;
        }
        if (!ended) {
            return partial.stopped("It stopped responding.", true);
        }
        return partial.stopped(
                process.exitValue() == OUT_OF_MEMORY
                        ? "It ran out of memory. The limit is " + assignment.megabytesAllowed() + " MB."
                        : "Its process ended early, with exit code " + process.exitValue() + ".",
                false);
    }

    private static List<String> command(Assignment assignment) {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(part -> new File(part).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + assignment.megabytesAllowed() + "m",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+ExitOnOutOfMemoryError",
                // The process is short-lived, so the optimising compiler would cost more time than it saves.
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Djava.awt.headless=true",
                "-cp",
                classPath,
                MarkingProcess.class.getName());
    }

    private static void keepTheStart(InputStream printed, OutputStream kept) {
        try (printed) {
            kept.write(printed.readNBytes(MOST_OUTPUT_BYTES));
            printed.transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            // The process has been ended.
        }
    }

    private static PartialGrade read(Path file) {
        try {
            return FileJson.MAPPER.read(JsonBytes.read(file, MOST_RESULT_BYTES), PartialGrade.class);
        } catch (BadInputException neverWritten) {
            return PartialGrade.BLANK;
        }
    }
}
