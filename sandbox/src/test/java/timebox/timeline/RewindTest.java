package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import timebox.api.Entity;
import timebox.api.LoadOrder;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.engine.Run;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.io.BadInputException;
import timebox.testing.Note;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.testing.Workshop;

/** A rewind is not a load, and works whatever the scene's save code does. */
class RewindTest {
    enum SaveCode {
        NONE,
        WRONG,
        THROWS_ON_SAVE,
        THROWS_ON_RESTORE
    }

    private static final class Timer extends State {
        private final SaveCode code;
        private final int period; // ticks
        private int ticks;

        Timer(SaveCode code, int period) {
            this.code = code;
            this.period = period;
        }

        @Override
        public void onUpdate(float seconds) {
            if (++ticks % period == 0) {
                stage().findBody("ball0").orElseThrow().setLinearVelocity(new Vec2(1, 5));
            }
        }

        @Override
        public String serializeState() {
            return switch (code) {
                case NONE -> "";
                case THROWS_ON_SAVE -> throw new AssertionError("not written yet");
                default -> Integer.toString(ticks);
            };
        }

        @Override
        public void onRestoreState(String data) {
            if (code == SaveCode.THROWS_ON_RESTORE) {
                throw new UnsupportedOperationException();
            }
            ticks = data.length();
        }
    }

    private static TestScene timed(SaveCode code, int period, int bodies) {
        return new TestScene(stage -> {
            stage.box("floor", 999, 1).at(0, -1).fixed().add();
            IntStream.range(0, bodies)
                    .forEach(i -> stage.circle("ball" + i, 0.5f).at(-2 * i, 0).add());
            StateMachine machine = stage.machine("Timer");
            machine.setSaveId("timer");
            machine.addState("Count", new Timer(code, period));
        });
    }

    private static void assertResumesExactly(TestScene scene, int recorded, int cursor, int end) {
        Run uninterrupted = scene.start();
        Runs.play(uninterrupted, end);
        TakePlayer player = Players.recording(scene, TestScene.FRESH);
        Players.play(player, recorded);
        player.stop();

        player.resume(cursor, Progress.NONE);
        Players.play(player, end - cursor);

        assertThat(player.run().hash()).isEqualTo(uninterrupted.hash());
        assertThat(player.run().inspection().machines()).noneMatch(Inspection.Machine::restored);
        player.stop();
        assertThat(player.peek(end - 1, Progress.NONE).tick()).isEqualTo(end - 1);
    }

    @ParameterizedTest
    @EnumSource
    void sceneWithBadSaveCodeResumesExactly(SaveCode code) {
        assertResumesExactly(timed(code, 70, 1), 300, 250, 500);
    }

    /** The scene is large enough for a keyframe to be used, and its unsaved timer shows only after the cursor. */
    @ParameterizedTest
    @EnumSource
    void falseClaimOfCompleteSavesIsFoundOutByTheRecordedFuture(SaveCode code) {
        assertResumesExactly(timed(code, 450, 100).declaringSavesComplete(), 500, 400, 520);
    }

    @Test
    void falseClaimOfCompleteSavesDoesNoHarmToAShortRunWithNoRecordedFuture() {
        assertResumesExactly(timed(SaveCode.NONE, 450, 1).declaringSavesComplete(), 300, 290, 500);
    }

    @Test
    void sceneThatIsNotDeterministicIsCalledSoAndCanStillBeScrubbed() {
        int[] shared = {0};
        TakePlayer player = Players.recording(
                new TestScene(stage -> {
                    Entity ball = stage.circle("ball", 1).add();
                    stage.onTick(() -> ball.moveTo(stage.tick() < 20 ? 0 : ++shared[0], 0));
                }),
                TestScene.FRESH);
        Players.play(player, 50);
        Recording recording = player.stop();

        assertThatThrownBy(() -> player.resume(30, Progress.NONE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(
                        "tick 21",
                        "the body \"ball\" is 30.000 m from its recorded place",
                        "not deterministic",
                        "timebox.jar audit test");
        assertThat(player.mode()).isEqualTo(TakePlayer.Mode.REPRODUCE);
        assertThat(recording.frame(30).picture().x(0)).isEqualTo(10);
    }

    @Test
    void savedClockTimeGivesANoticeButNoRefusal() {
        int[] clock = {0};
        TakePlayer player = Players.recording(
                new TestScene(stage -> new Note(stage, "began", "at " + ++clock[0])), TestScene.FRESH);
        Players.play(player, 10);
        player.stop();
        assertThat(player.resume(5, Progress.NONE)).contains("not deterministic");
    }

    @Test
    void resumeInMidDragLetsGoAndLeavesNoJoint() {
        TakePlayer player = Players.workshop();
        Recording first = player.stop();
        assertThat(first.frame(101).picture().overlay().drag()).isNotNull();

        player.resume(100, Progress.NONE);
        Players.play(player, 1);

        Overlay overlay = player.run().frame().picture().overlay();
        assertThat(overlay.drag()).isNull();
        assertThat(overlay.joints()).extracting(Overlay.Link::id).containsExactly("axle", "joint#1");
        assertThat(player.run().save().engine().keys()).isEmpty();
        Players.play(player, 99);
        assertThat(player.take().inputs()).allMatch(input -> input.tick() <= 100);
        assertThat(player.take().checksumAt(200)).isNotEqualTo(first.take().checksumAt(200));
    }

    @Test
    void saveOrResumeInMidDragFollowsTheRecordedPathWhenInputsAreReplayed() {
        TakePlayer player = Players.workshop();
        String end = Runs.text(player.run());
        Take take = player.stop().take();
        Run loaded = Runs.load(Workshop::new, Runs.text(player.peek(60, Progress.NONE)), LoadOrder.HOLDERS_FIRST);
        while (loaded.tick() < 200) {
            loaded.step(take.inputsAt(loaded.tick()));
        }
        player.resumeWithInputs(60, Progress.NONE);
        Players.play(player, 140);

        assertThat(Runs.text(loaded)).isEqualTo(end);
        assertThat(Runs.text(player.run())).isEqualTo(end);
    }

    @Test
    void resumeFromAKeyframeLooksLikeNoLoad() {
        TakePlayer player = Players.recording(Workshop::new, Workshop.ORIGIN);
        Players.play(player, 4000);
        Recording recording = player.stop();
        for (long tick = 3800; tick < 3990; tick += 10) {
            List<Long> replayed = new ArrayList<>();
            TakePlayer fresh = TakePlayer.open(Workshop::new, recording);
            Frame frame = fresh.peek(tick, (done, total) -> replayed.add(done)).frame();
            assertThat(replayed).hasSizeLessThan(150);
            assertThat(frame.inspection()).isEqualTo(recording.frame(tick).inspection());
            assertThat(frame.journal()).isEqualTo(recording.frame(tick).journal());
            assertThat(frame.picture().overlay())
                    .isEqualTo(recording.frame(tick).picture().overlay());
        }
    }

    @Test
    void cancelledResumeLeavesTheRecordingToScrubAndResume() {
        TakePlayer player = Players.workshop();
        Recording recording = player.stop();
        assertThatThrownBy(() -> player.resume(110, (done, total) -> {
                    if (done == 30) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);

        player.resume(110, Progress.NONE);
        assertThat(player.run().checksum()).isEqualTo(recording.take().checksumAt(110));
    }
}
