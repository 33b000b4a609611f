package timebox.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import timebox.api.Entity;
import timebox.api.Pickup;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.testing.Holder;
import timebox.testing.Runs;
import timebox.testing.TestScene;

class LevelTest {
    private static TestScene twoLevels(Consumer<Stage> first) {
        return new TestScene(stage -> {
            Entity hero = stage.box("hero", 1, 1).at(0, 0.5f).add();
            stage.circle("egg", 0.2f).fixed().prefab();
            stage.button("Lay", () -> stage.spawn("own egg", "egg", 9, 9));
            stage.button(
                    "Take",
                    () -> stage.items().findPickupBySaveId("key").orElseThrow().pickUp(hero, 0, 1));
            stage.button(
                    "Drop",
                    () -> stage.items().findPickupBySaveId("key").orElseThrow().drop(3, 3));
            stage.button("Door", () -> stage.enterLevel(stage.currentLevel().equals("a") ? "b" : "a"));
            stage.level("a", () -> first.accept(stage));
            stage.level("b", () -> stage.box("floor", 9, 1).at(0, -0.5f).fixed().add());
        });
    }

    private static List<String> ids(TestScene scene) {
        return scene.stage().entities().stream().map(Entity::id).toList();
    }

    @Test
    void whatALevelMakesIsKeptAndWhatBuildMakesStays() {
        TestScene scene = twoLevels(stage -> {
            Entity coin = stage.circle("coin", 1).at(5, 5).fixed().add();
            Entity crate = stage.box("crate", 1, 1).at(-5, 5).kinematic().add();
            stage.button("Play", () -> {
                coin.remove();
                crate.moveTo(7, 8);
                stage.spawn("level egg", "egg", 1, 2);
            });
        });
        Run run = scene.start();
        Runs.press(run, "Play");
        Runs.press(run, "Lay");
        Runs.press(run, "Door");
        assertThat(ids(scene)).containsExactly("hero", "own egg", "floor");

        Runs.press(scene.reload(run), "Door");

        assertThat(ids(scene)).containsExactly("hero", "own egg", "crate", "level egg");
        assertThat(scene.entity("crate").x()).isEqualTo(7);
    }

    @Test
    void comingBackRestoresStatesAndCountdownsAndRepeatsNoEffect() {
        TestScene scene = twoLevels(stage -> {
            stage.box("floor", 30, 1).at(0, -0.5f).fixed().add();
            Entity crate = stage.box("crate", 1, 1).at(5, 0.5f).add();
            crate.onContact(other -> stage.effect("thud"));
            stage.countdown("fuse", () -> stage.effect("bang")).start(30);
            StateMachine guard = stage.machine("Guard");
            guard.setSaveId("guard");
            guard.addState("Shout", new State() {
                @Override
                public void onEnterState() {
                    stage.effect("shout");
                }
            });
        });
        Run run = scene.start();
        assertThat(Runs.play(run, 9)).contains(new Event.EffectFired("thud"));
        Runs.press(run, "Door");
        assertThat(Runs.play(run, 50)).isEmpty();

        assertThat(Runs.press(run, "Door"))
                .contains(
                        new Event.StateRestored("Guard", "guard", "Shout", ""), new Event.CountdownRestored("fuse", 20))
                .noneMatch(Event.EffectFired.class::isInstance);
        assertThat(run.lastLevelChange())
                .filteredOn(entry -> !entry.event().isBookkeeping())
                .isNotEmpty()
                .allMatch(entry -> entry.picture() != null);
        assertThat(Runs.play(run, 20)).containsExactly(new Event.CountdownEnded("fuse"), new Event.EffectFired("bang"));
    }

    @Test
    void countOfTheHerosContactsIsRightInEachLevel() {
        int[] touching = {0};
        Run run = new TestScene(stage -> {
                    Entity hero = stage.box("hero", 1, 1).at(0, 0.5f).add();
                    hero.onContact(other -> touching[0]++);
                    hero.onSeparation(other -> touching[0]--);
                    for (String name : List.of("a", "b")) {
                        stage.level(
                                name,
                                () -> stage.box("floor", 9, 1)
                                        .at(0, -0.5f)
                                        .fixed()
                                        .add());
                        stage.button(name, () -> stage.enterLevel(name));
                    }
                })
                .start();
        for (String name : List.of("b", "a", "b")) {
            Runs.play(run, 60); // The hero falls asleep.
            assertThat(touching[0]).isOne();
            Runs.press(run, name);
            assertThat(touching[0]).isZero();
        }
    }

