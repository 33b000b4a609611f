package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.api.Key;
import timebox.engine.Input;
import timebox.frame.Picture;
import timebox.lesson.Block;
import timebox.session.LessonView.Reply;
import timebox.session.LessonView.Status;
import timebox.timeline.format.KeptRecordings;
import timebox.timeline.history.TakeNode;

/** Lessons as the window plays them, with no window. */
class LessonsTest {
    private static final String SHOUT = """
            # One shout
            Welcome.
            ## We save in mid-chase
            ```timebox
            scene gardener
            press Steal apple
            play 120
            save
            play 20
            ```
            ## Now we load
            Will he shout again?
            - [ ] Yes
            - [x] No
            ```timebox
            show inspector
            load
            play 60
            expect effect shout 1
            ```
            He is restored.
            """;

    private static final String EVERY_STEP = SHOUT + """
            ## Walk
            ```timebox
            show code
            walk
            ```
            ## Rewind
            ```timebox
            play 50
            rewind 30
            ```
            ## Resume
            ```timebox
            press Back to work
            play 10
            ```
            ## Demo
            ```timebox
            scene pitfall-reward-twice
            demo bug
            expect effect reward paid 2
            ```
            ## Only words
            ## Compare
            ```timebox
            show none
            compare broken=false
            expect effect reward paid 1
            ```
            ## A key is held
            ```timebox
            scene orchard
            down RIGHT
            play 20
            ```
            ## It is still held
            ```timebox
            play 20
            ```
            """;

    @TempDir
    Path home;

    private SessionDriver user;
    private Lessons lessons;
    private Path file;

    @AfterEach
    void close() {
        user.close();
    }

    @Test
    void questionHoldsBackItsScriptAndItsExplanation() throws IOException {
        open(SHOUT);
        assertThat(view().hasScene()).isFalse();
        lessons.next();
        assertThat(view().status()).isEqualTo(Status.PLAYING);
        user.playUntilPaused();
        assertThat(user.tick()).isEqualTo(140);
        lessons.next();
        assertThat(view().blocks()).singleElement().isInstanceOf(Block.Question.class);
        assertThat(user.session.panels().chosen()).isEqualTo(Panel.NONE);
        Block.Question question = view().openQuestion().orElseThrow();

        lessons.answer(2);
        assertThat(view().openQuestion()).isPresent();
        lessons.answer(0);
        user.playUntilPaused();

        assertThat(view().replyTo(question)).contains(new Reply(0, false));
        assertThat(view().blocks()).hasSize(2);
        assertThat(user.tick()).isEqualTo(180);
        assertThat(user.session.panels().chosen()).isEqualTo(Panel.INSPECTOR);
        assertThat(view().problem()).isEmpty();
        assertThat(view().hasNext()).isFalse();
    }

    @Test
    void everyWayToASlideGivesTheSamePicture() throws IOException {
        open(EVERY_STEP);
        List<List<Object>> pictures = new ArrayList<>();
        do {
            if (!pictures.isEmpty()) {
                lessons.next();
            }
            watchToTheEnd();
            assertThat(view().problem()).isEmpty();
            pictures.add(picture());
        } while (view().hasNext());
        assertThat(pictures).hasSize(11);

        Random random = new Random(1);
        for (int moves = 0; moves < 50; moves++) {
            switch (random.nextInt(6)) {
                case 0 -> lessons.back();
                case 1 -> lessons.next();
                case 2 -> {
                    lessons.breakOff();
                    user.time.advance(Duration.ofMillis(120));
                    lessons.comeBack();
                }
                case 3 -> {
                    lessons.playAgain();
                    user.time.advance(Duration.ofMillis(random.nextInt(500)));
                    lessons.goTo(view().index() + 1);
                }
                default -> lessons.goTo(1 + random.nextInt(10));
            }
            skipToTheEnd();
            if (view().hasScene()) {
                assertThat(picture())
                        .as(view().slide().title())
                        .containsExactlyElementsOf(pictures.get(view().index()));
            }
        }
    }

    @Test
    void walkRewindAndCompareShowWhatTheyName() throws IOException {
        open(EVERY_STEP);
        lessons.goTo(3);
        assertThat(view().status()).isEqualTo(Status.WAITING);
        String first = view().caption();
        lessons.next();
        assertThat(view().caption()).isNotEmpty().isNotEqualTo(first);
        lessons.back();
        assertThat(view().caption()).isEqualTo(first);

        lessons.goTo(4);
        watchToTheEnd();
        assertThat(user.now().isScrubbing()).isTrue();
        assertThat(user.tick()).isEqualTo(140);
        user.playhead.seek(130);
        assertThat(view().status()).isEqualTo(Status.BROKEN_OFF);

        lessons.goTo(8);
        skipToTheEnd();
        TakeComparison.Result both = user.session.comparison().now().orElseThrow();
        assertThat(both.sideBySide()).isTrue();
        assertThat(both.current().side()).isEqualTo(TakeLabel.Side.FIXED);
        assertThat(both.second().side()).isEqualTo(TakeLabel.Side.BROKEN);
    }

