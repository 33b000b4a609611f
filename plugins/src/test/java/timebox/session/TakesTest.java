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
import timebox.timeline.history.Fork;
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
}
