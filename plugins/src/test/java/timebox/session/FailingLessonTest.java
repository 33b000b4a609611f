package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.session.LessonView.Status;

/** A scene that throws or hangs must not stop a lecture: the slide says why, and Next goes on. */
class FailingLessonTest {
    private static final StackTraceElement LOOP = new StackTraceElement("Faulty", "build", "Faulty.java", 7);

    private static final String LESSON = """
            # Faults
            Welcome.
            ## It fails
            ```timebox
            scene faulty
            play 20
            save
            load
            play 20
            ```
            ## The same run
            ```timebox
            play 5
            rewind 10
            ```
            ## Another scene
            ```timebox
            scene gardener
            play 5
            ```
            """;

    @TempDir
    Path home;

    private SessionDriver user;
    private Lessons lessons;

    @AfterEach
    void close() {
        user.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Integer.parseInt(\"boom\");",
                "stage.onTick(() -> { if (stage.tick() == 10) throw new AssertionError(\"boom\"); });",
                "stage.saves().register(\"n\", Integer.class, () -> 1, n -> Integer.parseInt(\"boom\"));"
            })
    void sceneThatThrowsIsNamedOnEachOfItsSlidesAndOnNoOther(String build) throws IOException {
        open(build);
        lessons.next();
        user.time.advance(Duration.ofSeconds(2));
        assertRestsOn(1, "boom");
        assertThat(user.message()).startsWith("faults.md, line ").contains("Faulty.java");

        lessons.next();
        assertRestsOn(2, "boom");
        assertGoesOnToTheLastSlide();

        lessons.back();
        assertRestsOn(2, "boom");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nextLeavesASceneThatIsStuckInsteadOfPlayingItAgain(boolean stopsItFirst) throws IOException {
        open("");
        lessons.goTo(2);
        user.play(2);
        user.time.hangSceneAt(LOOP);
        user.time.advance(Duration.ofSeconds(4));
        if (stopsItFirst) {
            user.session.queue().stopStuckScene();
        }
        assertThat(view().status()).isEqualTo(Status.RESTING);
        assertGoesOnToTheLastSlide();
    }

    @Test
    void nextComesBackToTheSlideIfItWasTheUsersOwnPlayThatGotStuck() throws IOException {
        open("");
        lessons.next();
        lessons.breakOff();
        user.time.hangSceneAt(LOOP);
        user.time.advance(Duration.ofSeconds(4));

        lessons.next();
        assertThat(view().index()).isEqualTo(1);
        assertThat(view().status()).isEqualTo(Status.RESTING);
        assertThat(user.tick()).isEqualTo(40);
    }

    private void open(String build) throws IOException {
        user = new SessionDriver(home, "gardener");
        user.catalog.add(SceneFiles.write(home, "Faulty", build));
        lessons = user.session.lessons();
        lessons.open(Files.writeString(home.resolve("faults.md"), LESSON).toString());
    }

    private void assertRestsOn(int slide, String problem) {
        assertThat(view().index()).isEqualTo(slide);
        assertThat(view().status()).isEqualTo(Status.RESTING);
        assertThat(view().problem()).contains(problem);
    }

    private void assertGoesOnToTheLastSlide() {
        lessons.next();
        user.time.advance(Duration.ofSeconds(1));
        assertThat(view().index()).isEqualTo(3);
        assertThat(view().status()).isEqualTo(Status.RESTING);
        assertThat(view().problem()).isEmpty();
        assertThat(user.now().scene().id()).isEqualTo("gardener");
        assertThat(user.tick()).isEqualTo(5);
    }

    private LessonView view() {
        return lessons.view().orElseThrow();
    }
}
