package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.api.Pitfall;
import timebox.catalog.CompileErrors;
import timebox.catalog.SourceText;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Transition;
import timebox.inspect.FieldChange;
import timebox.inspect.FieldChoice;
import timebox.inspect.FieldTable;
import timebox.inspect.history.EventSource;
import timebox.inspect.trace.SourceLine;

class FieldsTest {
    private static final String TIMER = "pitfall-forgotten-timer";
    private static final String TICKS_LEFT = "Cannon/Burning.ticksLeft";

    @TempDir
    Path home;

    /** Lights the fuse, saves with 140 ticks left, plays on until the cannon has fired, and loads. */
    private static void saveAndLoad(SessionDriver user) {
        user.recordings.record();
        user.press("Light the fuse");
        user.play(100);
        user.saves.quickSave();
        user.play(150);
        user.saves.quickLoad();
        user.play(20);
        user.recordings.stop();
    }

    private static FieldsView fields(SessionDriver user) {
        return user.session.fields().now().orElseThrow();
    }

    private static String ticksLeft(FieldTable table) {
        return table.byPath().get(TICKS_LEFT).value();
    }

    private static String lineOfEvent(SessionDriver user, Predicate<Event> wanted) {
        List<Entry> journal = user.playhead.frame().journal();
        int index = IntStream.range(0, journal.size())
                .filter(i -> wanted.test(journal.get(i).event()))
                .findFirst()
                .orElseThrow();
        SourceLine line = fields(user).frame().events().get(index).line();
        String source = user.now()
                .scene()
                .entry()
                .source(line.className(), line.file())
                .orElseThrow()
                .text();
        return source.lines().toList().get(line.line() - 1).strip();
    }

    @Test
    void loadShowsTheForgottenFieldBesideTheSavedOneAndTheGhostShowsWhatItShouldBe() {
        try (SessionDriver user = new SessionDriver(home, TIMER)) {
            saveAndLoad(user);
            user.playhead.seek(100);

            FieldsView atLoad = fields(user);
            assertThat(ticksLeft(atLoad.load().before())).isEqualTo("140");
            assertThat(ticksLeft(atLoad.table())).isEqualTo("240");
            assertThat(atLoad.load().inSave())
                    .doesNotContainKey(TICKS_LEFT)
                    .containsEntry("participant/stopwatch.ticks", "100");

            user.playhead.seek(110);
            FieldsView later = fields(user);
            assertThat(Stream.of(later.earlier(), later.table(), later.ghost()).map(FieldsTest::ticksLeft))
                    .containsExactly("231", "230", "130");
            user.playhead.seek(50);
            assertThat(ticksLeft(fields(user).table())).as("before the load").isEqualTo("190");
        }
    }

    @Test
    void changesAndPlotsGoBackThroughTheLoad() {
        try (SessionDriver user = new SessionDriver(home, TIMER)) {
            saveAndLoad(user);
            FieldChoice.One field = fields(user).table().choose(TICKS_LEFT).orElseThrow();
            Why why = user.session.why();
            why.ask(field);
            user.session.fieldPlots().toggle(field);

            List<FieldChange> changes = why.changes().orElseThrow().changes();
            assertThat(changes.stream().map(change -> change.when() + " " + change.value()))
                    .containsSequence("PLAY 141", "PLAY 140", "LOAD 240", "PLAY 239");
            why.goTo(changes.get(10));
            assertThat(ticksLeft(fields(user).table()))
                    .isEqualTo(changes.get(10).value());
            FieldPlots.Plotted plot = user.session.fieldPlots().now().get(0);
            assertThat(List.of(plot.at(99), plot.at(100), plot.at(120))).containsExactly(141.0, 240.0, 220.0);
        }
    }

    @Test
    void eventsLeadToTheirLinesAndTransitionsAreKeptAcrossTakes() {
        try (SessionDriver user = new SessionDriver(home, TIMER)) {
            saveAndLoad(user);
            assertThat(user.session.transitions().of("Cannon"))
                    .containsExactlyInAnyOrder(
                            new Transition("Cannon", "Loaded", "Burning"),
                            new Transition("Cannon", "Burning", "Fired"),
                            new Transition("Cannon", "", "Burning"));
            user.takes.show(user.now().takes().nodes().get(0).id(), 240);

            assertThat(lineOfEvent(user, Event.StateEntered.class::isInstance)).contains("changeState(\"Fired\")");
            assertThat(lineOfEvent(user, Event.Spawned.class::isInstance)).startsWith("stage.spawn(");
            assertThat(lineOfEvent(user, Event.EffectFired.class::isInstance)).startsWith("stage.effect(");
            user.playhead.seek(1);
            assertThat(lineOfEvent(user, Event.ButtonPressed.class::isInstance)).startsWith("stage.button(");
        }
    }

