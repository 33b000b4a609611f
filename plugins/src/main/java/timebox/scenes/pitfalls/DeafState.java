package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Option;
import timebox.api.Pitfall;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;

/** A state subscribes in {@code onEnterState}, which a load skips, so its callback is never called after a load. */
public final class DeafState implements ScenePlugin {
    private static final String DROP = "Shake the tree";

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        stage.spriteBox("tree", "big-tree").at(-0.8f, 3.45f).decoration().add();
        Entity dog = character(stage, "dog").at(1, 0.75f).add();
        stage.loadSprites("apple");
        stage.circle("apple", 0.4f).sprite("apple").upright().layer(3).prefab();

        Consumer<Entity> eat = apple -> {
            apple.remove();
            stage.effect("caught", dog);
        };
        StateMachine machine = stage.machine("Dog");
        machine.setSaveId("DogStateMachine");
        machine.addState("Watching", stage.flag(Pitfall.OPTION) ? new Broken(dog, eat) : new Fixed(dog, eat));
        stage.button(DROP, () -> stage.spawn("apple", stage.random().nextFloat(0.2f, 0.8f), 4.6f));
        stage.banner(() -> "apples missed: " + applesOnTheGround(stage) + ", expected 0");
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

    private static long applesOnTheGround(Stage stage) {
        return stage.entities().stream()
                .filter(entity -> entity.prefab().equals("apple") && entity.y() < 1)
                .count();
    }

    /** Adds the scenery, and the ground with its top at y = 0. */
    private static void buildYard(Stage stage) {
        stage.camera(0, 3.2f, 13, 9);
        stage.spriteBox("sun", "sun").at(4.8f, 5.4f).decoration().add();
        stage.spriteBox("fence", "fence").at(0, 0.8f).decoration().add();
        stage.spriteBox("soil", "soil").at(0, -1.25f).fixed().add();
    }

    /** Starts a character: it goes where the scene puts it, and pushes nothing. */
    private static EntityBuilder character(Stage stage, String name) {
        return stage.spriteBox(name, name).kinematic().sensor().layer(2);
    }

    @Override
    public String id() {
        return "pitfall-deaf-state";
    }

    @Override
    public String title() {
        return "The state goes deaf";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The dog catches each apple that touches it, because its state listens for contacts. Then"
                + " the game is saved and loaded.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Make your prediction, then press Show the bug.",
                "Run the audit. What does it name as the cause?",
                "Switch to the fixed code, and do both again.");
    }

    @Override
    public List<Option> options() {
        return List.of(Option.flag(Pitfall.OPTION, "Run the broken code", true));
    }

    @Override
    public List<Demo> demos() {
        return List.of(Demo.named(Pitfall.DEMO, "Show the bug")
                .play(20)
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
                .pause("The dog is still in Watching. Did it catch that one?"));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The dog is in the state Watching, and catches every apple. We save, load, and shake the"
                        + " tree. What happens?",
                List.of("It catches the apple", "It lets the apple fall", "It barks twice"),
                1,
                "A load builds the scene afresh, so no subscription is left, and it skips onEnterState, so"
                        + " this one is not made again. The dog is in the right state and hears nothing. onEnable"
                        + " runs on both ways into a state, so subscriptions go there.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
