package timebox.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.api.LoadOrder;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.internal.DemoScript;
import timebox.engine.Checksum;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneInfo;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.save.Save;
import timebox.save.SaveReader;
import timebox.save.SaveWriter;
import timebox.script.Script;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;

/** Every scene that says that its saves are complete is held to it, under the inputs of its own demos and buttons. */
class ExactnessTest {
    private static final int TICKS_AFTER = 300;
    private static final int SAVES = 7;
    private static final List<LoadOrder> ORDERS =
            List.of(LoadOrder.HOLDERS_FIRST, LoadOrder.PICKUPS_FIRST, LoadOrder.SHUFFLED);

    /** The inputs of a run, by tick, and the last tick at which it is worth saving. */
    private record Play(String name, Supplier<ScenePlugin> scene, Map<Long, List<Input>> inputs, long length) {
        List<Input> at(long tick) {
            return inputs.getOrDefault(tick, List.of());
        }

        Origin origin() {
            return Origin.fresh(scene.get().id(), Map.of(), 1);
        }

        /** Returns ticks from the start to the end. Their spacing is no round number, so they fall all over a stride. */
        List<Long> spreadTicks() {
            return LongStream.range(0, SAVES)
                    .map(i -> i * (length - 1) / (SAVES - 1))
                    .boxed()
                    .toList();
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** What a run shows and does in a tick, but for what tells a loaded run from another. */
    private record Moment(
            Checksum checksum, List<Inspection.Item> pickups, List<Inspection.Request> requests, List<Event> events) {
        static Moment of(Run run) {
            return new Moment(
                    run.checksum(),
                    run.inspection().pickups(),
                    run.inspection().requests(),
                    run.journal().stream().map(Entry::event).toList());
        }
    }

    static Stream<Play> scripts() {
        return ServiceLoader.load(ScenePlugin.class).stream()
                .filter(scene -> scene.get().savesAreComplete())
                .flatMap(ExactnessTest::scriptsOf);
    }

    private static Stream<Play> scriptsOf(Supplier<ScenePlugin> scene) {
        List<Play> scripts = new ArrayList<>();
        for (DemoScript demo : SceneInfo.of(scene.get()).demos()) {
            Play script = inputsOf(scene, demo);
            if (scripts.stream().noneMatch(other -> other.inputs().equals(script.inputs()))) {
                scripts.add(script);
            }
        }
        List<String> buttons = Session.of(scene).run().inspection().buttons();
        if (buttons.size() > 1 || scripts.isEmpty()) {
            scripts.add(randomPresses(scene, buttons));
        }
        return scripts.stream();
    }

    private static Play inputsOf(Supplier<ScenePlugin> scene, DemoScript demo) {
        Map<Long, List<Input>> inputs = new HashMap<>();
        Script script = Script.of(demo);
        script.inputsFrom(0)
                .forEach(timed -> inputs.computeIfAbsent(timed.tick(), unused -> new ArrayList<>())
                        .add(timed.input()));
        return new Play(scene.get().id() + ", demo " + demo.name(), scene, inputs, Math.max(script.ticks(), 100));
    }

    private static Play randomPresses(Supplier<ScenePlugin> scene, List<String> buttons) {
        Random random = new Random(1);
        Map<Long, List<Input>> inputs = new HashMap<>();
        for (long tick = 0; tick < 1200 && !buttons.isEmpty(); tick += 1 + random.nextInt(900 / buttons.size())) {
            inputs.put(tick, List.of(new Input.Press(buttons.get(random.nextInt(buttons.size())))));
        }
        return new Play(scene.get().id() + ", random presses", scene, inputs, 1200);
    }

    @Test
    void allSixScenesAreFoundInTeachingOrderAndHeldToThis() {
        assertThat(scripts().map(script -> script.scene().get().id()).distinct())
                .startsWith("falling", "contraption", "galton", "gardener", "pickups", "orchard");
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void loadedRunGoesOnAsTheUninterruptedOneDid(Play script) {
        requireExactLoads(script);
    }

    @Test
    void sceneThatDoesNotSaveItsMachineFailsThisCheck() {
        Play chase =
                new Play("unsaved", ForgetfulGardener::new, Map.of(0L, List.of(new Input.Press("Steal apple"))), 200);

        assertThatThrownBy(() -> requireExactLoads(chase)).isInstanceOf(AssertionError.class);
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void resumedRunGoesOnAsTheRecordedOneDid(Play script) {
        TakePlayer recorder = TakePlayer.start(script.scene(), script.origin());
        recorder.record();
        List<Long> cursors = List.of(script.length() / 3, script.length() - 1);
        Map<Long, String> hashes = new HashMap<>();
        for (long tick = 0; tick < script.length() + TICKS_AFTER; tick++) {
            script.at(tick).forEach(recorder::send);
            recorder.step();
            if (cursors.contains(tick + 1 - TICKS_AFTER)) {
                hashes.put(tick + 1, recorder.run().hash());
            }
        }
        Recording recording = recorder.stop();

        for (long cursor : cursors) {
            TakePlayer player = TakePlayer.open(script.scene(), recording);
            assertThat(player.resumeWithInputs(cursor, Progress.NONE))
                    .as("the notice")
                    .isEmpty();
            for (int i = 0; i < TICKS_AFTER; i++) {
                player.step();
            }
            assertThat(player.run().hash()).as("resumed at %d", cursor).isEqualTo(hashes.get(cursor + TICKS_AFTER));
        }
    }

    /** Saves at ticks all through the run, and just after each effect, where a phase has changed. */
    private static void requireExactLoads(Play script) {
        Run original = Run.start(script.scene(), script.origin());
        List<Moment> moments = new ArrayList<>();
        Map<Long, String> saves = new TreeMap<>();
        Map<Long, String> hashes = new HashMap<>();
        for (long tick = 0; tick < script.length() + TICKS_AFTER; tick++) {
            boolean afterEffect =
                    original.journal().stream().anyMatch(entry -> entry.event() instanceof Event.EffectFired);
            if (script.spreadTicks().contains(tick) || (afterEffect && tick < script.length())) {
                saves.put(tick, SaveWriter.pretty(original.save()));
            }
            original.step(script.at(tick));
            moments.add(Moment.of(original));
            if (saves.containsKey(original.tick() - TICKS_AFTER)) {
                hashes.put(original.tick(), original.hash());
            }
        }

        int turn = 0;
        for (String text : saves.values()) {
            Save save = SaveReader.read(text);
            Run loaded =
                    Run.start(script.scene(), Origin.load(save, Ordering.of(ORDERS.get(turn++ % ORDERS.size()), save)));
            assertThat(loaded.journal())
                    .map(Entry::event)
                    .noneMatch(event -> event instanceof Event.Notice || event instanceof Event.EffectFired);
            for (int tick = (int) save.tick(); tick < save.tick() + TICKS_AFTER; tick++) {
                loaded.step(script.at(tick));
                assertThat(Moment.of(loaded))
                        .as("saved at %d, in tick %d", save.tick(), tick)
                        .isEqualTo(moments.get(tick));
            }
            assertThat(loaded.hash()).as("saved at %d", save.tick()).isEqualTo(hashes.get(loaded.tick()));
        }
    }

    /** Its machine has no save id. */
    private static final class ForgetfulGardener implements ScenePlugin {
        @Override
        public String id() {
            return "forgetful";
        }

        @Override
        public String title() {
            return "Forgetful";
        }

        @Override
        public void build(Stage stage) {
            StateMachine machine = stage.machine("Gardener");
            machine.addState("Idle", new State() {});
            machine.addState("Chase", new State() {});
            stage.button("Steal apple", machine::next);
        }
    }
}
