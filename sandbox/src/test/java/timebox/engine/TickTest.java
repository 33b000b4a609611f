package timebox.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import timebox.api.Entity;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.LoadOrder;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.engine.schedule.SceneThread;
import timebox.testing.Note;
import timebox.testing.Runs;
import timebox.testing.TestScene;

class TickTest {
    private final List<String> log = new ArrayList<>();

    @Test
    void tickRunsInputsThenLogicThenTheStepThenContacts() {
        Run run = new TestScene(stage -> {
                    stage.box("floor", 4, 1).fixed().sensor().add();
                    Entity ball = stage.circle("ball", 0.5f).add();
                    stage.onContact((a, b) -> log.add("contact, moved " + (ball.y() < 0)));
                    stage.onTick(() -> log.add("logic, moved " + (ball.y() < 0)));
                    stage.button("Go", () -> log.add("input at " + stage.tick()));
                    stage.watch("speed", () -> ball.body().getLinearVelocity().y);
                })
                .start();

        Runs.press(run, "Go");

        assertThat(log).containsExactly("input at 0", "logic, moved false", "contact, moved true");
        assertThat(run.inspection().watches().get(0).value()).isCloseTo(-10 / 60.0, within(1e-6));
    }

    @ParameterizedTest
    @EnumSource(names = {"HOLDERS_FIRST", "PICKUPS_FIRST", "SHUFFLED"})
    void loadOrderCannotChangeTheOrderOfLogic(LoadOrder order) {
        TestScene scene = new TestScene(stage -> {
            for (String name : List.of("first machine", "second machine")) {
                StateMachine machine = stage.machine(name);
                machine.setSaveId(name);
                machine.addState("On", new State() {
                    @Override
                    public void onEnable() {
                        stage.onTick(() -> log.add(name));
                    }
                });
            }
            stage.circle("bee", 1).prefab(bee -> stage.onTick(() -> log.add(bee.id())));
            stage.button("Hatch", () -> List.of("z", "a").forEach(id -> stage.spawn(id, "bee", 0, 0)));
            List.of("start 1", "start 2").forEach(name -> stage.onStart(name, () -> stage.onTick(() -> log.add(name))));
            stage.onTick(() -> log.add("scene"));
        });
        Run run = scene.start();
        Runs.press(run, "Hatch");

        for (Run each : List.of(run, scene.reload(run, order))) {
            log.clear();
            Runs.play(each, 1);
            assertThat(log).containsExactly("scene", "start 1", "start 2", "first machine", "second machine", "z", "a");
        }
    }

    @Test
    void subscriptionCancelledEarlierInTheTickIsNotCalled() {
        Runs.play(
                new TestScene(stage -> {
                            List<Subscription> later = new ArrayList<>();
                            stage.onTick(() -> later.forEach(Subscription::cancel));
                            later.add(stage.onTick(() -> log.add("cancelled")));
                            stage.onTick(() -> log.add("kept"));
                        })
                        .start(),
                2);

        assertThat(log).containsExactly("kept", "kept");
    }

    @Test
    void logicOfARemovedPrefabEndsWithIt() {
        TestScene scene = new TestScene(stage -> {
            stage.circle("bee", 1).prefab(bee -> {
                new Note(stage, bee.id(), "buzz");
                stage.machine(bee.id()).addState("Fly", new State() {});
                stage.onTick(() -> log.add(bee.id()));
            });
            stage.spawn("queen", "bee", 0, 0);
            stage.button("Swat", () -> stage.findEntity("queen").orElseThrow().remove());
        });
        Run run = scene.start();
        Runs.press(run, "Swat");

        assertThat(run.save().participants()).isEmpty();
        assertThat(run.inspection().machines()).isEmpty();
        Runs.assertSameFuture(run, scene.reload(run), 2);
        assertThat(log).isEmpty();
    }

    @Test
    void heldKeyIsSavedAndDoesNotFireAgain() {
        TestScene scene = new TestScene(stage -> {
            KeyControl left = stage.key(Key.LEFT, "Walk");
            left.onPress(() -> log.add("pressed"));
            stage.onTick(() -> log.add("down " + left.isDown()));
        });
        Run run = scene.start();
        run.step(List.of(new Input.MoveKey(Key.LEFT, true)));
        Runs.play(scene.reload(run), 1);

        assertThat(log).containsExactly("pressed", "down true", "down true");
    }

    @Test
    void abandonedThreadIsThrownOutOfItsLoopByTheStage() throws Exception {
        CountDownLatch stuck = new CountDownLatch(1);
        CompletableFuture<Throwable> end = new CompletableFuture<>();
        TestScene scene = new TestScene(stage -> stage.onTick(() -> {
            while (stage.tick() == 0) {
                stuck.countDown();
            }
        }));
        SceneThread thread = new SceneThread(() -> Runs.play(scene.start(), 1), "stuck");
        thread.setUncaughtExceptionHandler((unused, thrown) -> end.complete(thrown));
        thread.start();
        stuck.await();

        thread.abandon();

        assertThat(end.get()).isInstanceOf(SceneThread.Abandoned.class);
    }
}
