package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.timeline.Recording;
import timebox.timeline.history.Fork;
import timebox.timeline.history.TakeId;

/** What happens when the open scene's file changes. */
class HotReloadTest {
    private static final String KICK =
            "Entity ball = stage.circle(\"ball\", 1).add(); stage.button(\"Kick\", () -> ball.moveTo(%s, 0));";

    @TempDir
    Path home;

    @Test
    void newCodeGetsTheSameInputsAndAFailedCompileKeepsTheRun() throws IOException {
        try (SessionDriver user = kicked()) {
            TakeId before = user.take().id();
            user.time.fileChanged(kickTo("oops"));
            assertThat(user.message()).contains("Kick.java", "7", "oops");
            assertThat(user.take().id()).isEqualTo(before);

            user.time.fileChanged(kickTo(8));
            assertThat(user.playhead.picture().x(0)).isEqualTo(8);
            assertThat(user.tick()).isEqualTo(1);
            assertThat(user.playhead.ghost().orElseThrow().x(0)).isEqualTo(3);
        }
    }

    @Test
    void reloadKeepsTheBookmarksAndTheGhostStillReplaysWithItsOwnCode() throws IOException {
        try (SessionDriver user = kicked()) {
            user.recordings.rewind();
            user.recordings.addBookmark(new Recording.Bookmark("kicked", 1));
            user.time.fileChanged(kickTo(8));
            assertThat(user.take().fork()).isEqualTo(new Fork.Replayed());
            assertThat(user.shownSave).contains("\"position\": [8.0,");
            assertThat(user.recordings.bookmarks()).containsExactly(new Recording.Bookmark("kicked", 1));

            user.takes.swapWithGhost();
            assertThat(user.shownSave).contains("\"position\": [3.0,");
            assertThat(user.saveStatuses).last().isEqualTo("Save, frame 1");
        }
    }

    @Test
    void changesDuringACompilationGiveOneReplay() throws IOException {
        try (SessionDriver user = kicked()) {
            List<String> messages = new ArrayList<>();
            user.messages.onMessage(message -> messages.add(message.text()));
            for (int x = 4; x <= 6; x++) {
                Path file = kickTo(x);
                user.time.atOnce(() -> List.of(file, file, file).forEach(user.time::fileChanged));
            }
            assertThat(messages)
                    .filteredOn(text -> text.contains("has replayed"))
                    .hasSize(3);
            assertThat(user.now().takes().nodes()).hasSize(4);
        }
    }

    @Test
    void sceneEditedWhileAnotherWasOpenOpensWithItsNewCodeOrElseItsLastGoodCode() throws IOException {
        try (SessionDriver user = kicked()) {
            user.open("gardener");
            user.time.fileChanged(SceneFiles.write(home, "Kick", "stage.button(\"New\", () -> {});"));
            assertThat(user.now().scene().id()).isEqualTo("gardener");
            user.open("kick");
            assertThat(user.playhead.inspection().buttons()).containsExactly("New");

            user.open("gardener");
            kickTo("oops");
            user.open("kick");
            assertThat(user.playhead.inspection().buttons()).containsExactly("New");
            assertThat(user.message()).contains("oops");
        }
    }

    private SessionDriver kicked() throws IOException {
        SessionDriver user = new SessionDriver(home, kickTo(3));
        user.transport.pause();
        user.press("Kick");
        return user;
    }

    private Path kickTo(Object x) throws IOException {
        return SceneFiles.write(home, "Kick", KICK.formatted(x));
    }
}
