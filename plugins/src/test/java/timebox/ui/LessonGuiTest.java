package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JScrollBar;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.lesson.Block;
import timebox.lesson.Lesson;
import timebox.lesson.LessonSource;
import timebox.screen.VirtualScreen;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class LessonGuiTest {
    private static final String LESSON = """
            # One shout

            ## We save in mid-chase
            Watch <b>closely</b>.

            > Notes: Ask for a show of hands.

            ```timebox
            scene gardener
            press Steal apple
            play 20
            save
            ```

            ## Now we load
            Will he shout again?
            - [ ] Yes
            - [x] No
            ```timebox
            show inspector
            load
            play 5
            ```
            He is restored, not entered.
            """;

    @TempDir
    Path home;

    @Test
    void studentAnswersBreaksOffComesBackAndFindsTheirPlaceAgain() throws IOException {
        Path file = Files.writeString(home.resolve("shout.md"), LESSON);
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.awaitText("slide-title", "We save in mid-chase");
            assertThat(user.shownText("slide-text")).isEqualTo("Watch <b>closely</b>.");
            user.await("the slide's end", () -> user.frame() == 20);
            user.key(KeyEvent.VK_F3);
            assertThat(user.shownText("notes")).contains("show of hands", "Next: Now we load");
            user.key(KeyEvent.VK_F3);

            user.click("lesson-next");
            user.click("choice-A");
            user.awaitText("verdict", "Not A. It is B: No");
            user.awaitText("Gardener.hasBeenRestored", "true");
            user.await("the slide's end", () -> user.frame() == 25);

            user.click("lesson-break");
            user.find("press-Steal apple", JButton.class);
            user.play(5);
            user.click("lesson-break");
            user.await("the same picture", () -> user.frame() == 25 && !user.isShowing("controls"));
        }
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.awaitText("verdict", "Not A");
            user.awaitText("lesson-end", "0 of 1");
            user.click("lesson-close");
            user.find("controls", Component.class);
            assertThat(user.isShowing("lesson")).isFalse();
        }
    }

    @Test
    void lectureIsGivenWithPageDownAndTheAnswerKeysAlone() {
        Lesson lecture = LessonSource.of("lecture").read(notice -> {});
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.choose("lessons", "lesson-lecture");
            user.awaitText("slides", "1 / ");
            user.present(new Dimension(1024, 768));
            Deque<Block.Question> questions = new ArrayDeque<>(lecture.questions());
            Set<String> seen = new HashSet<>();

            while (!user.isShowing("lesson-end")) {
                String slide = user.text("slides");
                seen.add(slide);
                assertFitsTheHall(user, slide);
                if (user.isShowing("choice-A")) {
                    user.key(KeyEvent.VK_A + questions.remove().answer());
                    user.await("the question to close", () -> !user.isShowing("choice-A"));
                } else {
                    user.key(KeyEvent.VK_PAGE_DOWN);
                }
            }

            seen.add(user.text("slides"));
            assertThat(seen).hasSameSizeAs(lecture.slides());
            int asked = lecture.questions().size();
            assertThat(user.text("lesson-end")).endsWith("Right answers: " + asked + " of " + asked + ".");
        }
    }

    private static void assertFitsTheHall(WindowDriver user, String slide) {
        execute(() -> {
            user.window().target().validate();
            assertThat(user.text("message")).as(slide).doesNotContain("Error");
            assertThat(WindowDriver.descendants(user.find("hall-text", Component.class)))
                    .as("a scroll bar on slide " + slide)
                    .noneMatch(part -> part instanceof JScrollBar && part.isShowing());
        });
    }

    @Test
    void fileMenuWritesALessonAndARunAsWebPages() throws IOException {
        Path file = Files.writeString(home.resolve("shout.md"), LESSON);
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.menu("export-lesson");
            user.chooseFile(home.resolve("handout"));
            user.awaitText("message", "handout.html");
            user.menu("export-html");
            user.answer("Export…");
            user.chooseFile(home.resolve("run"));
            user.awaitText("message", "run.html");
        }
        assertThat(home.resolve("handout.html")).content().contains("Will he shout again?");
        assertThat(home.resolve("run.html")).content().contains("<title>The gardener");
    }
}
