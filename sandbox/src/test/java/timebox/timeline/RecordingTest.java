package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.api.Entity;
import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.frame.Frame;
import timebox.io.BadInputException;
import timebox.physics.RandomWorld;
import timebox.save.Save;
import timebox.save.SaveReader;
import timebox.save.SaveWriter;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.testing.Workshop;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.format.RecordingWriter;
import timebox.timeline.track.Keyframe;

class RecordingTest {
    @TempDir
    private Path folder;

    private Recording throughAFile(Recording recording) {
        Path file = folder.resolve("take.timebox");
        RecordingWriter.write(recording, file, Progress.NONE);
        return RecordingReader.read(file, Progress.NONE);
    }

    @Test
    void scrubbingAcrossSpawnsRemovalsAndRescalesShowsJustWhatExistedThen() {
        TakePlayer player = Players.recording(() -> new RandomWorld(new ArrayList<>()), RandomWorld.origin(3));
        List<Frame> live = new ArrayList<>(List.of(player.run().frame()));
        for (int tick = 0; tick < 200; tick++) {
            player.step();
            live.add(player.run().frame());
        }
        Recording recording = player.stop();
        Recording read = throughAFile(recording);
        Collections.shuffle(live, new Random(1));

        for (Frame frame : live) {
            Players.assertShowsTheSame(recording.frame(frame.tick()), frame);
            Players.assertShowsTheSame(read.frame(frame.tick()), frame);
        }
    }

    @Test
    void fileHoldsTheLanesInputsAndBookmarksAndScrubsWithoutItsScene() {
        TakePlayer player = Players.workshop();
        Frame last = player.run().frame();
        Recording recording = player.stop();

        Recording read = throughAFile(recording);

        Players.assertShowsTheSame(read.frame(200), last);
        assertThat(read.about()).isEqualTo(recording.about());
        assertThat(read.about().bookmarks()).hasSize(1);
        assertThat(read.take().inputs()).hasSize(7).isEqualTo(recording.take().inputs());
        assertThat(read.lanes()).isEqualTo(recording.lanes());
        assertThat(read.lanes().machines().get("Press")).startsWith(new Lanes.Span("Wait", 0, 29));
        assertThat(read.lanes().effects()).startsWith(new Lanes.Mark("clank", 30));
    }

    @Test
    void recordingThatBeganWithALoadResumesFromItsFile() {
        Save save = Players.workshop().run().save();
        TakePlayer player = TakePlayer.start(Workshop::new, Origin.load(save, Ordering.of(LoadOrder.LATE, save)));
        Players.play(player, 20);
        player.record();
        Players.play(player, 200);
        String end = Runs.text(player.run());

        TakePlayer opened = TakePlayer.open(Workshop::new, throughAFile(player.stop()));
        opened.resumeWithInputs(230, Progress.NONE);
        assertThat(opened.run().inspection().requests()).hasSize(1);
        Players.play(opened, 190);

        assertThat(Runs.text(opened.run())).isEqualTo(end);
    }

    @Test
    void keyframeGivesBackEveryBitOfItsSave() {
        for (int seed = 0; seed < 4; seed++) {
            Run run = Run.start(() -> new RandomWorld(new ArrayList<>()), RandomWorld.origin(seed));
            Runs.play(run, 50 * seed);
            Save fromAFile = SaveReader.read(Runs.text(run));

            for (Save save : List.of(run.save(), fromAFile, fromAFile.withWorld(fromAFile.world()))) {
                assertThat(SaveWriter.compact(Keyframe.unpack(Keyframe.pack(save))))
                        .isEqualTo(SaveWriter.compact(save));
            }
        }
    }

    @Test
    void farAndFastBodiesDoNotOverflowTheViewTrack() {
        float hourOfFalling = -120 * 3600;
        TakePlayer player = Players.recording(
                new TestScene(stage -> {
                    stage.circle("faller", 1)
                            .at(0, hourOfFalling)
                            .velocity(0, -120)
                            .angle(3e5f)
                            .spin(90)
                            .add();
                    Entity jumper = stage.circle("jumper", 1).kinematic().add();
                    stage.onTick(() -> jumper.moveTo(stage.tick() % 2 == 0 ? 1e12f : -1e12f, 0));
                    stage.watch("no number", () -> Double.NaN);
                }),
                TestScene.FRESH);
        Players.play(player, 100);
        Frame live = player.run().frame();

        Players.assertShowsTheSame(throughAFile(player.stop()).frame(100), live);
    }

    @Test
    void oldestFramesGoToKeepWithinTheBudgetAndTheRestResumes() {
        TakePlayer player = TakePlayer.start(Workshop::new, Workshop.ORIGIN);
        player.record(120_000);
        Players.play(player, 4000);
        String end = player.run().hash();
        Recording recording = player.stop();

        assertThat(recording.sizes().total()).isBetween(60_000L, 120_000L);
        assertThat(recording.about().droppedFrames()).isPositive().isEqualTo(recording.firstTick());
        assertThatThrownBy(() -> recording.frame(0))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Tick 0 is not in this recording");
        TakePlayer opened = TakePlayer.open(Workshop::new, throughAFile(recording));
        opened.resume(recording.firstTick(), Progress.NONE);
        Players.play(opened, (int) (4000 - recording.firstTick()));
        assertThat(opened.run().hash()).isEqualTo(end);
    }

    @Test
    void runThatWasNotRecordedIsRebuiltFromItsInputs() {
        TakePlayer player = TakePlayer.start(Workshop::new, Workshop.ORIGIN);
        player.send(new Input.Press("Refit"));
        Players.play(player, 70);
        Frame live = player.run().frame();
        Players.play(player, 70);
        assertThat(player.mode()).isEqualTo(TakePlayer.Mode.NONE);

        Players.assertShowsTheSame(player.rebuild(Progress.NONE).frame(70), live);
        assertThat(player.mode()).isEqualTo(TakePlayer.Mode.REPRODUCE);
    }

    @Test
    void cancelledWriteLeavesTheEarlierFile() throws IOException {
        Path file = Files.writeString(folder.resolve("take.timebox"), "earlier");
        Recording recording = Players.workshop().stop();
        assertThatThrownBy(() -> RecordingWriter.write(recording, file, (done, total) -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("take.timebox");
    }
}
