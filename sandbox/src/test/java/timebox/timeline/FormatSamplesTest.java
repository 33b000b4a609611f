package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.stream.LongStream;
import org.jbox2d.dynamics.joints.JointType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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
import timebox.timeline.history.Fork;
import timebox.timeline.history.SaveMark;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;
import timebox.timeline.track.Keyframe;

/**
 * Files of every format must open for ever. Never write these again: a new format gets samples of its own. A new
 * engine version may change the hashes, but not what opens.
 */
class FormatSamplesTest {
    private static final String AT_200 = "4beb1fd68ac90656";
    private static final String AT_500 = "0709fde688539d05";

    private static Path sample(String name) throws URISyntaxException {
        return Path.of(FormatSamplesTest.class.getResource(name).toURI());
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1.json", "format-2.json"})
    void saveLoadsWholeAndGoesOnToAKnownHash(String name) throws URISyntaxException {
        Run run = Run.start(
                Workshop::new, Origin.load(SaveDocument.read(sample(name)).save(), Ordering.USUAL));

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

        TakePlayer player = replay(recording);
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

    @ParameterizedTest
    @CsvSource({"format-1.timebox, 120", "format-2-killed.timebox, 144"})
    void keyframeLeadsToTheSameHash(String name, long tick) throws URISyntaxException {
        Recording recording = RecordingReader.read(sample(name), Progress.NONE);
        Save keyframe = Keyframe.unpack(
                recording.keyframeBefore(150).orElseThrow().packed().keyframe());
        Run run = Run.start(Workshop::new, Origin.load(keyframe, Ordering.USUAL));
        assertThat(run.tick()).isEqualTo(tick);
        while (run.tick() < 200) {
            run.step(recording.take().inputsAt(run.tick()));
        }
        assertThat(run.hash()).isEqualTo(AT_200);
    }

    @Test
    void treeOfFormatTwoHasItsNamesMarksAndRolesAndEveryTakeReplays() throws URISyntaxException {
        TakeTree tree = RecordingReader.readTree(sample("format-2-tree.timebox"), Progress.NONE);

        assertThat(tree.shown())
                .extracting(TakeNode::name, TakeNode::parent, TakeNode::fork)
                .containsExactly(
                        tuple("Take 1", null, new Fork.Fresh()),
                        tuple("Zoë's \"second\" try", Trees.FIRST, new Fork.Resumed(130)),
                        tuple("Take 3", Trees.FIRST, new Fork.Loaded(90)));
        assertThat(tree.marks()).extracting(SaveMark::take, SaveMark::tick).containsExactly(tuple(Trees.FIRST, 90L));
        assertThat(tree.roles().ghost()).isEqualTo(Trees.FIRST);
        assertThat(tree.roles().sideBySide()).isTrue();
        Recording first = tree.get(Trees.FIRST).frames();
        assertThat(first.about().bookmarks()).containsExactly(new Recording.Bookmark("The refit", 51));
        assertThat(replay(first).run().hash()).isEqualTo(AT_200);
        assertThat(tree.shown())
                .extracting(take -> replay(take.frames()).run().tick())
                .containsExactly(200L, 190L, 160L);
    }

    @Test
    void keptFileOfFormatTwoThatWasNeverCompletedOpensAtItsLastWrite() throws URISyntaxException {
        TakePlayer player = replay(RecordingReader.read(sample("format-2-killed.timebox"), Progress.NONE));

        assertThat(player.run().tick()).isEqualTo(287);
        Players.play(player, 500 - 287);
        assertThat(player.run().hash()).isEqualTo(AT_500);
    }

    /** Plays a recording's take from its start to its end, and holds each frame and checksum to the recorded one. */
    private static TakePlayer replay(Recording recording) {
        TakePlayer player = TakePlayer.open(Workshop::new, recording);
        player.resumeWithInputs(recording.firstTick(), Progress.NONE);
        while (player.run().tick() < recording.lastTick()) {
            player.step();
            Run run = player.run();
            Players.assertShowsTheSame(recording.frame(run.tick()), run.frame());
            assertThat(run.checksum()).isEqualTo(recording.take().checksumAt(run.tick()));
        }
        return player;
    }
}