    @Test
    void touchingTheSceneBreaksOffAndLeavesNoKeyDown() throws IOException {
        open(EVERY_STEP);
        lessons.goTo(9);
        skipToTheEnd();
        Object before = picture();
        user.transport.send(new Input.MoveKey(Key.RIGHT, false));
        assertThat(view().status()).isEqualTo(Status.RESTING);

        user.transport.playOrPause();
        user.play(5);
        assertThat(view().status()).isEqualTo(Status.BROKEN_OFF);
        user.transport.pause();
        assertThat(user.take().take().inputs())
                .extracting(Input.Timed::input)
                .endsWith(new Input.MoveKey(Key.RIGHT, false));

        lessons.next();
        assertThat(view().index()).isEqualTo(9);
        assertThat(picture()).isEqualTo(before);
    }

    @Test
    void onlyTheUsersOwnTakesAreKeptOnDisk() throws IOException {
        open(EVERY_STEP);
        for (int slide : List.of(1, 6, 1)) {
            lessons.goTo(slide);
            watchToTheEnd();
        }
        assertThat(KeptRecordings.in(home).list()).isEmpty();

        lessons.breakOff();
        user.play(30);
        lessons.comeBack();
        assertThat(KeptRecordings.in(home).list()).hasSize(1);
    }

    @Test
    void placeAndAnswersOutlastTheWindowUntilTheUserStartsAgain() throws IOException {
        open(SHOUT);
        lessons.goTo(2);
        lessons.answer(1);
        user.time.advance(Duration.ofSeconds(1));
        user.close();

        open(SHOUT.replace("Welcome.", "Hello."));
        assertThat(view().index()).isEqualTo(2);
        assertThat(view().rightAnswers()).isOne();
        lessons.startAgain();
        assertThat(view().index()).isZero();
        assertThat(view().replies()).isEmpty();
    }

    @Test
    void editShowsAtOnceAndAMistakeKeepsTheLastGoodVersion() throws IOException {
        open(SHOUT);
        lessons.goTo(1);
        edit(SHOUT.replace("play 20", "play 30").replace("Welcome.", "Welcome.\n## A new slide"));
        assertThat(view().slide().title()).isEqualTo("We save in mid-chase");
        assertThat(user.tick()).isEqualTo(150);

        edit(SHOUT.replace("play 20", "plya 20"));
        assertThat(view().problem()).startsWith("shout.md, line 9: ").contains("Did you mean \"play\"?");
        assertThat(user.message()).isEqualTo(view().problem());
        assertThat(user.tick()).isEqualTo(150);

        edit(SHOUT);
        assertThat(view().problem()).isEmpty();
        assertThat(user.message()).isEmpty();
    }

    @Test
    void stepThatFailsInPlayIsNamedAndTheLessonGoesOn() throws IOException {
        open(EVERY_STEP.replace("press Steal apple", "press Steal pear"));
        lessons.goTo(1);
        skipToTheEnd();
        assertThat(view().problem()).startsWith("shout.md, line 6: ").contains("Steal pear");

        lessons.goTo(6);
        skipToTheEnd();
        assertThat(view().problem()).isEmpty();
        assertThat(user.now().scene().id()).isEqualTo("pitfall-reward-twice");
    }

    @Test
    void whyAndAuditFillTheirPanels() throws IOException {
        open("""
                ## Why
                ```timebox
                scene pitfall-forgotten-timer
                demo bug
                why ticksLeft
                ```
                ## Audit
                ```timebox
                audit
                ```
                """);
        List<CheckResult.Audited> results = new ArrayList<>();
        user.session.audits().onAudited(results::add);
        skipToTheEnd();
        user.time.advance(Duration.ofSeconds(1));
        assertThat(user.session.panels().chosen()).isEqualTo(Panel.FIELDS);
        assertThat(user.session.why().field().orElseThrow().path()).endsWith("ticksLeft");

        lessons.next();
        lessons.playAgain();
        assertThat(user.session.panels().chosen()).isEqualTo(Panel.AUDIT);
        assertThat(results).singleElement().matches(result -> !result.report().passed());
    }

