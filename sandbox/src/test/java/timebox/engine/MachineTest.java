package timebox.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.api.LoadOrder;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.frame.Event;
import timebox.io.BadInputException;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.testing.Workshop;

class MachineTest {
    private final List<String> log = new ArrayList<>();
    private final Map<String, Runnable> hooks = new HashMap<>();
    private StateMachine machine;
    private String saveId = "door";

    private final TestScene scene = new TestScene(stage -> {
        machine = stage.machine("Door");
        machine.setSaveId(saveId);
        List.of("Shut", "Open", "Locked").forEach(name -> machine.addState(name, new Logged(name)));
        hooks.getOrDefault("build", () -> {}).run();
    });

    private final class Logged extends State {
        private final String name;

        Logged(String name) {
            this.name = name;
        }

        private void hook(String what) {
            log.add(name + "." + what + (machine().isRestoring() ? " restoring" : ""));
            hooks.getOrDefault(name + "." + what, () -> {}).run();
        }

        @Override
        public void onEnable() {
            hook("enable");
        }

        @Override
        public void onEnterState() {
            hook("enter");
        }

        @Override
        public void onRestoreState(String data) {
            hook("restore " + data);
        }

        @Override
        public String serializeState() {
            return name.substring(0, 1);
        }

        @Override
        public void onDisable() {
            hook("disable");
        }
    }

    private Run opened() {
        Run run = scene.start();
        run.step(List.of(new Input.ForceState("Door", "Open")));
        return run;
    }

    @Test
    void changeInPlayDisablesEnablesAndEnters() {
        opened();
        assertThat(log).containsExactly("Shut.enable", "Shut.enter", "Shut.disable", "Open.enable", "Open.enter");
        assertThat(machine.hasBeenRestored()).isFalse();
    }

    @Test
    void restoreSkipsTheEntryAndTheDefaultState() {
        Run run = opened();
        log.clear();
        Run loaded = scene.reload(run);

        assertThat(log).containsExactly("Open.enable restoring", "Open.restore O restoring");
        assertThat(machine.isRestoring()).isFalse();
        assertThat(machine.hasBeenRestored()).isTrue();
        assertThat(loaded.journal())
                .extracting(entry -> entry.after().machines().get(0).restoring())
                .containsSubsequence(false, true, false);
        assertThat(run.save().participants()).containsExactly(Map.entry("door", "{\"state\":\"Open\",\"data\":\"O\"}"));
    }

    @Test
    void isRestoringIsClearedWhenTheStateThrows() {
        Run run = opened();
        hooks.put("Open.restore O", () -> Integer.parseInt("x"));

        assertThatThrownBy(() -> scene.reload(run)).hasMessageContaining("participants.door");
        assertThat(machine.isRestoring()).isFalse();
        assertThat(machine.hasBeenRestored()).isFalse();
    }

    @Test
    void isRestoringIsNotSharedBetweenMachines() {
        Run run = opened();
        hooks.put("build", () -> {
            StateMachine other = machine.stage().machine("Other");
            hooks.put("Open.restore O", () -> log.add("other " + other.isRestoring()));
        });
        scene.reload(run);
        assertThat(log).endsWith("Open.restore O restoring", "other false");
    }

    @Test
    void machineWithNoSaveIdStartsInItsDefaultStateAfterALoad() {
        saveId = "";
        hooks.put("build", () -> machine.setDefaultState("Locked"));
        Run run = opened();
        scene.reload(run);

        assertThat(run.save().participants()).isEmpty();
        assertThat(log).endsWith("Open.enter", "Locked.enable", "Locked.enter");
        assertThat(machine.hasBeenRestored()).isFalse();
    }

    @Test
    void currentStateIsEnteredAgainOnlyIfThatIsAllowed() {
        opened();
        log.clear();
        machine.changeState("Open");
        assertThat(log).isEmpty();

        machine.setReentryAllowed(true);
        machine.changeState("Open");
        assertThat(log).containsExactly("Open.disable", "Open.enable", "Open.enter");
    }

    @Test
    void nextAndPreviousWrapAroundAndListenersHearThem() {
        scene.start();
        List<String> heard = new ArrayList<>();
        machine.onEntered(state -> heard.add("+" + state));
        machine.onExited(state -> heard.add("-" + state));
        machine.previous();
        machine.next();
        machine.exit();
        assertThat(heard).containsExactly("-Shut", "+Locked", "-Locked", "+Shut", "-Shut");
    }

