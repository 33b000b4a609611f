package timebox.scenes.pitfalls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Json;
import timebox.api.Option;
import timebox.api.Pitfall;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;

/** A static list outlives the game that filled it, so a load with no restart adds to what is there. */
public final class LastGame implements ScenePlugin {
    private static final String PICK = "Pick an apple";
    private static final int MOST_SHOWN = 8;

    private int picked; // for the banner; it is saved correctly, so it can show the bug

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        stage.spriteBox("tree", "tree").at(-4.6f, 1.75f).decoration().layer(1).add();
        figure(stage, "fox", "fox").at(-2.6f, 0.7f).add();
        Picking picking = stage.flag(Pitfall.OPTION) ? new Broken() : new Fixed();
        StateMachine machine = stage.machine("Fox");
        machine.setSaveId("FoxStateMachine");
        machine.addState("Picking", picking);

        for (int i = 0; i < MOST_SHOWN; i++) {
            int place = i;
            Entity apple = figure(stage, "apple" + i, "apple")
                    .at(-0.6f + i % 4 * 1.2f, i < 4 ? 0.45f : 1.35f)
                    .add();
            apple.setVisible(false);
            stage.onTick(() -> apple.setVisible(place < picking.apples().size()));
        }
        stage.button(PICK, () -> {
            picking.apples().add("apple");
            picked++;
        });
        stage.saves().register("tally", Integer.class, () -> picked, saved -> picked = saved);
        stage.watch("apples", () -> picking.apples().size());
        stage.banner(() -> "apples: " + picking.apples().size() + ", expected " + picked);
    }

    static final class Broken extends Picking {
        // "Static, so that any code can reach it."
        static List<String> bag = new ArrayList<>();

        @Override
        List<String> apples() {
            return bag;
        }

        @Override
        public void onRestoreState(String data) {
            bag.addAll(read(data));
        }
    }

    static final class Fixed extends Picking {
        // Each game has its own, and so each load.
        List<String> bag = new ArrayList<>();

        @Override
        List<String> apples() {
            return bag;
        }

        @Override
        public void onRestoreState(String data) {
            bag.addAll(read(data));
        }
    }

    private abstract static class Picking extends State {
        abstract List<String> apples();

        @Override
        public void onEnterState() {
            apples().clear(); // A new game comes this way, and a load does not.
        }

        @Override
        public String serializeState() {
            return Json.write(apples());
        }

        static List<String> read(String data) {
            return List.of(Json.read(data, String[].class));
        }
    }

    /** Adds the scenery, and the ground with its top at y = 0. */
    private static void buildYard(Stage stage) {
        stage.camera(0, 3.2f, 13, 9);
        stage.spriteBox("sun", "sun").at(4.8f, 5.4f).decoration().add();
        stage.spriteBox("fence", "fence").at(0, 0.8f).decoration().add();
        stage.spriteBox("soil", "soil").at(0, -1.25f).fixed().add();
    }

    /** Starts a figure: it goes where the scene puts it, and pushes nothing. */
    private static EntityBuilder figure(Stage stage, String id, String sprite) {
        return stage.spriteBox(id, sprite).kinematic().sensor().layer(2);
    }

    @Override
    public String id() {
        return "pitfall-last-game";
    }

    @Override
    public String title() {
        return "The last game is still here";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The fox gathers apples in a list. A new game empties the list, and a load fills it from the" + " save.";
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
                .press(PICK)
                .play(45)
                .save()
                .say("Saved, with one apple.")
                .play(45)
                .press(PICK)
                .play(30)
                .press(PICK)
                .say("The fox picks two more.")
                .play(75)
                .load()
                .say("Loaded, with no restart.")
                .play(60)
                .pause("How many apples has the fox?"));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The apples are in a static list. We save with one, pick two more, and load without closing the"
                        + " game. How many are there?",
                List.of("One", "Three", "Four"),
                2,
                "A load makes the scene anew, but a static field belongs to its class, and stays. So the saved"
                        + " apple is added to the three of the last game. After a restart the list is empty and the same"
                        + " load is right, which is why the bug gets past a quick test.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
