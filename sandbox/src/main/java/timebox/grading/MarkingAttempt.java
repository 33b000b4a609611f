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

/** One try at marking a submission, in a {@link MarkingProcess} process. */
record MarkingAttempt(Grade grade, boolean timedOut) {
    private static final int MOST_OUTPUT_BYTES = 4000;
    private static final int MOST_SHEET_BYTES = 16 << 20;
    private static final int OUT_OF_MEMORY = 3; // the exit code of ExitOnOutOfMemoryError
    private static final int GRACE_SECONDS = 30;

    static MarkingAttempt make(Submission submission, Assignment assignment) throws InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PartialGrade sheet;
        try (TempFolder scratch = new TempFolder()) {
            sheet = submission.problem().isEmpty()
                    ? run(submission, assignment, scratch.newFolder(), output)
                    : PartialGrade.BLANK.stopped(submission.problem(), false);
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot start a process to mark " + submission.name() + ": " + TextFiles.reason(e) + ".", e);
        }
        String printed = output.toString(StandardCharsets.UTF_8).replaceAll("[\\p{Cntrl}&&[^\n\t]]", "")
                + (output.size() < MOST_OUTPUT_BYTES ? "" : "\n(The rest is left out.)");
        return new MarkingAttempt(sheet.toGrade(submission.name(), assignment, printed), sheet.timedOut());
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
        // They could clash with the worker's own options, and Java would print them into each student's feedback.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        boolean ended;
        Thread reader = new Thread(() -> keepTheStart(process.getInputStream(), output), "timebox-output");
        try {
            process.getOutputStream().close();
            reader.setDaemon(true);
            reader.start();
            // The worker keeps its own time, and can say where it was stuck. This is for one too far gone to do so.
            ended = process.waitFor(Watchdog.secondsByTheClock(assignment) + GRACE_SECONDS, TimeUnit.SECONDS);
            reader.join(ended ? TimeUnit.SECONDS.toMillis(2) : 1);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
        }
        PartialGrade sheet = read(folder.resolve(MarkingProcess.SHEET));
        if (!sheet.problem().isEmpty()
                || sheet.marks().size() == assignment.checks().size()) {
            return sheet;
        }
        if (!ended) {
            return sheet.stopped("It stopped responding.", true);
        }
        return sheet.stopped(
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
                // A short life on one core: the optimising compiler would cost more than it saves.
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
            return FileJson.MAPPER.read(JsonBytes.read(file, MOST_SHEET_BYTES), PartialGrade.class);
        } catch (BadInputException neverWritten) {
            return PartialGrade.BLANK;
        }
    }
}