    @Test
    void machineThatHadExitedStaysInNoStateAfterALoad() {
        Run run = opened();
        machine.exit();
        Runs.play(run, 1);
        scene.reload(run);
        assertThat(machine.currentState()).isEmpty();
    }

    @Test
    void destroyedMachineLeavesTheSaveAndStaysGone() {
        Run run = opened();
        machine.destroy();
        Runs.play(run, 1);
        assertThat(log).endsWith("Open.disable");
        log.clear();

        assertThat(run.save().participants()).isEmpty();
        assertThat(scene.reload(run).inspection().machines()).isEmpty();
        assertThat(log).isEmpty();
    }

    @Test
    void machineDestroyedInItsRestoreIsRestoringUntilThatReturns() {
        Run run = scene.start();
        hooks.put("Shut.enable", () -> machine.destroy());
        log.clear();

        Run loaded = scene.reload(run);

        assertThat(log).contains("Shut.disable restoring");
        assertThat(machine.isRestoring()).isFalse();
        assertThat(machine.hasBeenRestored()).isTrue();
        assertThat(loaded.inspection().machines()).isEmpty();
        assertThatThrownBy(() -> machine.changeState("Open")).hasMessageContaining("has been destroyed");
    }

    @Test
    void changeAskedInsideAHookWaitsForItToReturn() {
        hooks.put("Open.enable", () -> machine.changeState("Locked"));
        opened();
        assertThat(log).endsWith("Open.enable", "Open.enter", "Open.disable", "Locked.enable", "Locked.enter");
    }

    @Test
    void changeAskedWhileRestoringIsAnOrdinaryEntryOnTheNextTick() {
        Run run = opened();
        hooks.put("Open.restore O", () -> machine.changeState("Locked"));
        Run loaded = scene.reload(run);
        assertThat(machine.currentState()).isEqualTo("Open");

        Runs.play(loaded, 1);
        assertThat(log).endsWith("Open.restore O restoring", "Open.disable", "Locked.enable", "Locked.enter");
    }

    @Test
    void statesThatChangeToEachOtherWithoutEndFailTheScene() {
        hooks.put("Open.enter", () -> machine.changeState("Locked"));
        hooks.put("Locked.enter", () -> machine.changeState("Open"));
        assertThatThrownBy(this::opened).isInstanceOf(SceneFailure.class).hasMessageContaining("without end");
    }

    @Test
    void saveThatNamesAMissingStateIsRefusedWithThoseThatExist() {
        String text = Runs.text(opened()).replace("\"Open\"", "\"Opem\"");
        assertThatThrownBy(() -> scene.load(text))
                .isInstanceOf(BadInputException.class)
                .hasMessage(
                        "slot.json, line 10: participants.door.state is \"Opem\", but Door has Shut, Open and Locked."
                                + " Did you mean \"Open\"? Nothing was loaded.");
    }

    @Test
    void rewardPaidOnEntryIsNotPaidAgainByThreeLoads() {
        hooks.put("Open.enter", () -> machine.stage().effect("reward"));
        Run run = opened();
        List<Event> events = new ArrayList<>(Runs.events(run));
        for (int i = 0; i < 3; i++) {
            run = scene.reload(run);
            events.addAll(Runs.events(run));
            events.addAll(Runs.play(run, 5));
        }
        assertThat(events).containsOnlyOnce(new Event.EffectFired("reward"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 70, 71, 72, 130})
    void stateLeavesOnItsTimerOrContactAtTheSameTickAfterALoad(int savedAt) {
        Run run = Run.start(Workshop::new, Workshop.ORIGIN);
        Runs.play(run, savedAt);
        Run loaded = Runs.load(Workshop::new, Runs.text(run), LoadOrder.HOLDERS_FIRST);
        List<Event> seen = new ArrayList<>();
        for (int tick = 0; tick < 300; tick++) {
            seen.addAll(Runs.play(run, 1));
            assertThat(Runs.play(loaded, 1)).isEqualTo(Runs.events(run));
        }
        assertThat(seen).contains(new Event.StateEntered("Press", "Wait"), new Event.StateEntered("Press", "Work"));
    }
}
