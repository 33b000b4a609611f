package timebox.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.cli.Cli;

/** Lessons on the command line. In the texts here, ";" ends a line. */
class LessonCommandTest {
    private static final String SCRIPT = "# T;## A;```timebox;";

    @TempDir
    Path folder;

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments(SCRIPT + "scene gardner;```", 4, "Did you mean \"gardener\"?"),
                arguments(SCRIPT + "scene ../Mine.java;```", 4, "Mine.java"),
                arguments(SCRIPT + "scene gardener saved=maybe;```", 4, "maybe"),
                arguments(SCRIPT + "sceen gardener;```", 4, "Did you mean \"scene\"?"),
                arguments(SCRIPT + "play 1;```", 4, "No scene is open"),
                arguments(SCRIPT + "scene gardener;leave;play 1;```", 6, "No scene is open"),
                arguments(SCRIPT + "show inspecter;```", 4, "Did you mean \"inspector\"?"),
                arguments(SCRIPT + "scene gardener;demo midchase;```", 5, "mid-chase"),
                arguments(SCRIPT + "scene gardener;save;scene gardener;load;```", 7, "nothing to load"),
                arguments(SCRIPT + "scene gardener;press Steal pear;```;## B;```timebox;play 1;```", 5, "Steal pear"),
                arguments(SCRIPT + "scene gardener;play 9;save;load;play 5;rewind 6;```", 9, "only 5"),
                arguments(SCRIPT + "scene gardener;play 1;seed 4;```", 6, "right below a scene step"),
                arguments(SCRIPT + "scene gardener;play 99999999;```", 5, "an hour"),
                arguments(SCRIPT + "scene gardener;why tickLeft;```", 5, "no field \"tickLeft\""),
                arguments(SCRIPT + "scene gardener;;## B", 3, "never closed"),
                arguments(SCRIPT + "scene gardener;;## B;Text;```timebox;play 1;```", 3, "never closed"),
                arguments("## A;Look:;![a map](art/my map.png)", 3, "(<art/my map.png>)"),
                arguments("## A;```timbox;play 1;```", 2, "Did you mean \"timebox\"?"),
                arguments("## A;Q?;- [ ] a;- [ ] b", 3, "no right answer"),
                arguments("## A;Q?;- [x] a;- [X] b", 4, "Tick only one"),
                arguments("## A;Q?;- [x] a", 3, "2 to 9 choices"),
                arguments("## A;Q?;- [x] a;- b", 4, "no box"),
                arguments("## A;Q?;- [] a;- [x ] b", 3, "with those spaces"),
                arguments("## A;1. Q?;   - [ ] a;   - [x] b", 3, "at the margin"),
                arguments("## A;- [ ] a;- [x] b;  ```timebox;  plya 1;  ```", 5, "Did you mean \"play\"?"),
                arguments("## A;Look:;![a map](gone.png)", 3, "gone.png"),
                arguments("---;author: me;---;## A;##B", 5, "needs a space"),
                arguments("# Only a title", 1, "no slide"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void mistakeIsNamedByItsLine(String text, int line, String message) throws IOException {
        Cli check = Cli.run("lesson", write(text), "--check");

        assertThat(check.exit()).isEqualTo(2);
        assertThat(check.err()).startsWith("mine.md, line " + line + ": ").contains(message);
    }

    @Test
    void effectsAreCountedAcrossSlidesUntilTheNextSceneAndEachFailureIsNamed() throws IOException {
        Cli check = Cli.run(
                "lesson",
                write(SCRIPT + "scene gardener;press Steal apple;play 9;save;```;## B;```timebox;restart;"
                        + "expect effect shout 1;expect effect shout 2;scene gardener;expect effect shout 0;"
                        + "expect state Gardener Chase;```"),
                "--check");

        assertThat(check.exit()).isOne();
        assertThat(check.err().lines().map(line -> line.split(":", 2)[0]))
                .containsExactly("mine.md, line 13", "mine.md, line 16");
    }

    @Test
    void lessonsOwnStepsDoWhatTheySay() throws IOException {
        Cli check = Cli.run("lesson", write(SCRIPT + """
                SCENE pitfall-reward-twice  broken = false; demo bug; expect effect reward paid 1
                compare broken=true; expect effect reward paid 2
                scene gardener; set saved=false; press Steal apple; play 9; save; walk; expect state Gardener Idle
                play 5; press Steal apple; play 5; rewind 7; expect state Gardener Idle; rewind 2; play 9
                scene tutorial-rewinder; expect audit pass
                scene tutorial-hopper; expect audit pass; compare saved=false; expect audit pass
                ```"""), "--check");

        assertThat(check.err().lines()).singleElement().asString().contains("The audit should pass, but it says: FAIL");
    }

    @Test
    void highlightThatTheSaveNeverHasGetsANotice() throws IOException {
        Cli check = Cli.run(
                "lesson",
                write(SCRIPT + "show save spawned.ball#1;scene galton;play 30;show save participants.bord;play 1;```"),
                "--check");

        assertThat(check.err().lines()).singleElement().asString().contains("line 7", "Did you mean \"board\"?");
    }

    @Test
    void headingWithANoBreakSpaceStartsASlide() throws IOException {
        assertThat(Cli.run("lesson", write("## A;##\u00a0B"), "--check").out()).contains("2 slides");
    }

    @Test
    void starterPassesAsAnyEditorSavesItAndIsNeverOverwritten() throws IOException {
        Path file = folder.resolve("new folder/My lesson.md");
        assertThat(Cli.run("new", file).exit()).isZero();
        Cli clean = Cli.run("lesson", file, "--check");
        assertThat(clean.out()).contains("3 slides and 1 question.");

        Files.writeString(file, Files.readString(file).replaceAll("\\R", " \r\n"), StandardCharsets.UTF_16);
        byte[] edited = Files.readAllBytes(file);

        assertThat(Cli.run("lesson", file, "--check")).isEqualTo(clean);
        assertThat(Cli.run("new", file).exit()).isEqualTo(2);
        assertThat(file).hasBinaryContent(edited);
    }

    @Test
    void pageKeepsHtmlAsTextAndLinksOnlyToTheWeb() throws IOException {
        String page = export(
                write("---;author: whispered;---;# <b>T</b>;## A <i>x</i>;<script>go()</script>;;<!-- hidden -->;;"
                        + "[a](javascript:go()) [b](file:///b.txt) [c](https://example.org/c);;> **Notes:** whispered;;"
                        + "- [ ] <u>one</u>;- [x] two"));

        assertThat(page)
                .contains("&lt;script&gt;go()", "&lt;u&gt;one", "&lt;i&gt;x", "href=\"https://example.org/c\"")
                .doesNotContain("<script>go", "<b>T", "javascript:", "b.txt", "hidden --", "whispered");
    }

    @Test
    void notesStayOffThePageHoweverTheirLabelIsWritten() throws IOException {
        String page = export(write("## A;> **Notes**: whispered;;> Speaker notes: whispered;;"
                + "> *Speaker’s note:* whispered;;> NOTES : whispered;;> Note: aloud"));

        assertThat(page).contains("Note: aloud").doesNotContain("whispered");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS) // A symbolic link needs a privilege there.
    void pageHoldsOnlyImagesBesideOrBelowTheLesson() throws IOException {
        Path inner = Files.createDirectories(folder.resolve("lesson/my art"));
        Path outside = folder.resolve("outside.png");
        ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", outside.toFile());
        Files.copy(outside, inner.resolve("a&b.png"));
        Files.createSymbolicLink(inner.resolve("link.png"), outside);
        Files.writeString(inner.resolve("text.png"), "not an image");
        Path lesson = Files.writeString(folder.resolve("lesson/mine.md"), """
                ## A
                ![good](my%%20art/a&b.png) ![up](../outside.png) ![link](<my art/link.png>) ![text](<my art/text.png>)
                ![absolute](%s) ![web](https://example.org/a.png)
                """.formatted(outside));

        assertThat(export(lesson)).containsOnlyOnce("<img ").contains("src=\"data:image/png;base64,", "up link text");
        assertThat(Cli.run("lesson", lesson, "--check").err().lines()).hasSize(5);
    }

    @Test
    void deepNestingIsReadWithoutRunningOutOfStack() throws IOException {
        Path lesson = write("## A;" + ">".repeat(50_000) + ";;" + "*a ".repeat(20_000) + "b* ".repeat(20_000));

        assertThat(Cli.run("lesson", lesson, "--check").exit()).isZero();
    }

    @Test
    void wrongUseSaysWhatToDo() throws IOException {
        Path lesson = write("## A");

        assertThat(Cli.run("lesson", "lectur", "--check").err()).contains("Did you mean \"lecture\"?");
        assertThat(Cli.run("run", lesson).err()).contains("--check");
        assertThat(Cli.run("export", lesson, "--out", folder.resolve("a.gif")).err())
                .contains(".html");
        assertThat(Cli.run("export", lesson, "--out", folder.resolve("a.html"), "--ticks", 5)
                        .err())
                .contains("--ticks does not apply");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("mine.md"), text.replace(';', '\n'));
    }

    private String export(Path lesson) throws IOException {
        Path page = folder.resolve("page.html");
        Cli export = Cli.run("export", lesson, "--out", page);
        assertThat(export.exit()).as(export.err()).isZero();
        return Files.readString(page);
    }
}
