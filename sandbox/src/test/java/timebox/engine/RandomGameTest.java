package timebox.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.api.Key;
import timebox.api.LoadOrder;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.physics.state.Point;
import timebox.save.EngineState;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.format.RecordingWriter;

class RandomGameTest {
    private static final int TICKS = 150;
    private static final int TICKS_AFTER_LOAD = 25;
    private static final List<LoadOrder> ORDERS =
            List.of(LoadOrder.HOLDERS_FIRST, LoadOrder.PICKUPS_FIRST, LoadOrder.SHUFFLED);

    /** The unbroken run at one tick. */
    private record Moment(String save, String hash, List<Event> events, Inspection inspection, Overlay.Camera camera) {
        static Moment of(Run run) {
            return new Moment(
                    Runs.text(run),
                    run.hash(),
                    Runs.events(run),
                    run.inspection(),
                    run.frame().picture().overlay().camera());
        }
    }

    @Test
    void loadAtAnyTickAndInAnyOrderGoesOnBitForBit() {
        Set<String> covered = new TreeSet<>();
        for (long seed = 1; seed <= 3; seed++) {
            check(seed, covered);
        }
        assertThat(covered)
                .contains(
                        "LevelEntered",
                        "LevelRestored",
                        "PickupCarried",
                        "RequestDropped",
                        "StatePaused",
                        "StateResumed",
                        "held",
                        "due",
                        "carried back");
    }

    @Test
    void recordingAcrossLevelsShowsEveryFrameAndResumesFromAKeyframe(@TempDir Path folder) {
        TestScene scene = new TestScene(stage -> new RandomGame(stage, 1)).declaringSavesComplete();
        TakePlayer player = TakePlayer.start(scene, TestScene.FRESH);
        player.record();
        Random random = new Random(5);
        List<Moment> moments = new ArrayList<>(List.of(Moment.of(player.run())));
        for (int tick = 0; tick < 140; tick++) {
            player.step(inputs(random));
            moments.add(Moment.of(player.run()));
        }
        player.stop();
        RecordingWriter.write(player.recording().orElseThrow(), folder.resolve("game.timebox"), Progress.NONE);
        Recording recording = RecordingReader.read(folder.resolve("game.timebox"), Progress.NONE);

        assertThat(recording.lanes().levels()).hasSizeGreaterThan(3);
        assertThat(recording.lanes().countdowns()).containsKey("wave");
        for (int tick = 0; tick < moments.size(); tick++) {
            assertThat(recording.frame(tick).inspection())
                    .isEqualTo(moments.get(tick).inspection());
        }
        for (int tick : new int[] {30, 130}) {
            TakePlayer resumed = TakePlayer.open(scene, recording);
            resumed.resumeWithInputs(tick, Progress.NONE);
            assertThat(Runs.text(resumed.run())).isEqualTo(moments.get(tick).save());
        }
    }

    /** Never write the sample again: a save of format 2 must open in every later release. */
    @Test
    void saveOfFormatTwoLoadsWholeAndGoesOnToAKnownHash() throws IOException {
        String text = Files.readString(Path.of("src/test/resources/timebox/timeline/format-2-levels.json"));
        Run run = new TestScene(stage -> new RandomGame(stage, 1)).load(text);

        assertThat(text)
                .contains("\"levels\"", "\"beneath\"", "\"countdowns\"", "\"pointer\"", "\"camera\"", "\"sprites\"");
        assertThat(Runs.notices(run)).isEmpty();
        RandomGame.LEVELS.forEach(level -> Runs.press(run, level));
        assertThat(run.hash()).isEqualTo("49b320f48ea86516");
    }

    private static void check(long seed, Set<String> covered) {
        Random random = new Random(seed * 7919);
        TestScene scene = new TestScene(stage -> new RandomGame(stage, seed));
        Run unbroken = scene.start();
        List<List<Input>> inputs = new ArrayList<>();
        List<Moment> moments = new ArrayList<>(List.of(Moment.of(unbroken)));
        for (int tick = 0; tick < TICKS + TICKS_AFTER_LOAD; tick++) {
            inputs.add(inputs(random));
            unbroken.step(inputs.get(tick));
            moments.add(Moment.of(unbroken));
        }
        for (int tick = 0; tick < TICKS; tick++) {
            Moment saved = moments.get(tick);
            boolean changedLevel = saved.events().stream().anyMatch(Event.LevelEntered.class::isInstance);
            if (!changedLevel && random.nextInt(6) > 0) {
                continue;
            }
            String where = "seed " + seed + ", loaded at tick " + tick;
            Run loaded = Runs.load(scene, saved.save(), ORDERS.get(random.nextInt(ORDERS.size())));
            assertThat(Runs.events(loaded))
                    .as(where)
                    .noneMatch(event -> event instanceof Event.EffectFired || event instanceof Event.Notice);
            assertThat(Runs.text(loaded)).as(where).isEqualTo(saved.save());
            noteCoverage(saved, loaded, covered);
            for (int later = tick; later < tick + TICKS_AFTER_LOAD; later++) {
                loaded.step(inputs.get(later));
                assertThat(Runs.events(loaded))
                        .as(where)
                        .isEqualTo(moments.get(later + 1).events());
            }
            Moment end = moments.get(tick + TICKS_AFTER_LOAD);
            assertThat(Runs.text(loaded)).as(where).isEqualTo(end.save());
            assertThat(loaded.hash()).as(where).isEqualTo(end.hash());
            assertThat(loaded.inspection().pickups())
                    .as(where)
                    .isEqualTo(end.inspection().pickups());
            assertThat(loaded.frame().picture().overlay().camera()).as(where).isEqualTo(end.camera());
        }
    }

    private static void noteCoverage(Moment saved, Run loaded, Set<String> covered) {
        saved.events().forEach(event -> covered.add(event.getClass().getSimpleName()));
        EngineState engine = loaded.save().engine();
        if (engine.pointer() != null && engine.pointer().down()) {
            covered.add("held");
        }
        if (engine.countdowns().containsValue(1)) {
            covered.add("due");
        }
        if (!Collections.disjoint(
                engine.levels().visit().absent(), engine.levels().visit().spawned())) {
            covered.add("carried back");
        }
    }

    private static List<Input> inputs(Random random) {
        Point at = new Point(random.nextInt(80) / 10f - 4, 1 + random.nextInt(3));
        return switch (random.nextInt(14)) {
            case 0 -> List.of(new Input.Click(at));
            case 1 -> List.of(new Input.MovePointer(at), new Input.PressPointer(random.nextBoolean()));
            case 2 -> List.of(new Input.MoveKey(random.nextBoolean() ? Key.SHIFT : Key.DIGIT_1, random.nextBoolean()));
            case 3 -> List.of(new Input.Press("Take"));
            case 4, 5, 6, 7 ->
                List.of(new Input.Press(RandomGame.BUTTONS.get(random.nextInt(RandomGame.BUTTONS.size()))));
            default -> List.of();
        };
    }
}
