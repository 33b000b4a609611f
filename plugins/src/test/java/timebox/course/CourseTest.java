package timebox.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the course true: its excerpts, its commands and its links. */
class CourseTest {
    @TempDir
    Path folder;

    static List<Page> course() {
        return Page.under(Page.COURSE);
    }

    static Stream<Page> allPages() {
        return Stream.of(
                        List.of(Page.of(Page.TOP.resolve("README.md"))),
                        course(),
                        Page.under(Page.TOP.resolve("sandbox/docs")))
                .flatMap(List::stream);
    }

    @ParameterizedTest
    @MethodSource("course")
    void excerptsAreAsInTheirSources(Page page) {
        checkExcerpts(page);
    }

    @ParameterizedTest
    @MethodSource("course")
    void commandsWorkInAnEmptyFolder(Page page) throws IOException {
        Reader.follow(page, folder);
    }

    @ParameterizedTest
    @MethodSource("allPages")
    void noLinkOrImageIsDead(Page page) {
        assertThat(deadLinks(page)).as("the dead links of %s", page).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<!-- from: solutions/Stall.java -->\n```java\nprivate int left = 6;\n```",
                "```java\nimport timebox.api.*;\n```"
            })
    void changedOrUnsourcedExcerptIsCaught(String text) {
        assertThatThrownBy(() -> checkExcerpts(madeUp(text))).isInstanceOf(AssertionError.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```sh\njava -jar timebox.jar run gardener --press \"1:Steal pear\"\n```",
                "```sh\njava -jar timebox.jar run gardener --press '1:Steal apple'\n```",
                "<!-- exit: 2 -->\n```sh\njava -jar timebox.jar list\n```",
                "```sh\njava -jar timebox.jar list\n```\n<!-- output -->\n```text\ngardenia…\n```",
                "```sh\njava -jar timebox.jar new A\n```\n<!-- edit: A.java -->\n```diff\n- no such line\n+ x\n```"
            })
    void brokenCommandOutputOrEditIsCaught(String text) {
        assertThatThrownBy(() -> Reader.follow(madeUp(text), folder)).isInstanceOf(AssertionError.class);
    }

    @Test
    void deadLinkImageAndHeadingAreCaught() {
        assertThat(deadLinks(madeUp("[a](README.md#lessons) [b](gone.md) ![c](images/gone.png) [d](README.md#gone)")))
                .containsExactly("gone.md", "images/gone.png", "README.md#gone");
    }

    private static Page madeUp(String text) {
        return new Page(Page.COURSE.resolve("made-up.md"), text);
    }

    private static void checkExcerpts(Page page) {
        for (Page.Block block : page.blocks()) {
            if (block.note().startsWith("from:")) {
                assertThat(unindented(Page.read(page.file().resolveSibling(block.after("from:")))))
                        .as("the source that %s quotes", page)
                        .contains(unindented(block.code()));
            } else {
                assertThat(block.language())
                        .as("the language of code whose source no comment names, on %s:%n%s", page, block.code())
                        .isNotEqualTo("java");
            }
        }
    }

    private static String unindented(String code) {
        return code.lines().map(String::strip).collect(Collectors.joining("\n", "\n", "\n"));
    }

    private static List<String> deadLinks(Page page) {
        return page.find("]\\(([^)\\s]+)\\)").stream()
                .filter(link -> !link.matches("https?://.*") && !leadsSomewhere(page, link))
                .toList();
    }

    private static boolean leadsSomewhere(Page page, String link) {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
        return Files.exists(target)
                && (parts.length == 1
                        || Page.of(target).find("(?m)^#+ (.*)").stream()
                                .map(heading -> heading.toLowerCase(Locale.ROOT)
                                        .replaceAll("[^\\w -]", "")
                                        .replace(' ', '-'))
                                .anyMatch(parts[1]::equals));
    }
}
