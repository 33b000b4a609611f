package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.engine.Input;

/** How the session goes from state to state, and how time passes in each. */
class SessionStateTest {
    private static final String BOOM =
            "stage.circle(\"ball\", 1).add(); stage.button(\"Boom\", () -> { throw new IllegalStateException(\"bang\"); });";
    private static final StackTraceElement LOOP = new StackTraceElement("Loop", "build", "Loop.java", 7);

    @TempDir
    Path home;

    @Test
    void sceneRunsAtSixtyTicksASecondTimesTheSpeedAndNotWhilePaused() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.play(1);
            user.time.advance(Duration.ofSeconds(1));
            assertThat(user.tick()).isEqualTo(61);
            user.transport.setSpeed(0.5);
            user.play(1);
            user.time.advance(Duration.ofSeconds(1));
            assertThat(user.tick()).isEqualTo(92);

            user.transport.playOrPause();
            user.time.advance(Duration.ofSeconds(1));
            assertThat(user.now().state()).isEqualTo(new SessionState.Live(true, 0, null));
            user.transport.step(1);
            assertThat(user.tick()).isEqualTo(93);
        }
    }

    @Test
    void fileThatCannotBeOpenedLeavesTheSessionEmptyAndItsFixOpens() throws IOException {
        Path file = SceneFiles.write(home, "Late", "oops");
        try (SessionDriver user = new SessionDriver(home, file)) {
            assertThat(user.now().state()).isEqualTo(new SessionState.Empty());
            assertThat(user.message()).contains("Late.java");
            user.time.fileChanged(SceneFiles.write(home, "Late", ""));
            assertThat(user.now().isRunning()).isTrue();
        }
    }

    @Test
    void playToTheNextEventPausesThere() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.transport.nextEvent();
            user.play(20);
            user.transport.send(new Input.Press("Steal apple"));
            user.playUntilPaused();
            assertThat(user.tick()).isEqualTo(21);
        }
    }

    @Test
    void sceneThatThrowsWithNoRecordingHasFailedUntilItIsReset() throws IOException {
        try (SessionDriver user = new SessionDriver(home, SceneFiles.write(home, "Boom", BOOM))) {
            user.press("Boom");
            user.play(1);
            assertThat(user.now().state()).isEqualTo(new SessionState.Failed());
            assertThat(user.now().canSave()).isFalse();
            user.reset();
            assertThat(user.now().isRunning()).isTrue();
        }
    }

    @Test
    void sceneThatThrowsStopsAndItsRecordingCanBeScrubbedAndResumed() throws IOException {
        try (SessionDriver user = new SessionDriver(home, SceneFiles.write(home, "Boom", BOOM))) {
            user.recordings.record();
            user.play(10);
            user.press("Boom");
            user.play(1);
            assertThat(user.message()).contains("IllegalStateException: bang (Boom.java:7)");
            assertThat(user.now().state()).isEqualTo(new SessionState.Scrubbing());
            assertThat(user.tick()).isEqualTo(10);

            user.playhead.seek(0);
            assertThat(user.tick()).isZero();
            user.recordings.resume();
            user.play(15);
            assertThat(user.tick()).isEqualTo(15);
        }
    }

    @Test
    void walkGoesOnAtReadingSpeedAndPlayingEndsIt() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.saves.walkThroughLoad();
            assertThat(user.now().state()).isInstanceOf(SessionState.InsideLoad.class);
            assertThat(user.saveStatuses).last().isEqualTo("Save being loaded");
            user.playhead.walk().togglePlaying();
            user.time.advance(Duration.ofSeconds(6));
            assertThat(user.playhead.walk().step()).isEqualTo(2);
            user.time.advance(Duration.ofMinutes(5));
            assertThat(user.playhead.walk().isAtEnd()).isTrue();
            assertThat(user.playhead.walk().isPlaying()).isFalse();
            assertThat(user.tick()).isZero();

            user.transport.nextEvent();
            assertThat(user.now().isRunning()).isTrue();
            assertThat(user.playhead.entry()).isEmpty();
        }
    }

    @Test
    void demoWaitsAtItsCaptionsAndIsOverOnceTheUserPlaysOnAfterItsLastStep() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.playDemo("mid-chase");
            List<String> captions = new ArrayList<>();
            for (int seconds = 0; seconds < 30; seconds++) {
                user.time.advance(Duration.ofSeconds(1));
                if (!user.now().isRunning()) {
                    captions.add(user.now().narration().orElseThrow().caption());
                    user.transport.nextEvent();
                }
            }
            assertThat(captions).hasSizeGreaterThan(1).doesNotHaveDuplicates();
            assertThat(user.machine().restored()).isTrue();
            user.transport.pause();
            user.transport.playOrPause();
            assertThat(user.now().state()).isEqualTo(new SessionState.Live(false, 0, null));
        }
    }

    @Test
    void recordingPlaysBackwardsInRealTimeAndStopsAtItsStart() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordFor(60);
            user.playhead.togglePlay(-1);
            user.time.advance(Duration.ofMillis(510));
            assertThat(user.tick()).isEqualTo(30);
            user.time.advance(Duration.ofSeconds(1));
            assertThat(user.tick()).isZero();
            assertThat(user.playhead.isMoving()).isFalse();
        }
    }

    @Test
    void selectionLastsThroughALoadButNotAChangeOfScene() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            Selection selection = user.session.selection();
            selection.select("fox");
            user.saves.quickSave();
            user.saves.quickLoad();
            assertThat(selection.highlightedPath()).containsExactly("bodies", "fox");
            user.open("galton");
            assertThat(selection.body()).isEmpty();
        }
    }

    @Test
    void infoGoesAfterFiveSecondsAndAnErrorStays() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.transport.pause();
            user.saves.quickLoad();
            user.time.advance(Duration.ofMinutes(1));
            assertThat(user.message()).contains("no quick save yet");
            user.saves.quickSave();
            user.time.advance(Duration.ofSeconds(4));
            assertThat(user.message()).contains("is saved");
            user.time.advance(Duration.ofSeconds(2));
            assertThat(user.message()).isEmpty();
        }
    }

    @Test
    void stuckSceneIsReportedAndStoppingItKeepsItsRecordingAndTheSpeed() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.transport.setSpeed(2);
            user.recordings.record();
            user.play(20);
            user.time.hangSceneAt(LOOP);
            user.session.audits().audit();
            user.time.advance(Duration.ofSeconds(2));
            assertThat(user.session.queue().stuckAt()).isEmpty();
            assertThat(user.session.tasks().slowTask().orElseThrow().title()).startsWith("Auditing");
            user.time.advance(Duration.ofSeconds(2));
            assertThat(user.session.queue().stuckAt()).contains(LOOP);

            user.session.queue().stopStuckScene();
            assertThat(user.now().isScrubbing()).isTrue();
            assertThat(user.saveStatuses).last().isEqualTo("Save, frame 20");
            assertThat(user.session.audits().canAudit()).isTrue();
            assertThat(user.session.tasks().slowTask()).isEmpty();
            user.recordings.resume();
            user.play(1);
            user.time.advance(Duration.ofSeconds(1));
            assertThat(user.tick()).isEqualTo(141);
        }
    }

    @Test
    void anotherSceneOpensThoughTheLastIsStuck() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.time.hangSceneAt(LOOP);
            user.open("galton");
            user.time.advance(Duration.ofSeconds(4));
            assertThat(user.now().scene().id()).isEqualTo("galton");
            assertThat(user.now().isRunning()).isTrue();
            assertThat(user.session.queue().stuckAt()).isEmpty();
        }
    }
}
