package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.api.Pitfall;
import timebox.engine.Input;
import timebox.io.BadInputException;
import timebox.paint.Cue;
import timebox.timeline.history.Fork;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;

/** Which takes the session's operations make, how they are joined, and which are kept. */
class TakesTest {
    @TempDir
    Path home;

    @Test
    void resumeAndLoadAreJoinedToTheTakeThatTheyCameFrom() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordFor(30);
            TakeNode first = user.take();
            assertThat(first.fork()).isEqualTo(new Fork.Fresh());
            user.playhead.seek(20);
            user.saves.quickSave();
            user.playhead.seek(10);
            user.recordings.resume();
            assertThat(user.take())
                    .extracting(TakeNode::parent, TakeNode::fork)
                    .containsExactly(first.id(), new Fork.Resumed(10));
            assertThat(user.now().takes().roles().ghost()).isEqualTo(first.id());

            TakeId resumed = user.take().id();
            user.play(5);
            user.saves.quickLoad();
            assertThat(user.take())
                    .extracting(TakeNode::parent, TakeNode::fork)
                    .containsExactly(first.id(), new Fork.Loaded(20));
            assertThat(user.now().takes().roles().ghost()).isEqualTo(resumed);
            assertThat(user.now().takes().get(first.id()).frames()).isNotNull();
        }
    }

    @Test
    void resumingTwiceKeepsEveryFuture() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordFor(40);
            TakeNode first = user.take();
            user.playhead.seek(10);
            user.recordings.resume();
            user.press("Steal apple");
            user.play(20);
            user.recordings.stop();
            TakeId second = user.take().id();
            user.playhead.seek(5);
            user.recordings.resume();

            assertThat(user.now().takes().shown())
                    .extracting(TakeNode::label)
                    .containsExactly("Take 1", "Take 2, resumed", "Take 3, resumed");
            user.takes.show(second, 30);
            assertThat(user.machine().current()).isEqualTo("Chase");
            user.takes.show(first.id(), 40);
            assertThat(user.tick()).isEqualTo(40);
            assertThat(user.machine().current()).isEqualTo("Idle");
        }
    }

    @Test
    void scrubbingGoesBackThroughALoadWithACueAtIt() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            Cues cues = user.session.cues();
            user.recordings.record();
            user.play(20);
            user.saves.quickSave();
            assertThat(cues.showing()).contains(Cue.SAVED);
            user.play(90);
            assertThat(cues.showing()).isEmpty();
            TakeId first = user.take().id();
            user.saves.quickLoad();
            assertThat(cues.showing()).contains(Cue.LOADED);
            user.play(100);
            user.recordings.stop();
            assertThat(cues.showing()).isEmpty();

            user.playhead.seek(25);
            assertThat(cues.showing()).contains(Cue.LOADED);
            user.playhead.seek(0);
            assertThat(user.playhead.moment()).contains(new Moment(first, 0));
            assertThat(user.shownSave).contains("\"tick\": 0,");
            assertThat(cues.showing()).isEmpty();
        }
    }

    @Test
    void deletingTheTakeThatWasSavedLeavesTheLoadedOneWhole() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.play(10);
            user.saves.quickSave();
            TakeId first = user.take().id();
            user.saves.quickLoad();
            user.play(10);
            user.takes.rename(user.take().id(), "  after \n the load ");
            user.takes.delete(first);
            assertThat(user.now().takes().shown()).extracting(TakeNode::label).containsExactly("after the load");
            user.takes.resume(user.take().id());
            assertThat(user.tick()).isEqualTo(20);
            assertThat(user.now().isRunning()).isTrue();
        }
    }

    @Test
    void loadMarksOnlyWhatDiffersFromTheSave() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.playDemo("resting");
            user.playUntilPaused();
            String saved = user.shownSave;
            user.transport.nextEvent();
            user.playUntilPaused();
            assertThat(user.take().fork()).isInstanceOf(Fork.Loaded.class);
            assertThat(user.markedAgainst).isEqualTo(saved).isEqualTo(user.shownSave);
        }
    }

    @Test
    void editedSaveHasNoParentAndOneThatIsRefusedChangesNothing() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.transport.pause();
            user.press("Steal apple");
            user.saves.quickSave();
            TakeId before = user.take().id();
            List<Throwable> errors = new ArrayList<>();
            user.saves
                    .loadEdited(user.shownSave.replace("\"Chase\"", "\"Chace\""))
                    .onFailure(errors::add);
            assertThat(errors).singleElement().isInstanceOf(BadInputException.class);
            assertThat(user.take().id()).isEqualTo(before);

            user.saves.loadEdited(user.shownSave.replaceAll("\"progress\": [^,]*", "\"progress\": 0.75"));
            assertThat(user.machine().data()).contains("0.75");
            assertThat(user.take())
                    .extracting(TakeNode::parent, TakeNode::fork)
                    .containsExactly(null, new Fork.Loaded(1));
        }
    }

    @Test
    void forcedStateIsAnInputAndSurvivesARewind() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.transport.pause();
            user.transport.sendNow(new Input.ForceState("Gardener", "Chase"));
            assertThat(user.shownSave).contains("\"state\": \"Chase\"");
            TakeId live = user.take().id();
            user.recordings.rewind();
            assertThat(user.playhead.isScrubbing(live)).isTrue();
            assertThat(user.machine().data()).contains("progress");
        }
    }

    @Test
    void switchReplaysTheUsersOwnPressSaveAndLoad() {
        try (SessionDriver user = new SessionDriver(home, "pitfall-reward-twice")) {
            user.transport.pause();
            user.press("Hand in the apple");
            user.saves.quickSave();
            user.saves.quickLoad();
            assertThat(user.banner()).isEqualTo("reward paid: 2, expected 1");

            for (String broken : List.of("false", "true", "false")) {
                user.scenes.replayWith(Map.of(Pitfall.OPTION, broken));
                assertThat(user.banner()).isEqualTo("reward paid: " + (broken.equals("true") ? 2 : 1) + ", expected 1");
                assertThat(user.tick()).isEqualTo(1);
                assertThat(user.machine().restored()).isTrue();
            }
        }
    }

    @Test
    void saveFeedPreviewsWhileTheSliderIsHeldAndThenFetchesOnlyTheLastFrame() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordFor(40);
            user.time.advance(Duration.ofSeconds(1));
            user.saveStatuses.clear();
            user.playhead.setDragging(true);
            for (int tick = 39; tick >= 20; tick--) {
                user.playhead.seek(tick);
            }
            user.time.advance(Duration.ofSeconds(1));
            user.playhead.setDragging(false);
            user.time.atOnce(() -> List.of(5, 6, 7, 8).forEach(user.playhead::seek));
            assertThat(user.saveStatuses)
                    .startsWith("Preview, frame 40", "Preview, frame 20", "Save, frame 20")
                    .doesNotContain("Save, frame 6", "Save, frame 7")
                    .endsWith("Save, frame 8");
        }
    }

    @Test
    void oldSaveSaysWhatItsMigrationChanged() {
        try (SessionDriver user = new SessionDriver(home, "galton")) {
            user.saves.load(Example.all().get(0));

            assertThat(user.message()).contains("version 1", "Pursue became Chase");
        }
    }
}
