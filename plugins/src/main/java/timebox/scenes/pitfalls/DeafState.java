package timebox.scenes.pitfalls;

import java.util.List;
import java.util.function.Consumer;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.Pitfall;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.scenes.Art;

/** A state subscribes in {@code onEnterState}, which a load skips, so it hears nothing afterwards. */
public final class DeafState extends PitfallScene {
    private static final String DROP = "Shake the tree";

    /** Makes the scene, which is broken unless its option says otherwise. */
    public DeafState() {
        super(
                "pitfall-deaf-state",
                "The state goes deaf",
                "The dog catches each apple that touches it, because its state listens for contacts. Then"
                        + " the game is saved and loaded.");
    }

    @Override
    public void build(Stage stage) {
        Art art = yard(stage);
        art.scenery("tree", "big-tree", -0.8f, 3.45f);
        Entity dog = art.character("dog", "dog").at(1, 0.75f).add();
        art.circle("apple", "apple", 0.4f).upright().layer(3).prefab();

        Consumer<Entity> eat = apple -> {
            apple.remove();
            stage.effect("caught", dog);
        };
        StateMachine machine = stage.machine("Dog");
        machine.setSaveId("DogStateMachine");
        machine.addState("Watching", isBroken(stage) ? new Broken(dog, eat) : new Fixed(dog, eat));
        stage.button(DROP, () -> stage.spawn("apple", stage.random().nextFloat(0.2f, 0.8f), 4.6f));
        stage.banner(() -> verdict(
                "apples missed",
                spawned(stage, "apple").filter(apple -> apple.y() < 1).count(),
                0));
    }

    static final class Broken extends State {
        private final Entity dog;
        private final Consumer<Entity> eat;
        private Subscription listening = () -> {};

        Broken(Entity dog, Consumer<Entity> eat) {
            this.dog = dog;
            this.eat = eat;
        }

        @Override
        public void onEnterState() { // not in a load
            listening = dog.onContact(eat);
        }

        @Override
        public void onDisable() {
            listening.cancel();
        }
    }

    static final class Fixed extends State {
        private final Entity dog;
        private final Consumer<Entity> eat;
        private Subscription listening = () -> {};

        Fixed(Entity dog, Consumer<Entity> eat) {
            this.dog = dog;
            this.eat = eat;
        }

        @Override
        public void onEnable() { // in a load too
            listening = dog.onContact(eat);
        }

        @Override
        public void onDisable() {
            listening.cancel();
        }
    }

    @Override
    Demo showTheBug(Demo demo) {
        return demo.play(20)
                .press(DROP)
                .say("The dog listens for contacts, and catches the apple.")
                .play(90)
                .save()
                .say("Saved, in the state Watching.")
                .play(45)
                .load()
                .say("Loaded. Here comes another apple.")
                .play(20)
                .press(DROP)
                .play(90)
                .pause("The dog is still in Watching. Did it catch that one?");
    }

    @Override
    Pitfall ask() {
        return lesson(
                "The dog is in the state Watching, and catches every apple. We save, load, and shake the"
                        + " tree. What happens?",
                List.of("It catches the apple", "It lets the apple fall", "It barks twice"),
                1,
                "A load builds the scene afresh, so no subscription is left, and it skips onEnterState, so"
                        + " this one is not made again. The dog is in the right state and hears nothing. onEnable"
                        + " runs on both ways into a state, so subscriptions go there.");
    }
}
