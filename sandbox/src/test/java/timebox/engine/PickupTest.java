package timebox.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import timebox.api.ItemManager;
import timebox.api.LoadOrder;
import timebox.api.Pickup;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.save.Save;
import timebox.testing.Holder;
import timebox.testing.Runs;
import timebox.testing.TestScene;

class PickupTest {
    private final List<String> log = new ArrayList<>();
    private Holder dog;
    private Holder cat;
    private ItemManager items;

    private final TestScene scene = new TestScene(stage -> {
        items = stage.items();
        stage.box("floor", 20, 1).at(0, -1).fixed().add();
        dog = new Holder(stage, "dog", stage.circle("dog", 0.5f).at(-3, 0).add());
        cat = new Holder(stage, "cat", stage.circle("cat", 0.5f).at(3, 0).add());
        items.place(new Pickup(stage.circle("apple", 0.2f).add()));
        stage.box("pie", 0.4f, 0.2f).at(5, 0).prefab();
    });

    private final Run run = scene.start();

    @Test
    void requestForARegisteredPickupIsAnsweredAtOnce() {
        dog.request("apple");
        assertThat(dog.received)
                .containsExactly(items.findPickupBySaveId("apple").orElseThrow());
    }

    @Test
    void waitingRequestsAreFulfilledOldestFirstAndOnce() {
        items.requestPickup(dog, "cake", pickup -> log.add("dog"));
        items.requestPickup(cat, "cake", pickup -> log.add("cat"));
        items.requestPickup(cat, "tart", pickup -> log.add("another pickup"));
        items.requestPickup(cat, "cake", pickup -> log.add("cancelled")).cancel();
        Runs.play(run, 600);
        assertThat(log).isEmpty();

        items.registerPickup(items.spawnPickup("cake", "pie"));

        assertThat(log).containsExactly("dog", "cat");
        assertThat(items.wantedIds()).containsExactly("tart");
    }

    @Test
    void spawnedPickupStartsInPlayAsInALoadAndKeepsAnIdThatItTakesThere() {
        TestScene renaming = new TestScene(stage -> stage.circle("pie", 1)
                .prefab(entity -> stage.items().place(new Pickup(entity) {
                    @Override
                    public void onStart() {
                        log.add("start");
                        setCustomSaveId("mine");
                        super.onStart();
                    }
                })));
        Run played = renaming.start();
        renaming.stage().button("Bake", () -> renaming.stage().items().spawnPickup("pie", 0, 0));
        Runs.press(played, "Bake");
        assertThat(log).containsExactly("start");
        assertThat(played.save().participants()).containsOnlyKeys("mine");

        Run loaded = renaming.reload(played);

        assertThat(log).containsExactly("start", "start");
        assertThat(loaded.hash()).isEqualTo(played.hash());
    }

    @Test
    void cancelledStartStepDoesNotRun() {
        new TestScene(stage -> {
                    stage.onStart("first", () -> {
                        stage.onStart("late", () -> log.add("late"));
                        stage.onStart("late, cancelled", () -> log.add("cancelled"))
                                .cancel();
                    });
                    stage.onStart("cancelled", () -> log.add("cancelled")).cancel();
                })
                .start();
        assertThat(log).containsExactly("late");
    }

    @Test
    void requestMadeInsideACallbackIsNotSkipped() {
        items.requestPickup(dog, "cake", cake -> {
            items.requestPickup(dog, "cake", again -> log.add("again"));
            items.requestPickup(dog, "tart", tart -> log.add("tart"));
            items.registerPickup(cake);
            items.spawnPickup("tart", "pie");
        });
        items.requestPickup(cat, "cake", cake -> log.add("cat"));

        items.spawnPickup("cake", "pie");

        assertThat(log).containsExactlyInAnyOrder("again", "tart", "cat");
    }

    @Test
    void callbackThatThrowsDoesNotCostTheNextRequestItsTurn() {
        items.requestPickup(dog, "cake", cake -> Integer.parseInt("x"));
        cat.request("cake");

        assertThatThrownBy(() -> items.spawnPickup("cake", "pie")).isInstanceOf(NumberFormatException.class);
        items.spawnPickup("cake", "pie");

        assertThat(cat.received).hasSize(1);
    }

    @Test
    void requestOfARemovedHolderIsDropped() {
        dog.request("cake");
        scene.stage().saves().unregister(dog);
        items.spawnPickup("cake", "pie");

        assertThat(dog.received).isEmpty();
        assertThat(Runs.play(run, 1)).contains(new Event.RequestDropped("dog", "cake", "its holder was removed"));
    }

