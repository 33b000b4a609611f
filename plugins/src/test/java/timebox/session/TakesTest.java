package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.api.Pitfall;
import timebox.engine.Input;
import timebox.io.BadInputException;
import timebox.save.SaveWriter;
import timebox.timeline.Progress;
import timebox.timeline.Take;
import timebox.timeline.TakePlayer;
import timebox.timeline.history.Fork;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeReplayer;
import timebox.timeline.history.TakeTree;

/** Which takes the session's operations make, how they are joined, and which are kept. */
class TakesTest {
    @TempDir
    Path home;

    @Test
    void resumeAndLoadAreJoinedToTheTakeThatTheyCameFrom() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.answers(Questions.Choice.DISCARD);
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
            user.saves.quickLoad();
            assertThat(user.take())
                    .extracting(TakeNode::parent, TakeNode::fork)
                    .containsExactly(first.id(), new Fork.Loaded(20));
            assertThat(user.now().takes().roles().ghost()).isEqualTo(resumed);
            assertThat(user.now().takes().get(first.id()).frames()).isNull();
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

            // From the second switch on, the loaded take itself has been pruned, and its replay stands in its place.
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

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void afterAnyOperationsTheTreeReplaysToTheSameRunAndHoldsOnlyFramesThatCanBeShown(int seed) {
        Random random = new Random(seed);
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.answers(Questions.Choice.DISCARD);
            List<Runnable> operations = List.of(
                    () -> user.time.advance(Duration.ofMillis(random.nextInt(200))),
                    () -> user.time.advance(Duration.ofMillis(200)),
                    user.transport::playOrPause,
                    () -> user.press("Steal apple"),
                    user.recordings::record,
                    user.recordings::stop,
                    () -> user.recordings.goTo(user.tick() - random.nextInt(10)),
                    user.recordings::resume,
                    user.recordings::swapWithGhost,
                    user.saves::quickSave,
                    user.saves::quickLoad,
                    user.saves::walkThroughLoad,
                    () -> user.scenes.replayWith(Map.of()),
                    user::reset);
            for (int i = 0; i < 120; i++) {
                operations.get(random.nextInt(operations.size())).run();
                TakeTree takes = user.now().takes();
                assertThat(takes.nodes())
                        .allMatch(node -> node.parent() == null
                                || takes.find(node.parent()).isPresent())
                        .filteredOn(node -> node.frames() != null)
                        .extracting(TakeNode::id)
                        .isSubsetOf(takes.roles().current(), takes.roles().ghost());
                if (i % 10 == 9) {
                    user.transport.pause();
                    user.playhead.seek(Long.MAX_VALUE);
                    List<Take> path = user.now().takes().pathTo(user.take().id());
                    TakePlayer replayed =
                            TakeReplayer.replay(path, user.now().scene().factory(), Map.of(), 0, Progress.NONE);
                    assertThat(path.get(0).origin().save())
                            .as("the path begins with a fresh take")
                            .isNull();
                    assertThat(SaveWriter.pretty(replayed.run().save()))
                            .isEqualTo(SaveWriter.pretty(SessionDriver.resultOf(user.saves.saveNow())));
                }
            }
        }
    }
}
