package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.api.Pitfall;

/** What the session says of two takes at one cursor. */
class TwoTakesTest {
    @TempDir
    Path home;

    @Test
    void saysThatTakesAreTheSameUntilAnInputPartsThemAndThenHowFar() throws IOException {
        Path scene = SceneFiles.write(home, "Kick", """
                stage.world().getGravity().setZero();
                Entity ball = stage.circle("ball", 1).add();
                stage.button("Kick", () -> ball.moveTo(3, 4));""");
        try (SessionDriver user = new SessionDriver(home, scene)) {
            user.recordFor(40);
            user.playhead.seek(10);
            user.recordings.resume();
            user.play(10);
            user.transport.pause();
            assertThat(two(user).summary()).isEqualTo("The same bit for bit, frames 0 to 20");
            assertThat(two(user).current().text()).isEqualTo("Take 2, resumed");
            assertThat(two(user).second().text()).isEqualTo("Take 1");

            user.press("Kick");
            assertThat(two(user).summary()).isEqualTo("5.00 m apart · first differ at frame 21");
            user.recordFor(30);
            assertThat(two(user).summary()).isEqualTo("Take 1 ends at frame 40 · first differ at frame 21");
            assertThat(two(user).atThisTick()).isFalse();
            user.takes.removeGhost();
            assertThat(user.session.comparison().now()).isEmpty();
        }
    }

    @Test
    void takesThatDifferOnlyInTheirDataAreNotCalledTheSame() throws IOException {
        Path scene = SceneFiles.write(home, "Count", """
                int[] count = {0};
                stage.watch("count", () -> count[0]);
                stage.button("Add", () -> count[0]++);""");
        try (SessionDriver user = new SessionDriver(home, scene)) {
            user.recordFor(20);
            user.playhead.seek(10);
            user.recordings.resume();
            user.transport.pause();
            user.press("Add");
            assertThat(two(user).summary()).isEqualTo("They move alike, but their data first differs at frame 11");
        }
    }

    @Test
    void ghostThatStillHoldsTheLostKeyIsNamedAsAnotherTake() {
        try (SessionDriver user = new SessionDriver(home, "pitfall-lost-item")) {
            user.playDemo(Pitfall.DEMO);
            while (user.take().load() == null) {
                user.transport.nextEvent();
                playToAPause(user);
            }
            assertThat(two(user).current().name()).isEqualTo("Take 2, loaded");
            assertThat(two(user).second().name()).isEqualTo("Take 1");
            long load = user.take().forkTick();
            assertThat(two(user).summary()).endsWith("1 object in only one · first differ at frame " + load);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"reward-twice", "deaf-state", "lost-item", "hidden-pickup", "default-state", "own-random"})
    void everyPitfallsLoadIsToldFromItsFix(String pitfall) {
        try (SessionDriver user = new SessionDriver(home, "pitfall-" + pitfall)) {
            user.playDemo(Pitfall.DEMO);
            user.scenes.replayWith(Map.of(Pitfall.OPTION, "false"));
            while (user.now().narration().isPresent()) {
                playToAPause(user);
                user.transport.playOrPause();
            }
            assertThat(two(user).summary()).contains("first differ at frame");
        }
    }

    @Test
    void exactLoadIsTheSameAsTheRunThatItInterrupted() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordings.record();
            user.press("Steal apple");
            user.play(1);
            user.saves.quickSave();
            user.play(40);
            user.saves.quickLoad();
            user.play(30);
            user.transport.pause();
            assertThat(two(user).summary()).isEqualTo("The same bit for bit, frames 0 to 31");
        }
    }

    /** The last number is past the demo's end, where the run has been handed to the user. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void fixedCodeMakesItsOwnSaveWheneverTheSwitchIsPressed(int pausesBefore) {
        try (SessionDriver user = new SessionDriver(home, "pitfall-forgotten-timer")) {
            user.playDemo(Pitfall.DEMO);
            user.play(5);
            for (int pause = 0; pause < pausesBefore; pause++) {
                playToAPause(user);
                user.transport.playOrPause();
                user.time.advance(Duration.ofMillis(100));
            }
            user.scenes.replayWith(Map.of(Pitfall.OPTION, "false"));
            while (user.now().narration().isPresent()) {
                assertThat(two(user).sideBySide()).isTrue();
                playToAPause(user);
                user.transport.playOrPause();
            }
            user.time.advance(Duration.ofMillis(100));

            assertThat(user.messages.showing().map(Message::kind)).isNotEqualTo(Optional.of(Message.Kind.ERROR));
            assertThat(user.take().take().origin().save().options()).containsEntry(Pitfall.OPTION, "false");
            assertThat(two(user).current().text()).startsWith("✓ Fixed");
            assertThat(two(user).second().text()).startsWith("✗ Broken").endsWith("loaded");
            assertThat(two(user).sideBySide()).isTrue();
            assertThat(two(user).atThisTick()).isTrue();
            assertThat(two(user).summary()).contains("first differ at frame");
        }
    }

    private static void playToAPause(SessionDriver user) {
        for (int ticks = 0;
                ticks < 600 && user.now().narration().isPresent() && user.now().isRunning();
                ticks++) {
            user.play(1);
        }
    }

    private static TakeComparison.Result two(SessionDriver user) {
        return user.session.comparison().now().orElseThrow();
    }
}