    @Test
    void walkShowsAFieldFillingInAndTheSkippedMethod() {
        try (SessionDriver user = new SessionDriver(home, TIMER)) {
            user.scenes.restart(Map.of(Pitfall.OPTION, "false"));
            saveAndLoad(user);
            user.saves.walkThroughLastLoad();
            while (!(user.playhead.entry().orElseThrow().event() instanceof Event.StateRestored)) {
                assertThat(ticksLeft(fields(user).table())).isEqualTo("240");
                user.playhead.walk().move(1);
            }

            FieldsView step = fields(user);
            assertThat(ticksLeft(step.earlier()) + " to " + ticksLeft(step.table()))
                    .isEqualTo("240 to 140");
            EventSource source = step.frame().events().get(user.playhead.entryIndex());
            assertThat(source.runs().first().method()).isEqualTo("onRestoreState");
            assertThat(source.skipped().first().method()).isEqualTo("onEnterState");
        }
    }

    @Test
    void copyOfABundledSceneIsEditedWithItsErrorsMarkedAndTheOriginalComesBack() throws IOException {
        try (SessionDriver user = new SessionDriver(home, TIMER)) {
            SceneSources sources = user.session.sources();
            SourceText bundled = sources.code().orElseThrow().source().orElseThrow();
            user.play(10);
            Path copy = SessionDriver.resultOf(sources.fileToEdit(bundled));

            Files.writeString(copy, bundled.text().replaceFirst("ticksLeft--;", "ticksLeft--"));
            user.time.fileChanged(copy);
            CompileErrors.Problem error = sources.errors().get(0);
            assertThat(error.source().text().lines().toList().get(error.line() - 1))
                    .endsWith("ticksLeft--");
            assertThat(user.session.panels().tab()).isEqualTo(Panel.CODE);

            Files.writeString(copy, bundled.text().replace("FUSE = 240", "FUSE = 99"));
            user.time.fileChanged(copy);
            assertThat(sources.errors()).isEmpty();
            assertThat(user.session.panels().tab()).isEqualTo(Panel.SAVE);
            assertThat(ticksLeft(fields(user).table())).isEqualTo("99");

            sources.useOriginal();
            assertThat(ticksLeft(fields(user).table())).isEqualTo("240");
            assertThat(SessionDriver.resultOf(sources.fileToEdit(bundled)))
                    .as("a second copy")
                    .isNotEqualTo(copy);
            assertThat(copy).content().contains("FUSE = 99");
        }
    }

    @Test
    void longTraceShowsProgressGivesWayToOtherJobsAndCanBeCancelled() {
        try (SessionDriver user = new SessionDriver(home, TIMER)) {
            user.recordFor(200);
            Fields fields = user.session.fields();
            List<Double> shares = new ArrayList<>();
            user.time.spendOnEachReading(Duration.ofMillis(20));
            user.playhead.onChange(() -> user.session.tasks().slowTask().ifPresent(task -> {
                shares.add(task.share());
                task.cancel();
            }));

            assertThat(fields.now()).isEmpty();
            assertThat(shares).isNotEmpty().allMatch(share -> share > 0 && share < 1);
            assertThat(fields.problem()).contains("cancelled");

            user.time.spendOnEachReading(Duration.ZERO);
            fields.retry();
            assertThat(fields(user).frame().tick()).isEqualTo(200);
        }
    }

    @Test
    void typedSavesAndStackedStatesAreNotTakenForForgotten() throws IOException {
        Path file = SceneFiles.write(home, "Inn", """
                Purse purse = new Purse();
                stage.saves().register("purse", Purse.class, () -> purse, saved -> purse.coins = saved.coins);
                StateMachine guest = stage.machine("Guest");
                guest.setSaveId("guest");
                guest.addState("Eat", new State() {
                    int bites;
                    public void onUpdate(float seconds) { bites++; purse.coins++; purse.spent++; }
                    public String serializeState() { return "" + bites; }
                });
                guest.addState("Talk", new State() {});
                stage.button("Talk", () -> guest.push("Talk"));
                stage.button("Stop", () -> guest.pop());
                """);
        Files.writeString(file, "class Purse { int coins; transient int spent; }", StandardOpenOption.APPEND);
        try (SessionDriver user = new SessionDriver(home, file)) {
            user.recordings.record();
            user.play(3);
            user.press("Talk");
            user.play(1);
            user.saves.quickSave();
            user.saves.quickLoad();
            user.press("Stop");
            user.play(1);
            user.recordings.stop();

            assertThat(lineOfEvent(user, Event.StateResumed.class::isInstance)).contains("guest.pop()");
            assertThat(user.session.transitions().of("Guest")).contains(new Transition("Guest", "Talk", "Eat"));
            user.playhead.seek(4);
            FieldsView atLoad = fields(user);
            assertThat(atLoad.table().rows().stream()
                            .filter(row -> row.isNumber())
                            .map(row ->
                                    row.label() + " " + atLoad.load().inSave().get(row.path())))
                    .containsExactlyInAnyOrder("bites 3", "coins 3", "spent null");
        }
    }

    @Test
    void sceneThatReplaysOtherwiseIsSaidToDoSo() throws IOException {
        Path file = SceneFiles.write(home, "Dice", "stage.watch(\"roll\", Math::random);");
        try (SessionDriver user = new SessionDriver(home, file)) {
            user.recordFor(3);
            assertThat(fields(user).frame().warning()).contains("the replay differs");
        }
    }
}
