package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.timeline.history.Fork;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;

class RewindKeyTest {
    @TempDir
    Path home;

    @Test
    void goesBackWithoutRecordAndPlaysOnAsANewTake() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.play(60);
            user.press("Steal apple");
            user.play(20);
            TakeId first = user.take().id();
            holdFor(user, Duration.ofMillis(500));

            assertThat(user.tick()).isBetween(30L, 40L);
            assertThat(user.machine().current()).isEqualTo("Idle");
            assertThat(user.now().isRunning()).isTrue();
            assertThat(user.take().parent()).isEqualTo(first);
            assertThat(user.now().takes().nodes()).noneMatch(TakeNode::recorded);
            user.takes.show(first, 80);
            assertThat(user.machine().current()).isEqualTo("Chase");
        }
    }

    @Test
    void holdsOnlyHalfAMinuteWithoutRecord() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.play(2400);
            holdFor(user, Duration.ofSeconds(40));
            assertThat(user.tick()).isBetween(500L, 600L);
            assertThat(user.now().isRunning()).isTrue();
        }
    }

    @Test
    void goesBackThroughALoadAndKeepsRecording() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordings.record();
            user.play(30);
            TakeId first = user.take().id();
            user.saves.quickSave();
            user.saves.quickLoad();
            user.play(10);
            holdFor(user, Duration.ofSeconds(1));
            assertThat(user.take())
                    .extracting(TakeNode::parent, TakeNode::fork)
                    .containsExactly(first, new Fork.Resumed(0));
            assertThat(user.now().isRecording()).isTrue();
        }
    }

    @Test
    void openingAnotherSceneWhileItIsHeldEndsTheRewind() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.play(30);
            user.session.rewindKey().press();
            user.open("pickups");
            user.session.rewindKey().release();
            assertThat(user.session.rewindKey().isInUse()).isFalse();
            assertThat(user.now().takes().nodes()).hasSize(1);
        }
    }

    private static void holdFor(SessionDriver user, Duration time) {
        RewindKey key = user.session.rewindKey();
        key.press();
        user.time.advance(time);
        key.press(); // The keyboard repeats it.
        assertThat(key.isRewinding()).isTrue();
        key.release();
    }
}
