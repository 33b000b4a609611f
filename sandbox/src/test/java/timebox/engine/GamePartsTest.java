package timebox.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import timebox.api.Pointer;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.frame.Event;
import timebox.physics.state.Point;
import timebox.testing.Runs;
import timebox.testing.TestScene;

/** The pointer, countdowns, the state stack and the camera, one hazard at a time. */
class GamePartsTest {
    @Test
    void clickIsDownForOneTickAlsoAcrossALoad() {
        TestScene scene = new TestScene(stage -> {
            Pointer pointer = stage.pointer();
            pointer.onPress(() -> stage.effect("down at " + pointer.x()));
            pointer.onRelease(() -> stage.effect("up at " + pointer.x()));
        });
        Run run = scene.start();
        run.step(List.of(new Input.Click(new Point(2, 3))));

        assertThat(Runs.events(run)).containsExactly(new Event.EffectFired("down at 2.0"));
        assertThat(Runs.play(scene.reload(run), 3)).containsExactly(new Event.EffectFired("up at 2.0"));
    }

    @Test
    void countdownThatBuildStartsIsResumedByALoadAndNotStartedAnew() {
        TestScene scene = new TestScene(
                stage -> stage.countdown("fuse", () -> stage.effect("bang")).start(10));
        Run run = scene.start();
        assertThat(Runs.play(run, 9)).isEmpty();
        run = scene.reload(run);

        assertThat(Runs.play(run, 1)).contains(new Event.EffectFired("bang"));
        assertThat(Runs.play(scene.reload(run), 30)).isEmpty();
    }

    @Test
    void stackRunsItsHooksInOrderAndIsRestoredBottomFirst() {
        List<String> calls = new ArrayList<>();
        TestScene scene = new TestScene(stage -> {
            StateMachine machine = stage.machine("Guard");
            machine.setSaveId("guard");
            List.of("Walk", "Stun", "Look").forEach(name -> machine.addState(name, logging(name, calls)));
            stage.button("Push", () -> machine.push("Stun"));
            stage.button("Change", () -> machine.changeState("Look"));
            stage.button("Pop", machine::pop);
        });
        Run run = scene.start();
        calls.clear();
        Runs.press(run, "Push");
        Runs.press(run, "Change");
        assertThat(calls)
                .containsExactly(
                        "disable Walk", "enable Stun", "enter Stun", "disable Stun", "enable Look", "enter Look");

        calls.clear();
        Runs.press(scene.reload(run), "Pop");
        assertThat(calls).containsExactly("restore Walk", "enable Look", "restore Look", "disable Look", "enable Walk");
    }

    @Test
    void cameraThatWasMovedInPlayIsSaved() {
        TestScene scene = new TestScene(stage -> {
            stage.camera(0, 0, 10, 6);
            stage.button("Next room", () -> stage.camera(20, 0, 10, 6));
        });
        Run run = scene.start();
        Runs.press(run, "Next room");

        assertThat(scene.reload(run).frame().picture().overlay().camera().centre())
                .isEqualTo(new Point(20, 0));
    }

    private static State logging(String name, List<String> calls) {
        return new State() {
            @Override
            public void onEnable() {
                calls.add("enable " + name);
            }

            @Override
            public void onEnterState() {
                calls.add("enter " + name);
            }

            @Override
            public String serializeState() {
                return name;
            }

            @Override
            public void onRestoreState(String data) {
                calls.add("restore " + data);
            }

            @Override
            public void onDisable() {
                calls.add("disable " + name);
            }
        };
    }
}
