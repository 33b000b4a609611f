package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.cli.Cli;
import timebox.timeline.Progress;
import timebox.timeline.format.KeptRecordings;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Recorded takes and settings go to disk as they change, so the user is asked only if that fails. */
class KeptTakesTest {
    private static final Duration A_FEW_SECONDS = Duration.ofSeconds(3);

    @TempDir
    Path home;

    private List<Path> kept() {
        return KeptRecordings.in(home).list().stream()
                .map(KeptRecordings.Kept::file)
                .toList();
    }

    private static TakeTree read(Path file) {
        return RecordingReader.readTree(file, Progress.NONE);
    }

    private static String firstLineOf(Object... command) {
        return Cli.run(command).out().lines().findFirst().orElseThrow();
    }

    @Test
    void killedSessionLeavesItsRecordingAndSettingsShortOfAFewSeconds() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordings.record();
            user.play(400);

            assertThat(RecordingReader.read(kept().get(0), Progress.NONE).lastTick())
                    .isBetween(400L - 180, 400L);
            assertThat(new Preferences(home.resolve("window.properties")).text("scene", ""))
                    .isEqualTo("gardener");
            user.transport.pause();
            user.time.advance(A_FEW_SECONDS);
            assertThat(RecordingReader.read(kept().get(0), Progress.NONE).lastTick())
                    .isEqualTo(400);
        }
    }

    @Test
    void changeOfSceneAsksNothingAndRunOpensTheKeptFileAtItsNewestTake() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordFor(100);
            TakeNode first = user.take();
            user.playhead.seek(40);
            user.recordings.resume();
            user.press("Steal apple");
            user.play(30);
            user.recordings.stop();
            user.takes.rename(user.take().id(), "The theft");
            user.takes.show(first.id());
            user.open("galton");

            assertThat(user.askedAboutTakes).isEmpty();
            assertThat(user.now().scene().id()).isEqualTo("galton");
            assertThat(kept()).hasSize(1);
            assertThat(read(kept().get(0)).shown()).extracting(TakeNode::name).containsExactly("Take 1", "The theft");
            assertThat(firstLineOf("run", kept().get(0), "--ticks", 0))
                    .contains("tick 70", "hash")
                    .isEqualTo(firstLineOf("run", "gardener", "--press", "40:Steal apple", "--ticks", 70));
        }
    }

    @Test
    void nothingGoesToDiskWithoutRecord() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.play(200);
            user.saves.quickSave();
            user.saves.quickLoad();
            user.play(200);
            user.open("galton");
        }
        assertThat(home.resolve("recordings")).doesNotExist();
    }

    @Test
    void keptFileOpensWithEveryTakeAndIsCopiedOnlyOnceItChanges() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordings.record();
            user.play(50);
            user.saves.quickSave();
            user.play(50);
            user.saves.quickLoad();
            user.play(20);
        }
        try (SessionDriver user = new SessionDriver(home, kept().get(0))) {
            assertThat(user.now().takes().shown())
                    .extracting(TakeNode::label)
                    .containsExactly("Take 1", "Take 2, loaded");
            assertThat(user.now().takes().marks()).hasSize(1);
            user.takes.show(user.now().takes().shown().get(0).id(), 80);
            user.time.advance(A_FEW_SECONDS);
            assertThat(kept()).hasSize(1);

            user.recordings.resume();
            user.play(20);
        }
        assertThat(kept()).extracting(file -> read(file).shown().size()).containsExactlyInAnyOrder(3, 2);
    }

    @Test
    void deletingTheOnlyTakeDeletesItsFile() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordFor(200);
            assertThat(kept()).hasSize(1);
            user.takes.delete(user.take().id());
        }
        assertThat(kept()).isEmpty();
    }

    @Test
    void userIsAskedOnlyWhenTakesThatCouldNotBeKeptAreAboutToGo() throws IOException {
        Files.writeString(home.resolve("recordings"), "in the way");
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordFor(100);
            assertThat(user.message()).contains("not being kept", "recordings");
            user.reset();
            assertThat(user.askedAboutTakes).isEmpty();

            user.open("galton");
            assertThat(user.askedAboutTakes).hasSize(1);
            assertThat(user.now().scene().id()).isEqualTo("gardener");

            user.aboutTakes = Questions.Choice.SAVE;
            user.open("galton");
            assertThat(user.now().scene().id()).isEqualTo("galton");
            assertThat(RecordingReader.read(user.recordingFile, Progress.NONE).lastTick())
                    .isEqualTo(100);

            user.recordFor(10);
            user.session.recordingFiles().saveTakes();
            user.open("falling");
            assertThat(user.askedAboutTakes).hasSize(2);

            user.recordFor(10);
            user.aboutTakes = Questions.Choice.DISCARD;
            SessionDriver.resultOf(user.scenes.confirmClosing());
            assertThat(user.askedAboutTakes).hasSize(3);
        }
    }

    @Test
    void twoWindowsKeepEachOthersTakesAndSettings() {
        try (SessionDriver one = new SessionDriver(home, "gardener");
                SessionDriver other = new SessionDriver(home, "gardener")) {
            one.recordFor(100);
            other.recordFor(130);
        }
        assertThat(kept())
                .extracting(file -> RecordingReader.read(file, Progress.NONE).lastTick())
                .containsExactlyInAnyOrder(100L, 130L);

        Path file = home.resolve("window.properties");
        Preferences one = new Preferences(file);
        Preferences other = new Preferences(file);
        one.put("dark", true);
        one.addRecentFile(home.resolve("a.json"));
        one.store();
        other.addRecentFile(home.resolve("b.json"));
        other.store();
        assertThat(new Preferences(file).flag("dark")).isTrue();
        assertThat(new Preferences(file).recentFiles()).containsExactly(home.resolve("b.json"), home.resolve("a.json"));
    }

    @Test
    void chunkThatIsRefusedWhileScrubbingGivesAMessageAndLeavesTheRest() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordFor(150);
            Arrays.fill(user.take().frames().chunks().get(1).packed().story(), (byte) 0);
            user.playhead.seek(10);
            user.playhead.seek(80);

            assertThat(user.message()).contains("Ticks 72 to 143 of the recording cannot be shown");
            assertThat(user.playhead.frame().tick()).isEqualTo(10);
        }
    }
}
