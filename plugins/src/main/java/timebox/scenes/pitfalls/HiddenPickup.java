package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Json;
import timebox.api.LoadOrder;
import timebox.api.Option;
import timebox.api.Pickup;
import timebox.api.Pitfall;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** A pickup that is held does not register, so the request of its holder is never fulfilled. */
public final class HiddenPickup implements ScenePlugin {
    private static final String TAKE = "Take the lantern";

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        Fox fox = new Fox(character(stage, "fox").at(-1.5f, 0.7f).add());
        stage.saves().register(fox);
        Entity body = character(stage, "lantern").at(2, 0.6f).add();
        Pickup lantern = stage.items().place(stage.flag(Pitfall.OPTION) ? new Broken(body) : new Fixed(body));
        stage.button(
                TAKE,
                () -> stage.items().findPickupBySaveId(lantern.getSaveId()).ifPresent(fox::hold));
        stage.banner(() -> {
            int expected = fox.held.isEmpty() ? 0 : 1;
            return "lanterns held: " + (fox.item == null ? 0 : 1) + ", expected " + expected;
        });
    }

    static final class Broken extends Pickup {
        Broken(Entity body) {
            super(body);
        }

        @Override
        public void onStart() {
            var items = entity().stage().items();
            // "Nobody can pick up what is held."
            if (!isPickedUp()) {
                items.registerPickup(this);
            }
        }
    }

    static final class Fixed extends Pickup {
        Fixed(Entity body) {
            super(body);
        }

        @Override
        public void onStart() {
            var items = entity().stage().items();
            // Always: its holder is waiting.
            items.registerPickup(this);
        }
    }

    /** Holds the lantern. Its save code is right: it saves the lantern's id, and requests the lantern in a load. */
    private static final class Fox implements SaveParticipant {
        private record Saved(String held) {}

        private final Entity body;
        private String held = ""; // the save id of the item that it holds or waits for
        private @Nullable Pickup item; // null while the request for it waits

        Fox(Entity body) {
            this.body = body;
        }

        void hold(Pickup pickup) {
            held = pickup.getSaveId();
            item = pickup;
            pickup.pickUp(body, 1.2f, 0);
        }

        @Override
        public String getSaveId() {
            return "fox";
        }

        @Override
        public String serializeState() {
            return Json.write(new Saved(held));
        }

        @Override
        public void restoreState(String data) {
            held = Json.read(data, Saved.class).held();
            if (!held.isEmpty()) {
                body.stage().items().requestPickup(this, held, this::hold);
            }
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
        return "pitfall-hidden-pickup";
    }

    @Override
    public String title() {
        return "The request waits for ever";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The fox requests its lantern in a load, as it should. The lantern registers only if it is"
                + " lying about.";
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
                .say("The fox takes the lantern.")
                .play(60)
                .save()
                .say("Saved. The lantern's data says that it is picked up.")
                .play(60)
                .load(LoadOrder.HOLDERS_FIRST)
                .say("Loaded. The fox has requested its lantern.")
                .play(90)
                .pause("Does the fox have the lantern? Look at the pending requests."));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The fox holds the lantern, and requests it in the load. A held lantern is hidden, so it"
                        + " does not bother to register. What happens?",
                List.of("The fox gets it back", "The request waits for ever", "The load fails with an error"),
                1,
                "Registering is how a pickup tells the waiting requests that it is there. A held pickup is"
                        + " just the one that somebody waits for, so it must register like any other. Nothing fails:"
                        + " the request simply stays in the inspector.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
