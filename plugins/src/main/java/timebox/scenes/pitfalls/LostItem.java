package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Optional;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.ItemManager;
import timebox.api.LoadOrder;
import timebox.api.Option;
import timebox.api.Pickup;
import timebox.api.Pitfall;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** A holder looks its item up once while it is restored, which may be before the item has registered. */
public final class LostItem implements ScenePlugin {
    private static final String TAKE = "Take the key";

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        Entity body = character(stage, "robot").at(-1.5f, 1).add();
        Pickup key = stage.items()
                .place(new Pickup(character(stage, "key").at(1.5f, 0.35f).add()));
        Robot robot = stage.flag(Pitfall.OPTION) ? new Broken(body) : new Fixed(body);
        stage.saves().register(robot);
        stage.button(TAKE, () -> robot.hold(key));
        stage.banner(() -> {
            int held = key.grip().isPresent() ? 1 : 0;
            return "keys held: " + held + ", expected " + (key.isPickedUp() ? 1 : 0);
        });
    }

    static final class Broken extends Robot {
        Broken(Entity body) {
            super(body);
        }

        @Override
        public String serializeState() {
            return held;
        }

        @Override
        public void restoreState(String id) {
            held = id;
            if (!id.isEmpty()) {
                // Looks once, perhaps too early.
                var item = items.findPickupBySaveId(id);
                item.ifPresent(this::hold);
            }
        }
    }

    static final class Fixed extends Robot {
        Fixed(Entity body) {
            super(body);
        }

        @Override
        public String serializeState() {
            return held;
        }

        @Override
        public void restoreState(String id) {
            held = id;
            if (!id.isEmpty()) {
                // Waits for as long as it takes.
                items.requestPickup(this, id, this::hold);
            }
        }
    }

    /** What the broken and the fixed robot have in common. */
    abstract static class Robot implements SaveParticipant {
        final ItemManager items;
        String held = ""; // the save id of its item
        private final Entity body;

        Robot(Entity body) {
            this.body = body;
            items = body.stage().items();
        }

        final void hold(Pickup item) {
            held = item.getSaveId();
            item.pickUp(body, 1.2f, 0.1f);
        }

        @Override
        public final String getSaveId() {
            return "robot";
        }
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
        return "pitfall-lost-item";
    }

    @Override
    public String title() {
        return "The item is lost";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The robot saves the id of the key that it holds, and looks for that key when it is restored.";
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
                .press(TAKE)
                .say("The robot takes the key.")
                .play(60)
                .save()
                .say("Saved. The robot's data is the id of the key.")
                .play(60)
                .load(LoadOrder.HOLDERS_FIRST)
                .play(20)
                .pause("Loaded. Does the robot have the key?"));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The robot holds the key, and saves its id. In the load it is restored before the key"
                        + " registers. Where is the key afterwards?",
                List.of("With the robot", "Back on the ground", "Nowhere"),
                2,
                "findPickupBySaveId knows only the pickups that have registered so far, and the key has"
                        + " not. So the robot gets nothing, while the key, which knows that it was picked up, stays"
                        + " hidden. requestPickup waits for the key, so the order does not matter.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