    @Test
    void nextSlideDoesNotWaitForAnAudit() throws IOException {
        open("## A\n```timebox\nscene gardener\n```\n## B\n```timebox\naudit\n```\n## C\n```timebox\nplay 5\n```");
        List<CheckResult.Audited> results = new ArrayList<>();
        user.session.audits().onAudited(results::add);
        AtomicBoolean wentOn = new AtomicBoolean();
        user.session.audits().onFindings(() -> {
            if (!wentOn.getAndSet(true)) {
                lessons.goTo(2);
            }
        });

        lessons.goTo(1);
        skipToTheEnd();

        assertThat(user.tick()).isEqualTo(5);
        assertThat(results).isEmpty();
        assertThat(user.messages.showing()).isEmpty();
    }

    @Test
    void captionAtTheEndOfAScriptWaitsToBeRead() throws IOException {
        open("## A\n```timebox\nscene gardener\nsay Look.\n```");
        assertThat(view().caption()).isEqualTo("Look.");

        lessons.next();

        assertThat(view().caption()).isEmpty();
        assertThat(view().status()).isEqualTo(Status.RESTING);
    }

    @Test
    void usersOwnSceneStaysThroughTheSlidesThatLeaveIt() throws IOException {
        open(SHOUT + "## Yours\n```timebox\nleave\n```\n## Still yours\n## Ours\n```timebox\nscene orchard\n```");
        lessons.goTo(3);
        user.open("galton");
        user.session.panels().show(Panel.CODE);

        lessons.next();

        assertThat(view().slide().title()).isEqualTo("Still yours");
        assertThat(view().isUsersTurn()).isTrue();
        assertThat(user.now().scene().id()).isEqualTo("galton");
        assertThat(user.now().isRunning()).isTrue();
        assertThat(user.session.panels().chosen()).isEqualTo(Panel.CODE);
        lessons.next();
        assertThat(user.now().scene().id()).isEqualTo("orchard");
    }

    @Test
    void requestLeftWaitingOnOneSlideIsNotShownOnTheNext() throws IOException {
        open("## A\n```timebox\nscene pitfall-hidden-pickup\ndemo bug\n```\n## B\n```timebox\nscene gardener\n```");
        skipToTheEnd();
        assertThat(user.playhead.inspection().requests()).isNotEmpty();

        lessons.next();

        assertThat(user.now().live().dropped()).isEmpty();
    }

    @Test
    void exportLeavesTheSlideAsItIs() throws IOException {
        open(EVERY_STEP);
        lessons.goTo(1);
        skipToTheEnd();
        Object before = picture();

        lessons.export(home.resolve("shout.html"));

        assertThat(home.resolve("shout.html")).content().contains("Will he shout again?", "data-label=\"Fixed\"");
        assertThat(picture()).isEqualTo(before);
        assertThat(view().status()).isEqualTo(Status.RESTING);
    }

    @Test
    void partOfTheSaveStaysHighlightedThroughALoadUntilTheNextShow() throws IOException {
        open("""
                ## Look
                ```timebox
                scene pickups
                show save participants.robot
                play 5
                save
                load
                ```
                ## Go on
                ```timebox
                show inspector
                ```
                """);
        watchToTheEnd();
        assertThat(user.session.selection().highlightedPath()).containsExactly("participants", "robot");

        lessons.next();
        assertThat(user.session.selection().highlightedPath()).isEmpty();
    }

    private void open(String text) throws IOException {
        file = Files.writeString(home.resolve("shout.md"), text);
        user = new SessionDriver(home, file);
        lessons = user.session.lessons();
    }

    private void edit(String text) throws IOException {
        Files.writeString(file, text);
        user.time.fileChanged(file);
    }

    private LessonView view() {
        return lessons.view().orElseThrow();
    }

    private void watchToTheEnd() {
        while (view().status() != Status.RESTING || view().openQuestion().isPresent()) {
            assertThat(view().status()).isNotEqualTo(Status.BROKEN_OFF);
            if (view().status() == Status.PLAYING) {
                user.time.advance(Duration.ofMillis(50));
            } else {
                lessons.next();
            }
        }
    }

    private void skipToTheEnd() {
        for (int presses = 0; view().status() != Status.RESTING; presses++) {
            assertThat(presses).isLessThan(100);
            lessons.next();
        }
    }

    /** Rounds as a recording does once it has packed a frame. */
    private static List<?> poses(Picture picture) {
        return IntStream.range(0, picture.figures().size())
                .mapToObj(i -> List.of(
                        picture.figures().get(i).id(),
                        Math.round(picture.x(i) * 1024),
                        Math.round(picture.y(i) * 1024)))
                .toList();
    }

    private List<Object> picture() {
        return List.of(
                user.tick(),
                poses(user.playhead.picture()),
                user.playhead.inspection(),
                user.playhead.ghost().map(LessonsTest::poses),
                user.now().takes().shown().stream().map(TakeNode::label).toList(),
                user.now().takes().roles().sideBySide(),
                user.session.panels().chosen(),
                user.session.panels().tab());
    }
}