    @Test
    void requestOfAHolderThatIsAPickupIsDroppedWithItsEntity() {
        Pickup basket = items.spawnPickup("basket", "pie");
        items.requestPickup(basket, "cake", cake -> log.add("called"));
        basket.entity().remove();

        assertThat(items.wantedIds()).isEmpty();
    }

    @Test
    void changeOfSceneDropsRequestsUncalledAndSaysWhich() {
        dog.request("cake");
        assertThat(run.leave())
                .extracting(entry -> entry.event())
                .containsExactly(new Event.RequestDropped("dog", "cake", "the scene changed"));
        assertThat(dog.received).isEmpty();
    }

    @Test
    void requestThatWaitsSurvivesTwoSavesWithItsAgeAndTurn() {
        cat.request("cake");
        Runs.play(run, 5);
        dog.request("cake");
        Runs.play(run, 5);

        Run loaded = scene.reload(scene.reload(run));

        assertThat(loaded.inspection().requests())
                .containsExactly(new Inspection.Request("cat", "cake", 0), new Inspection.Request("dog", "cake", 5));
        Pickup cake = items.spawnPickup("cake", "pie");
        assertThat(cat.received).containsExactly(cake);
        assertThat(dog.received).containsExactly(cake);
    }

    @Test
    void heldPickupsComeBackOnceAndExactlyInEveryOrder() {
        dog.request("apple");
        cat.request(items.spawnPickup("pie", 1, 1).getSaveId());
        Runs.play(run, 10);
        Save save = run.save();
        Runs.play(run, 10);

        for (int shuffle = 0; shuffle < 720; shuffle += 7) {
            Run loaded = Run.startProbed(
                    scene, Origin.load(save, new Ordering(LoadOrder.SHUFFLED, shuffle)), Probe.LoadInterceptor.NONE);
            assertThat(loaded.probe().stepCount()).isEqualTo(6);
            assertThat(Runs.notices(loaded)).isEmpty();
            Runs.play(loaded, 10);
            assertThat(Runs.text(loaded)).isEqualTo(Runs.text(run));
            assertThat(loaded.inspection()).isEqualTo(run.inspection());
            assertThat(dog.received).extracting(Pickup::getSaveId).containsExactly("apple");
            assertThat(cat.received).extracting(Pickup::getSaveId).containsExactly("pie#1");
        }
    }

    @Test
    void spawningAnIdThatExistsReturnsThatPickup() {
        Pickup cake = items.spawnPickup("cake", "pie");
        assertThat(items.spawnPickup("cake", "pie")).isSameAs(cake);
        Runs.play(run, 1);

        Run loaded = scene.reload(run, LoadOrder.NEVER);
        items.spawnPickup("cake", "pie");
        assertThat(loaded.bodyCount()).isEqualTo(run.bodyCount());
    }

    @Test
    void withheldPickupIsHiddenAndSavedUntilItIsLetIn() {
        dog.request("apple");
        Runs.play(run, 1);
        Run loaded = scene.reload(run, LoadOrder.NEVER);
        Runs.play(loaded, 400);
        Picture picture = loaded.frame().picture();
        assertThat(picture.figures().get(picture.indexOf("apple")).look().visible())
                .isFalse();
        assertThat(loaded.save().participants()).isEqualTo(run.save().participants());
        assertThat(dog.received).isEmpty();

        loaded.step(List.of(new Input.LetIn()));
        assertThat(dog.received).hasSize(1);
    }

    @Test
    void latePickupComes180TicksAfterTheLoad() {
        dog.request("apple");
        Runs.play(run, 7);
        Run loaded = scene.reload(run, LoadOrder.LATE);
        Runs.play(loaded, 179);
        assertThat(dog.received).isEmpty();
        assertThat(Runs.play(loaded, 1)).contains(new Event.RequestFulfilled("dog", "apple", true));
    }

    @Test
    void customSaveIdComesBackAndIsFixedOnceRegistered() {
        Pickup pie = new Pickup(scene.stage().spawn("pie", 0, 3));
        pie.setCustomSaveId("supper");
        items.registerPickup(pie);
        assertThatThrownBy(() -> pie.setCustomSaveId("lunch")).hasMessageContaining("before it registers");
        Runs.play(run, 1);

        scene.reload(run);
        assertThat(items.findPickupBySaveId("supper").orElseThrow().entity().id())
                .isEqualTo("pie#1");
    }

    @Test
    void eatenPickupStaysGone() {
        scene.entity("apple").remove();
        Runs.play(run, 1);
        Run loaded = scene.reload(run);
        assertThat(items.pickups()).isEmpty();
        Runs.assertSameFuture(run, loaded, 5);
    }
}
