package timebox.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.engine.Run;
import timebox.testing.Runs;
import timebox.testing.TestScene;

class TypedSaveTest {
    record Collections(Set<String> set, Map<String, Integer> map, Collection<Key> keys) {}

    record Links(Entity one, List<Entity> list, Set<Entity> set, Map<Entity, Integer> map, Pickup held) {}

    interface Step {}

    static final class Wait implements Step {
        int left = 3;
    }

    record Script(List<Step> steps) {}

    static class Animal {
        String name = "Rex";
    }

    static final class Dog extends Animal {
        int bones;
    }

    record Zoo(List<Animal> animals) {}

    final class Mine {
        int rate = 2;

        void work() {
            gold += rate;
        }
    }

    @SuppressWarnings("ClassCanBeStatic") // The test is of an inner class.
    final class Harmless {
        int rate = 2;
    }

    record Land(List<Mine> mines) {}

    record Holds(List<Object> things) {}

    sealed interface Order permits Go, Stay {}

    record Go(Entity to) implements Order {}

    static final class Stay implements Order {
        int ticks = 4;
    }

    record Orders(List<Order> all) {}

    int gold;

    static Stream<Supplier<Collections>> collections() {
        return Stream.of(
                () -> new Collections(new HashSet<>(), new HashMap<>(), new ArrayList<>()),
                () -> new Collections(new LinkedHashSet<>(), new LinkedHashMap<>(), new ArrayDeque<>()),
                () -> new Collections(new TreeSet<>(), new TreeMap<>(), EnumSet.noneOf(Key.class)));
    }

    @ParameterizedTest
    @MethodSource("collections")
    void collectionComesBackAsTheSameClassWithTheSameTextAfterAnAddition(Supplier<Collections> empty) {
        Collections[] newest = {null};
        TestScene scene = new TestScene(stage -> {
            Collections[] own = {empty.get()};
            stage.saves().register("all", Collections.class, () -> own[0], saved -> newest[0] = own[0] = saved);
            stage.onTick(() -> {
                int number = stage.random().nextInt(26);
                own[0].set().add("n" + number);
                own[0].map().put("n" + number, number);
                own[0].keys().add(Key.valueOf(Character.toString('A' + number)));
            });
        });
        Run run = scene.start();
        Runs.play(run, 5);
        Run loaded = scene.reload(run);

        Runs.assertSameFuture(run, loaded, 5);
        assertThat(loaded.hash()).isEqualTo(run.hash());
        assertThat(newest[0].set()).hasSameClassAs(empty.get().set());
        assertThat(newest[0].map()).hasSameClassAs(empty.get().map());
        assertThat(newest[0].keys()).hasSameClassAs(empty.get().keys());
    }

    @ParameterizedTest
    @EnumSource(LoadOrder.class)
    void referencesAreIdsAndARemovedEntityComesBackAsNull(LoadOrder order) {
        Links[] restored = {null};
        TestScene scene = new TestScene(stage -> {
            Entity a = stage.circle("a", 1).fixed().add();
            Entity gone = stage.circle("gone", 1).fixed().add();
            Pickup key = stage.items()
                    .place(new Pickup(stage.circle("key", 1).fixed().add()));
            stage.button("Remove", gone::remove);
            stage.saves()
                    .register(
                            "links",
                            Links.class,
                            () -> new Links(gone, List.of(a, gone), Set.of(a, gone), Map.of(a, 1, gone, 2), key),
                            saved -> restored[0] = saved);
        });
        Run run = scene.start();
        Runs.press(run, "Remove");
        assertThat(run.savedData().get("links"))
                .isEqualTo("{'one':null,'list':['a',null],'set':['a'],'map':{'a':1},'held':'key'}".replace('\'', '"'));

        scene.reload(run, order);

        Entity a = scene.entity("a");
        assertThat(restored[0].held().entity()).isSameAs(scene.entity("key"));
        assertThat(restored[0])
                .isEqualTo(new Links(null, Arrays.asList(a, null), Set.of(a), Map.of(a, 1), restored[0].held()));
    }

    @Test
    void eachClassOfASealedTypeComesBack() {
        Orders[] restored = {null};
        TestScene scene = new TestScene(stage -> {
            Orders orders = new Orders(List.of(new Go(stage.circle("a", 1).add()), new Stay()));
            stage.saves().register("orders", Orders.class, () -> orders, saved -> restored[0] = saved);
        });
        scene.reload(scene.start());

        assertThat(restored[0].all()).hasExactlyElementsOfTypes(Go.class, Stay.class);
    }

    @Test
    void typedDataThatCouldNotComeBackIsRefusedByItsPath() {
        assertThatThrownBy(() -> saved(Script.class, new Script(List.of())))
                .hasMessageContainingAll("Script.steps", "sealed");
        assertThatThrownBy(() -> saved(Land.class, new Land(List.of())))
                .hasMessageContainingAll("Land.mines", "static");
        assertThatThrownBy(() -> saved(Zoo.class, new Zoo(List.of(new Dog()))))
                .hasMessageContainingAll("Zoo.animals[0] is a Dog", "sealed");
        assertThatThrownBy(() -> saved(
                        Collections.class,
                        new Collections(new TreeSet<>(Comparator.reverseOrder()), Map.of(), List.of())))
                .hasMessageContainingAll("Collections.set", "comparator");
    }

    @Test
    void jsonReadNamesThePathAndTheCureForWhatItCannotBringBack() {
        assertThatThrownBy(() -> Json.read(Json.write(new Land(List.of(new Mine()))), Land.class))
                .hasMessageContainingAll("mines[0]", "Make Mine static")
                .hasMessageNotContaining("this$0");
        assertThatThrownBy(() -> Json.read(Json.write(new Script(List.of(new Wait()))), Script.class))
                .hasMessageContainingAll("steps[0]", "Make Step a sealed interface");
        assertThatThrownBy(() -> Json.read(Json.write(new Zoo(List.of(new Dog()))), Zoo.class))
                .hasMessageContainingAll("animals[0].bones belongs to Dog", "Make Animal a sealed interface");
    }

    @Test
    void innerClassThatNeverUsesItsOuterObjectIsStillRead() {
        assertThat(Json.read("{\"rate\":7}", Harmless.class).rate).isEqualTo(7);
    }

    @Test
    void jsonWriteOfAnEntityOrALambdaNamesTheField() {
        TestScene scene = new TestScene(stage -> stage.circle("ball", 1).add());
        scene.start();
        Runnable lambda = () -> {};

        assertThatThrownBy(() -> Json.write(new Holds(List.of(1, scene.entity("ball")))))
                .hasMessageStartingWith("Holds.things[1] is an entity")
                .hasMessageNotContaining("SceneEntity");
        assertThatThrownBy(() -> Json.write(new Holds(List.of(lambda))))
                .hasMessageStartingWith("Holds.things[0] is a lambda");
    }

    private static <T> void saved(Class<T> type, T value) {
        new TestScene(stage -> stage.saves().register("data", type, () -> value, unused -> {}))
                .start()
                .save();
    }
}
