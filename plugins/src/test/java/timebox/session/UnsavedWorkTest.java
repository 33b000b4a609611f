package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.session.Questions.Choice;
import timebox.session.Questions.Role;
import timebox.session.SessionDriver.Asked;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.history.TakeId;

/** When the user is asked about a recording or an edit, and what each answer does. */
class UnsavedWorkTest {
    @TempDir
    Path home;

    private SessionDriver user;

    @BeforeEach
    void open() {
        user = new SessionDriver(home, "gardener");
    }

    @AfterEach
    void close() {
        user.close();
    }

    @Test
    void cancelKeepsTheRecordingAndDiscardGoesOn() {
        user.recordFor(5);
        user.reset();
        assertThat(user.asked).containsExactly(new Asked(Role.CURRENT, 5));
        assertThat(user.now().isScrubbing()).isTrue();
        user.answers(Choice.DISCARD);
        user.reset();
        assertThat(user.now().recording()).isEmpty();
    }

    @Test
    void recordingUnderWayIsSavedUpToItsVeryLastTick() {
        user.recordings.record();
        user.play(17);
        user.answers(Choice.SAVE);
        user.time.atOnce(user::reset);
        assertThat(RecordingReader.read(user.recordingFile, Progress.NONE).lastTick())
                .isEqualTo(17);
        assertThat(user.tick()).isZero();
    }

    @Test
    void recordingThatIsInAFileIsNotAskedAboutUntilItChanges() {
        user.recordFor(5);
        user.session.recordingFiles().saveCurrent();
        assertThat(user.take().unsaved()).isFalse();
        user.recordings.addBookmark(new Recording.Bookmark("early", 1));
        user.reset();
        assertThat(user.asked).hasSize(1);
        user.session.recordingFiles().saveCurrent();
        user.reset();
        assertThat(user.asked).hasSize(1);
    }

    @Test
    void recordingThatHasOnlyJustBegunIsAskedAboutAndPlaysOnAfterCancel() {
        user.recordings.record();
        user.play(1);
        user.open("galton");
        assertThat(user.asked).extracting(Asked::role).containsExactly(Role.CURRENT);
        assertThat(user.now().scene().id()).isEqualTo("gardener");
        assertThat(user.now().isRunning()).isTrue();
    }

    @Test
    void recordingThatGoesOnAcrossALoadIsNotLostByTheNext() {
        user.saves.quickSave();
        user.recordings.record();
        user.play(1);
        user.saves.quickLoad();
        assertThat(user.message()).startsWith("Loaded");
        assertThat(user.asked).isEmpty();
        user.saves.quickLoad();
        assertThat(user.asked).containsExactly(new Asked(Role.GHOST, 1));
        assertThat(user.now().isRunning()).isTrue();
    }

    @Test
    void loadsInAPauseKeepTheGhostAndOnlyThatIsAskedAbout() {
        user.recordings.record();
        user.play(5);
        user.transport.pause();
        user.saves.walkThroughLoad();
        user.transport.closeCaption();
        user.saves.walkThroughLastLoad();
        assertThat(user.now().walk()).isPresent();
        user.answers(Choice.DISCARD);
        user.reset();
        assertThat(user.asked).containsExactly(new Asked(Role.GHOST, 5));
        assertThat(user.now().recording()).isEmpty();
    }

    @Test
    void lookingBackAtADemoDoesNotMakeItsRecordingTheUsers() {
        user.playDemo("mid-chase");
        user.play(5);
        user.transport.previousEvent();
        assertThat(user.now().isScrubbing()).isTrue();
        user.reset();
        assertThat(user.asked).isEmpty();
        assertThat(user.now().recording()).isEmpty();
    }

    @Test
    void futureThatAResumeLeftIsAskedAboutOnlyIfItHasABookmark() {
        user.recordFor(30);
        user.playhead.seek(10);
        user.recordings.resume();
        user.recordings.removeGhost();
        assertThat(user.now().ghost()).isEmpty();

        user.play(10);
        user.recordings.stop();
        user.recordings.addBookmark(new Recording.Bookmark("late", 15));
        user.playhead.seek(12);
        user.recordings.resume();
        user.recordings.removeGhost();
        assertThat(user.asked).containsExactly(new Asked(Role.GHOST, 20));
        assertThat(user.now().ghost()).isPresent();
    }

    @Test
    void userCanStopTheQuestions() {
        user.answer = new Questions.Answer(Choice.DISCARD, true);
        for (int i = 0; i < 2; i++) {
            user.recordFor(5);
            user.reset();
        }
        assertThat(user.asked).hasSize(1);
        assertThat(user.now().recording()).isEmpty();
    }

    @Test
    void editIsDroppedOnlyIfTheUserAgrees() {
        List<String> dropped = new ArrayList<>();
        user.saves.protectEdit(() -> true, () -> dropped.add("the edit"));
        user.open("galton");
        assertThat(user.now().scene().id()).isEqualTo("gardener");
        assertThat(dropped).isEmpty();
        user.discardsEdits = true;
        user.open("galton");
        assertThat(user.now().scene().id()).isEqualTo("galton");
        assertThat(dropped).hasSize(1);
    }

    @Test
    void labSetsAnUnsavedRecordingAsideWithoutAQuestion() {
        SaveLabs labs = user.session.saveLabs();
        user.recordFor(5);
        TakeId own = user.take().id();
        labs.run();
        labs.play(labs.experiment().orElseThrow().outcomes().get(2));
        user.recordings.returnToSetAside();
        assertThat(user.take().id()).isEqualTo(own);
        assertThat(user.tick()).isEqualTo(5);
        labs.run();
        assertThat(user.asked).isEmpty();

        user.answers(Choice.SAVE);
        user.reset();
        assertThat(user.asked).containsExactly(new Asked(Role.SET_ASIDE, 5));
        assertThat(RecordingReader.read(user.recordingFile, Progress.NONE).lastTick())
                .isEqualTo(5);
        assertThat(user.now().recording()).isEmpty();
    }
}
