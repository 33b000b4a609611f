package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Optional;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Option;
import timebox.api.Palette;
import timebox.api.Pitfall;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;

/** A state calls {@code onEnterState} when it is restored, so what should happen once happens in every load. */
public final class RewardTwice implements ScenePlugin {
    private static final String HAND_IN = "Hand in the apple";

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        Entity gardener = character(stage, "gardener").at(-2.5f, 1.4f).add();
        character(stage, "fox").at(2.5f, 0.7f).add().setMirrored(true);
        Entity apple = character(stage, "apple").at(1.3f, 0.45f).add();
        stage.circle("coin", 0.45f)
                .color(Palette.YELLOW)
                .label("1")
                .upright()
                .layer(3)
                .prefab();

        Runnable pay = () -> {
            apple.moveTo(-3.8f, 0.45f);
            stage.spawn("coin", coins(stage) % 5 - 0.6f, 3);
            stage.effect("reward paid", gardener);
        };
        StateMachine machine = stage.machine("Gardener");
        machine.setSaveId("GardenerStateMachine");
        machine.addState("Waiting", new State() {});
        machine.addState("Grateful", stage.flag(Pitfall.OPTION) ? new Broken(pay) : new Fixed(pay));
        stage.button(HAND_IN, () -> machine.changeState("Grateful"));
        stage.banner(() -> {
            int expected = machine.currentState().equals("Grateful") ? 1 : 0;
            return "reward paid: " + coins(stage) + ", expected " + expected;
        });
    }

    static final class Broken extends State {
        private final Runnable payReward;

        Broken(Runnable payReward) {
            this.payReward = payReward;
        }

        @Override
        public void onEnterState() {
            payReward.run();
        }

        @Override
        public void onRestoreState(String data) {
            onEnterState(); // "to set things up"
        }
    }

    static final class Fixed extends State {
        private final Runnable payReward;

        Fixed(Runnable payReward) {
            this.payReward = payReward;
        }

        @Override
        public void onEnterState() {
            payReward.run();
        }

        @Override
        public void onRestoreState(String data) {
            // The reward was paid before the save.
        }
    }

    private static long coins(Stage stage) {
        return stage.entities().stream()
                .filter(entity -> entity.prefab().equals("coin"))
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
        return "pitfall-reward-twice";
    }

    @Override
    public String title() {
        return "The reward is paid twice";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The gardener pays a coin when he enters the state Grateful. Then the game is saved and loaded.";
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
                .play(30)
                .press(HAND_IN)
                .say("Entering Grateful pays the reward.")
                .play(90)
                .save()
                .say("Saved, with one coin paid.")
                .play(60)
                .load()
                .say("Loaded.")
                .play(75)
                .pause("One apple was handed in. Count the coins."));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The gardener has paid one coin and is still in the state Grateful. We save and load. How"
                        + " many coins are there?",
                List.of("None: the coin is lost", "One, as before", "Two: he pays again"),
                2,
                "Entering a state and restoring it are different things. The broken state restores by"
                        + " calling onEnterState, so every load pays again. The coin is in the save already, so a"
                        + " restore has nothing to do but pick up where the state was.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
