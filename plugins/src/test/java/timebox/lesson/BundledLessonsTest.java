package timebox.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.cli.Cli;

/** Every lesson in the jar plays to its end, and fits a slide. */
class BundledLessonsTest {
    static List<Course.Entry> lessons() {
        return Course.entries();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void playsToItsEndWithNoNotice(Course.Entry entry) {
        Cli check = Cli.run("lesson", entry.name(), "--check");

        assertThat(check.err()).isEmpty();
        assertThat(check.exit()).isZero();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void hasTheListedTitleAndSlidesShortEnoughForAHall(Course.Entry entry) {
        Lesson lesson = Course.read(entry.name());

        assertThat(lesson.title()).isEqualTo(entry.title());
        assertThat(lesson.questions()).isNotEmpty();
        assertThat(lesson.slides())
                .allSatisfy(slide -> assertThat(slide.title()).hasSizeLessThanOrEqualTo(45));
        assertThat(lesson.blocks(Block.Text.class)).map(Block.Text::prose).allSatisfy(prose -> {
            assertThat(prose.text()).hasSizeLessThanOrEqualTo(280);
            if (prose.kind() == Prose.Kind.CODE) {
                assertThat(prose.text().lines())
                        .hasSizeLessThanOrEqualTo(6)
                        .allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(60));
            }
        });
    }

    @Test
    void everyPageWithAScriptIsListed() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../tutorials"))) {
            List<String> pages = files.filter(file -> LessonReader.isLesson(file.toString()))
                    .map(file -> LessonReader.read(file, notice -> {}))
                    .filter(lesson -> !lesson.blocks(Block.Steps.class).isEmpty())
                    .map(Lesson::file)
                    .toList();

            assertThat(Cli.run("lesson").out().lines().map(line -> line.split(" ", 2)[0] + ".md"))
                    .contains("lecture.md")
                    .containsExactlyInAnyOrderElementsOf(pages);
        }
    }

    @Test
    void everySlideOfTheLectureHasNotes() {
        assertThat(Course.read("lecture").slides())
                .allSatisfy(slide -> assertThat(slide.notes().get(0).text()).startsWith("Minute "));
    }
}
