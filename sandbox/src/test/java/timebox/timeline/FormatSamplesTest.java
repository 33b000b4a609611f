package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.stream.LongStream;
import org.jbox2d.dynamics.joints.JointType;
import org.junit.jupiter.api.Test;
import timebox.api.LoadOrder;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.SavedWorld;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.testing.Workshop;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.track.Keyframe;

/**
 * Files that format 1 wrote must open for ever. Never write these again: a new format gets samples of its own. A new
 * engine version may change the hashes, but not what opens.
 */
class FormatSamplesTest {
    private static final String AT_200 = "4beb1fd68ac90656";
    private static final String AT_500 = "0709fde688539d05";

    private static Path sample(String name) throws URISyntaxException {
        return Path.of(FormatSamplesTest.class.getResource(name).toURI());
    }

    @Test
    void saveOfFormatOneLoadsWholeAndGoesOnToAKnownHash() throws URISyntaxException {
        Run run = Run.start(
                Workshop::new,
                Origin.load(SaveDocument.read(sample("format-1.json")).save(), Ordering.USUAL));

        assertThat(Runs.notices(run)).isEmpty();
        assertThat(run.hash()).isEqualTo(AT_200);
        assertThat(run.inspection().pickups())
                .extracting(Inspection.Item::holder)
                .containsExactly("sign");
        Runs.play(run, 300);
        assertThat(run.hash()).isEqualTo(AT_500);
    }

    @Test
    void recordingOfFormatOneShowsEveryFrameAndResumesToAKnownHash() throws URISyntaxException {
        Recording recording = RecordingReader.read(sample("format-1.timebox"), Progress.NONE);
        assertThat(recording.about().bookmarks()).containsExactly(new Recording.Bookmark("The refit", 51));

        TakePlayer player = TakePlayer.open(Workshop::new, recording);
        player.resumeWithInputs(0, Progress.NONE);
        while (player.run().tick() < 200) {
            player.step();
            Players.assertShowsTheSame(
                    recording.frame(player.run().tick()), player.run().frame());
        }
        assertThat(player.run().hash()).isEqualTo(AT_200);
        Players.play(player, 300);
        assertThat(player.run().hash()).isEqualTo(AT_500);
    }

    @Test
    void saveOfFormatOneBringsBackEveryKindOfJointShapeAndSetting() throws IOException, URISyntaxException {
        Run run = new TestScene(stage -> {}).load(Files.readString(sample("format-1-joints.json")));

        assertThat(Runs.notices(run)).isEmpty();
        assertThat(run.save().world().joints().values())
                .extracting(SavedWorld.SavedJoint::type)
                .containsAll(EnumSet.complementOf(EnumSet.of(JointType.UNKNOWN)));
        assertThat(run.hash()).isEqualTo("e1453b06dc445dd4");
        Runs.play(run, 120);
        assertThat(run.hash()).isEqualTo("87c97d549b4272af");
    }

    @Test
    void recordingOfFormatOneThatBeginsWithALoadShowsEveryKindOfEventWithoutItsScene() throws URISyntaxException {
        Recording recording = RecordingReader.read(sample("format-1-loaded.timebox"), Progress.NONE);

        assertThat(recording.take().origin().ordering().order()).isEqualTo(LoadOrder.NEVER);
        assertThat(recording.take().origin().save().participants()).containsOnlyKeys("apple", "dog", "gate");
        assertThat(LongStream.rangeClosed(10, 30)
                        .mapToObj(recording::frame)
                        .flatMap(frame -> frame.journal().stream())
                        .map(entry -> entry.event().getClass())
                        .distinct())
                .hasSize(19);
        assertThat(recording.frame(10).inspection().requests())
                .containsExactly(new Inspection.Request("dog", "apple", 10));
        Overlay overlay = recording.frame(30).picture().overlay();
        assertThat(overlay.banner()).isEqualTo("A banner");
        assertThat(overlay.joints()).extracting(Overlay.Link::id).containsExactly("rod");
        assertThat(overlay.popups()).extracting(Overlay.Popup::name).containsExactly("bell");
        assertThat(overlay.drag().grip().body()).isEqualTo("bob");
    }

    @Test
    void keyframeOfFormatOneLeadsToTheSameHash() throws URISyntaxException {
        Recording recording = RecordingReader.read(sample("format-1.timebox"), Progress.NONE);
        Save keyframe = Keyframe.unpack(
                recording.keyframeBefore(130).orElseThrow().packed().keyframe());
        Run run = Run.start(Workshop::new, Origin.load(keyframe, Ordering.USUAL));
        assertThat(run.tick()).isEqualTo(120);
        while (run.tick() < 200) {
            run.step(recording.take().inputsAt(run.tick()));
        }
        assertThat(run.hash()).isEqualTo(AT_200);
    }
}
