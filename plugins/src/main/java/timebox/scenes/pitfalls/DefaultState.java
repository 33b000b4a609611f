package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Optional;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.LoadOrder;
import timebox.api.Option;
import timebox.api.Pitfall;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;

/** A start step puts a machine into its first state. It runs in every load too, and undoes the restore. */
public final class DefaultState implements ScenePlugin {
    private static final String REST = "Take a break";

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        stage.spriteBox("flowers", "flowers").at(-1.8f, 0.5f).decoration().add();
        stage.spriteBox("bench", "bench").at(2.5f, 0.8f).decoration().add();
        character(stage, "pie").prefab();
        stage.loadSprites("gardener-rest");
        Entity gardener = character(stage, "gardener").at(-3.5f, 1.4f).add();

        StateMachine machine = stage.machine("Gardener");
        machine.setSaveId("GardenerStateMachine");
        machine.addState("Resting", posing(gardener, "gardener-rest", 2.5f));
        machine.addState("Working", posing(gardener, "gardener", -3.5f));
        if (stage.flag(Pitfall.OPTION)) {
            Broken.setUp(stage, machine);
        } else {
            Fixed.setUp(machine);
        }
        stage.button(REST, () -> {
            stage.spawn("lunch", "pie", 4.6f, 0.45f);
            machine.changeState("Resting");
        });
        stage.banner(() -> {
            String expected = stage.findEntity("lunch").isPresent() ? "Resting" : "Working";
            return "the gardener is: " + machine.currentState() + ", expected " + expected;
        });
    }

    static final class Broken {
        static void setUp(Stage stage, StateMachine man) {
            // Runs in a new game, and in every load.
            stage.onStart("go to work", () -> {
                man.changeState("Working");
            });
        }
    }

    static final class Fixed {
        static void setUp(StateMachine man) {
            // Entered only if no load restores it.
            man.setDefaultState("Working");
        }
    }

    /** Returns a state that shows the gardener with this sprite, at this x. */
    private static State posing(Entity gardener, String sprite, float x) {
        return new State() {
            @Override
            public void onUpdate(float seconds) {
                gardener.setSprite(sprite);
                gardener.moveTo(x, 1.4f);
            }
        };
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
        return "pitfall-default-state";
    }

    @Override
    public String title() {
        return "The default state wins";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "A start step sends the gardener to work when the scene begins. Then he takes a break, and"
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
                .play(45)
                .press(REST)
                .say("The gardener takes a break, with a pie.")
                .play(60)
                .save()
                .say("Saved, in the state Resting.")
                .play(60)
                .load(LoadOrder.HOLDERS_FIRST)
                .play(20)
                .pause("He was saved in Resting. Where is he now?"));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The gardener is saved in the state Resting. A start step sends him to work when the scene"
                        + " starts. Where is he after a load?",
                List.of("Resting, as he was saved", "Working, always", "It depends on which runs last"),
                2,
                "A start step runs in every load, before or after the machine is restored, and whichever"
                        + " comes last decides the state. In an ordinary load that is the start step. A default"
                        + " state is entered only if the save has nothing to say.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
