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
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import timebox.grading.PartialGrade.Stop;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.json.JsonBytes;
import timebox.save.FileJson;

/** One attempt to mark a submission. It starts a {@link MarkingProcess}, waits for it and reads its result. */
record MarkingAttempt(Grade grade, boolean timedOut) {
    private static final int MOST_OUTPUT_BYTES = 4000;
    private static final int MOST_RESULT_BYTES = 16 << 20;
    private static final int OUT_OF_MEMORY = 3; // the exit code of ExitOnOutOfMemoryError
    private static final String CLASS_PATH = "class-path.jar";
    private static final int GRACE_SECONDS = 30;

    static MarkingAttempt make(Submission submission, Assignment assignment, boolean replay)
            throws InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PartialGrade partial = submission.before();
        List<LoadReplay> replays = List.of();
        if (!partial.isFinal(assignment)) {
            try (TempFolder temp = new TempFolder()) {
                Path folder = temp.newFolder();
                partial = run(
                        new MarkingProcess.Job(
                                submission.path().toAbsolutePath().toUri().toString(),
                                partial,
                                assignment,
                                replay,
                                ProcessHandle.current().pid()),
                        folder,
                        output);
                replays = read(folder.resolve(MarkingProcess.REPLAYS), MarkingProcess.Replays.class)
                        .map(MarkingProcess.Replays::all)
                        .orElse(List.of());
            } catch (IOException e) {
                partial =
                        partial.stopped(Stop.TIMEBOX, "Its process could not be started: " + TextFiles.reason(e) + ".");
            }
        }
        String printed = output.toString(StandardCharsets.UTF_8).replaceAll("[\\p{Cntrl}&&[^\n\t]]", "")
                + (output.size() < MOST_OUTPUT_BYTES ? "" : "\n(The rest is left out.)");
        return new MarkingAttempt(
                partial.toGrade(submission, assignment, printed, replays), partial.stop() == Stop.OUT_OF_TIME);
    }

    private static PartialGrade run(MarkingProcess.Job job, Path folder, OutputStream output)
            throws IOException, InterruptedException {
        Assignment assignment = job.assignment();
        Files.writeString(folder.resolve(MarkingProcess.JOB), FileJson.MAPPER.write(job));
        writeClassPath(folder.resolve(CLASS_PATH));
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
        Optional<PartialGrade> written = read(folder.resolve(MarkingProcess.RESULT), PartialGrade.class);
        int code = process.exitValue();
        if (written.isEmpty()) {
            return job.before()
                    .stopped(Stop.TIMEBOX, "Its process did not start or left no result, with exit code " + code + ".");
        }
        PartialGrade partial = written.get();
        if (partial.isFinal(assignment)) {
            return partial;
        }
        if (!ended) {
            return partial.stopped(Stop.OUT_OF_TIME, "It stopped responding.");
        }
        if (code == OUT_OF_MEMORY) {
            return partial.stopped(
                    Stop.SUBMISSION, "It ran out of memory. The limit is " + assignment.megabytesAllowed() + " MB.");
        }
        // A scene can end its process with Runtime.halt. These codes are those of a crash, a signal and a full disk.
        return code >= 0 && code != 1 && code < 128 && code != MarkingProcess.CANNOT_WRITE
                ? partial.stopped(Stop.SUBMISSION, "Its process ended early, with exit code " + code + ".")
                : partial.stopped(
                        Stop.TIMEBOX, "Its process was ended from outside or crashed, with exit code " + code + ".");
    }

    /**
     * Writes a jar that only names Timebox's own class path. On Windows, Java's launcher garbles the letters of an
     * argument that the system's code page lacks, as in {@code C:\Łukasz}. A manifest holds URLs, which are ASCII.
     */
    private static void writeClassPath(Path jar) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                .map(part -> new File(part).toURI().toASCIIString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }

    private static List<String> command(Assignment assignment) {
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
                CLASS_PATH,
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

    private static <T> Optional<T> read(Path file, Class<T> type) {
        try {
            return Optional.of(FileJson.MAPPER.read(JsonBytes.read(file, MOST_RESULT_BYTES), type));
        } catch (BadInputException neverWritten) {
            return Optional.empty();
        }
    }
}
