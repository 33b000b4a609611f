package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.frame.Frame;
import timebox.io.BadInputException;
import timebox.save.Save;
import timebox.testing.Crowd;
import timebox.testing.OtherProcess;
import timebox.testing.TestScene;
import timebox.testing.Workshop;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.format.RecordingWriter;

/** Scenes with many parts or much data. The benchmark has their times. */
class LargeScenesTest {
    @TempDir
    private Path folder;

    private Path record(Crowd scene, int ticks) {
        TakePlayer player = Players.recording(() -> scene, TestScene.FRESH);
        Players.play(player, ticks);
        Path file = folder.resolve(scene.count() + ".timebox");
        RecordingWriter.write(player.stop(), file, Progress.NONE);
        return file;
    }

    @Test
    void firstFrameOfManyMachinesIsWrittenSoThatItOpens() {
        Path file = record(new Crowd(Crowd.Part.MACHINES, 800), 0);

        assertThat(RecordingReader.read(file, Progress.NONE)
                        .frame(0)
                        .inspection()
                        .machines())
                .hasSize(800);
    }

    @Test
    void tenTimesTheMachinesTakeAboutTenTimesTheBytes() throws IOException {
        long few = Files.size(record(new Crowd(Crowd.Part.MACHINES, 50), 130));
        long many = Files.size(record(new Crowd(Crowd.Part.MACHINES, 500), 130));

        assertThat(many).isLessThan(12 * few);
    }

    @Test
    void chunkThatWouldInflatePastTheReadersLimitIsNeverWritten() {
        Recording small = Players.recording(Workshop::new, Workshop.ORIGIN).stop();
        Chunk.Packed packed = small.chunks().get(0).packed();
        Chunk large = new Chunk(
                0,
                new Chunk.Packed(packed.cast(), packed.poses(), packed.story(), packed.keyframe(), Save.MAX_BYTES + 1),
                0);
        Recording recording = new Recording(small.about(), small.take(), List.of(large));
        Path file = folder.resolve("large.timebox");

        assertThatThrownBy(() -> RecordingWriter.write(recording, file, Progress.NONE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("over the limit of 64 MiB");
        assertThat(file).doesNotExist();
    }

    @Test
    void thousandsOfPickupsAndRequestsLoadAndRecordUnderASmallHeap() throws IOException, InterruptedException {
        assertThat(OtherProcess.run(LoadAndRecord.class))
                .containsExactly("2000 pickups, 0 requests", "0 pickups, 2000 requests");
    }

    @Test
    void chunkThatRunsOutOfMemoryWhilePackingKeepsItsFrames() {
        Frame frame = Run.start(Workshop::new, Workshop.ORIGIN).frame();
        Chunk chunk = new Chunk(
                List.of(frame),
                () -> {
                    throw new OutOfMemoryError();
                },
                frame.picture().figures(),
                List.of());
        CompletableFuture<OutOfMemoryError> reported = new CompletableFuture<>();

        chunk.packSoon(reported::complete);

        assertThat(reported.join()).isNotNull();
        assertThat(chunk.frames(Map.of())).containsExactly(frame);
    }

    @Test
    void runningOutOfMemoryWhilePackingIsReportedOnceByTheNextTick() {
        TakePlayer player = TakePlayer.start(Workshop::new, Workshop.ORIGIN);
        Recorder recorder = new Recorder(player.run(), TakePlayer.BUDGET);

        recorder.packingFailed(new OutOfMemoryError());

        assertThatThrownBy(() -> recorder.keepWithinBudget(player::take))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("ran out of memory", "What was recorded is kept");
        recorder.keepWithinBudget(player::take);
        assertThat(recorder.snapshot(player.take()).has(0)).isTrue();
    }

    static final class LoadAndRecord {
        private LoadAndRecord() {}

        public static void main(String[] args) {
            for (Crowd.Part part : List.of(Crowd.Part.PICKUPS, Crowd.Part.REQUESTS)) {
                Crowd scene = new Crowd(part, 2000);
                TakePlayer first = Players.recording(() -> scene, TestScene.FRESH);
                Players.play(first, 10);
                TakePlayer loaded =
                        Players.recording(() -> scene, Origin.load(first.run().save(), Ordering.USUAL));
                Players.play(loaded, 10);
                Recording recording = loaded.stop();
                recording.sizes();
                Frame last = recording.frame(20);
                System.out.println(last.inspection().pickups().size() + " pickups, "
                        + last.inspection().requests().size() + " requests");
            }
        }
    }
}
