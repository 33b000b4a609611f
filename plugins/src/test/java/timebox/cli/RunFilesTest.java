package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.save.SaveDocument;
import timebox.session.SceneFiles;
import timebox.timeline.Progress;
import timebox.timeline.format.KeptRecordings;
import timebox.timeline.format.KeptTree;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.format.RecordingWriter;

/** The files that the commands write and list. */
class RunFilesTest {
    @TempDir
    private Path folder;

    /** Runs a command in a JVM with this test's data folder, and returns all it prints. */
    private String inOwnProcess(Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("TIMEBOX_HOME", folder.toString());
        Process process = builder.start();
        String printed = String.join("\n", process.inputReader().lines().toList());
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }

    @Test
    void framesThatTheBudgetDroppedAreCountedByTheRunAndByALaterExport() {
        Path file = folder.resolve("long.timebox");
        Cli.run("run", "gardener", "--ticks", 150, "--record", file);
        RecordingWriter.write(RecordingReader.read(file, Progress.NONE).withoutFirstChunks(2), file, Progress.NONE);

        String notice = "first 144 frames were dropped";
        assertThat(Cli.run("run", file, "--ticks", 10, "--record", file).err()).contains(notice);
        assertThat(Cli.run("export", file, "--out", folder.resolve("last.png")).err())
                .contains(notice);
    }

    @Test
    void listGivesThePathOfEachKeptRecording() throws IOException, InterruptedException {
        Path file = folder.resolve("take.timebox");
        Cli.run("run", "gardener", "--ticks", 10, "--record", file);
        KeptTree kept = KeptRecordings.in(folder).newTree();
        kept.set(RecordingReader.readTree(file, Progress.NONE));
        kept.close();

        assertThat(Cli.run("run", inOwnProcess("list", "--recordings"), "--ticks", 0)
                        .out())
                .contains("gardener at tick 10");
    }

    @Test
    void eachFileIsWrittenThoughTheOtherCannotBe() {
        Path nowhere = folder.resolve("missing").resolve("file");
        Path save = folder.resolve("save.json");
        Path recording = folder.resolve("take.timebox");

        Cli first = Cli.run("run", "gardener", "--ticks", 10, "--save", save, "--record", nowhere);
        Cli second = Cli.run("run", "gardener", "--ticks", 10, "--save", nowhere, "--record", recording);

        assertThat(List.of(first, second))
                .allMatch(run -> run.exit() == 2 && run.err().contains("Cannot write"));
        assertThat(SaveDocument.read(save).save().tick()).isEqualTo(10);
        assertThat(RecordingReader.read(recording, Progress.NONE).lastTick()).isEqualTo(10);
    }

    @Test
    void refusedLoadLeavesTheFilesOfTheRunUpToIt() throws IOException {
        Path scene = SceneFiles.write(folder, "Picky", """
                stage.saves().register(new SaveParticipant() {
                    public String getSaveId() { return "picky"; }
                    public String serializeState() { return "1"; }
                    public void restoreState(String data) { throw new IllegalStateException("no"); }
                });""");
        Path script = Files.writeString(folder.resolve("script.txt"), "play 10\nsave\nplay 10\nload\nplay 10\n");
        Path save = folder.resolve("save.json");
        Path recording = folder.resolve("take.timebox");

        Cli run = Cli.run("run", scene, "--script", script, "--save", save, "--record", recording);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("take.timebox is of the run up to tick 20");
        assertThat(RecordingReader.read(recording, Progress.NONE).lastTick()).isEqualTo(20);
        assertThat(SaveDocument.read(save).save().tick()).isEqualTo(20);
    }
}
