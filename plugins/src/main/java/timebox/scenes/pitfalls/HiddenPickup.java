package timebox.scenes.pitfalls;

import java.util.List;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.LoadOrder;
import timebox.api.Pickup;
import timebox.api.Pitfall;
import timebox.api.Stage;
import timebox.scenes.Art;
import timebox.scenes.ItemSlot;

/** A pickup that is held does not register, so the request of its holder is never fulfilled. */
public final class HiddenPickup extends PitfallScene {
    private static final String TAKE = "Take the lantern";

    /** Makes the scene, which is broken unless its option says otherwise. */
    public HiddenPickup() {
        super(
                "pitfall-hidden-pickup",
                "The request waits for ever",
                "The fox requests its lantern in a load, as it should. The lantern registers only if it is"
                        + " lying about.");
    }

    @Override
    public void build(Stage stage) {
        Art art = yard(stage);
        ItemSlot mouth =
                new ItemSlot(art.character("fox", "fox").at(-1.5f, 0.7f).add(), 1.2f, 0);
        stage.saves().register(mouth);
        Entity body = art.character("lantern", "lantern").at(2, 0.6f).add();
        Pickup lantern = stage.items().place(isBroken(stage) ? new Broken(body) : new Fixed(body));
        stage.button(
                TAKE,
                () -> stage.items().findPickupBySaveId(lantern.getSaveId()).ifPresent(mouth::hold));
        stage.banner(() -> verdict("lanterns held", mouth.item().isPresent() ? 1 : 0, mouth.isFree() ? 0 : 1));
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

    @Override
    Demo showTheBug(Demo demo) {
        return demo.play(45)
                .press(TAKE)
                .say("The fox takes the lantern.")
                .play(60)
                .save()
                .say("Saved. The lantern's data says that it is picked up.")
                .play(60)
                .load(LoadOrder.HOLDERS_FIRST)
                .say("Loaded. The fox has requested its lantern.")
                .play(90)
                .pause("Does the fox have the lantern? Look at the pending requests.");
    }

    @Override
    Pitfall ask() {
        return lesson(
                "The fox holds the lantern, and requests it in the load. A held lantern is hidden, so it"
                        + " does not bother to register. What happens?",
                List.of("The fox gets it back", "The request waits for ever", "The load fails with an error"),
                1,
                "Registering is how a pickup tells the waiting requests that it is there. A held pickup is"
                        + " just the one that somebody waits for, so it must register like any other. Nothing fails:"
                        + " the request simply stays in the inspector.");
    }
}