    @Test
    void heldPickupTravelsAndStaysWhereItIsDropped() {
        TestScene scene = twoLevels(stage -> stage.items()
                .place(new Pickup(stage.spriteBox("key", "key").at(5, 5).fixed().add())));
        Run run = scene.start();
        Runs.press(run, "Take");
        Runs.press(run, "Door");
        Runs.press(run, "Door");
        assertThat(ids(scene)).containsExactly("hero", "key");
        Runs.press(run, "Door");
        run = scene.reload(run);
        assertThat(run.frame().picture().sprites()).containsKey("key");

        Runs.press(run, "Drop");
        Runs.press(run, "Door");
        assertThat(ids(scene)).containsExactly("hero");
        run = scene.reload(run);
        assertThat(ids(scene)).containsExactly("hero");
        Runs.press(run, "Door");
        assertThat(scene.entity("key").x()).isEqualTo(3);
    }

    @Test
    void leavingDropsOnlyTheRequestsOfTheLevelsHolders() {
        Run run = new TestScene(stage -> {
                    Holder hero =
                            new Holder(stage, "hero", stage.box("hero", 1, 1).add());
                    stage.level("a", () -> {
                        Holder guard = new Holder(
                                stage, "guard", stage.box("guard", 1, 1).add());
                        stage.button("Ask", () -> List.of(hero, guard).forEach(holder -> holder.request("gem")));
                    });
                    stage.level("b", () -> {});
                    List.of("a", "b").forEach(name -> stage.button(name, () -> stage.enterLevel(name)));
                })
                .start();
        Runs.press(run, "Ask");

        assertThat(Runs.press(run, "b")).contains(new Event.RequestDropped("guard", "gem", "the level a is left"));
        assertThat(run.inspection().requests()).map(Inspection.Request::holder).containsExactly("hero");
        assertThat(run.inspection().levels().get(0).dropped())
                .map(Inspection.Request::holder)
                .containsExactly("guard");
        Runs.press(run, "a");
        assertThat(run.inspection().requests()).map(Inspection.Request::holder).containsExactly("hero", "guard");
    }

    @Test
    void setUpThatSkipsACollectedCoinDoesNotBringItBackInALoad() {
        TestScene scene = new TestScene(stage -> {
            boolean[] taken = {false};
            stage.saves().register("taken", Boolean.class, () -> taken[0], saved -> taken[0] = saved);
            stage.level("a", () -> {
                if (!taken[0]) {
                    Entity coin = stage.circle("coin", 1).add();
                    stage.button("Take", () -> {
                        taken[0] = true;
                        coin.remove();
                    });
                }
                stage.box("crate", 1, 1).at(5, 0).add();
            });
            stage.level("b", () -> {});
            List.of("a", "b").forEach(name -> stage.button(name, () -> stage.enterLevel(name)));
        });
        Run run = scene.start();
        List.of("Take", "b", "a").forEach(label -> Runs.press(run, label));

        Runs.assertSameFuture(run, scene.reload(run), 5);
    }

    @Test
    void migrationReachesTheLevelsThatWereLeft() {
        TestScene old = twoLevels(
                stage -> stage.box("crate", 1, 1).kinematic().velocity(60, 0).add());
        Run run = old.start();
        Runs.press(run, "Door");
        TestScene renamed = twoLevels(
                        stage -> stage.box("box", 1, 1).kinematic().add())
                .atVersion(2, save -> save.renameEntity("crate", "box"));

        Runs.press(renamed.load(Runs.text(run)), "Door");

        assertThat(renamed.entity("box").body().getLinearVelocity().x).isEqualTo(60);
    }

    @Test
    void saveThatNamesAnUnknownLevelIsRefusedWithItsLine() {
        TestScene scene = twoLevels(stage -> {});
        String text = Runs.edited(scene.start(), json -> json.addProperty("level", "c"));

        assertThatThrownBy(() -> scene.load(text))
                .hasMessageContainingAll("line 8", "names the level \"c\"", "a and b");
    }
}
