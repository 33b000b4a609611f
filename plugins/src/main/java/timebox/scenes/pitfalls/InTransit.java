package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Optional;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Json;
import timebox.api.Option;
import timebox.api.Pitfall;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** The save holds both ends of a transfer, and not what is on its way between them. */
public final class InTransit implements ScenePlugin {
    private static final String THROW = "Throw a coin";
    private static final int COINS = 3;
    private static final int FLIGHT = 120; // ticks

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        Entity gardener = figure(stage, "gardener", "gardener").at(-4, 1.4f).add();
        Entity chest = figure(stage, "chest", "chest-open").at(3.5f, 0.9f).add();
        Entity coin = figure(stage, "coin", "coin").layer(3).add();
        Money money = stage.flag(Pitfall.OPTION) ? new Broken() : new Fixed();
        stage.saves().register(money);
        stage.button(THROW, money::throwOne);
        coin.setVisible(false);
        stage.onTick(() -> {
            if (money.lands()) {
                stage.effect("clink", chest);
            }
            float part = 1 - money.ticksToLand / (float) FLIGHT;
            coin.setVisible(money.ticksToLand > 0);
            coin.moveTo(gardener.x() + 1 + 6.5f * part, 1.4f + 14 * part * (1 - part));
        });
        stage.hud(() -> "Purse " + money.purse + "   Chest " + money.chest);
        stage.watch("coins", money::total);
        stage.banner(() -> "coins in all: " + money.total() + ", expected " + COINS);
    }

    static final class Broken extends Money {
        record Ends(int purse, int chest) {}

        @Override
        public String serializeState() {
            return Json.write(new Ends(purse, chest));
        }

        @Override
        public void restoreState(String data) {
            Ends saved = Json.read(data, Ends.class);
            purse = saved.purse();
            chest = saved.chest();
        }
    }

    static final class Fixed extends Money {
        record All(int purse, int chest, int flight) {}

        @Override
        public String serializeState() {
            All all = new All(purse, chest, ticksToLand);
            return Json.write(all);
        }

        @Override
        public void restoreState(String data) {
            All saved = Json.read(data, All.class);
            purse = saved.purse();
            chest = saved.chest();
            ticksToLand = saved.flight();
        }
    }

    private abstract static class Money implements SaveParticipant {
        int purse = COINS;
        int chest;
        int ticksToLand; // 0 while no coin is in the air

        void throwOne() {
            if (purse > 0 && ticksToLand == 0) {
                purse--;
                ticksToLand = FLIGHT;
            }
        }

        /** Lets a tick pass, and returns whether a coin has landed in it. */
        boolean lands() {
            boolean lands = ticksToLand == 1;
            ticksToLand = Math.max(0, ticksToLand - 1);
            chest += lands ? 1 : 0;
            return lands;
        }

        int total() {
            return purse + chest + (ticksToLand > 0 ? 1 : 0);
        }

        @Override
        public String getSaveId() {
            return "money";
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
        return "pitfall-in-transit";
    }

    @Override
    public String title() {
        return "The coin in the air is lost";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The gardener throws his three coins into the chest. Each leaves his purse at once, and lands two"
                + " seconds later.";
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
                .press(THROW)
                .say("The coin has left the purse.")
                .play(60)
                .save()
                .say("Saved, with the coin in the air.")
                .play(100)
                .load()
                .say("Loaded.")
                .play(100)
                .pause("How many coins are in the purse and the chest?"));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "There are three coins. The save holds the purse and the chest. We save while one coin is in the"
                        + " air, and load. How many are there?",
                List.of("Two", "Three", "Four"),
                0,
                "While it flies, the coin is in neither the purse nor the chest, so it is not in the save. A save"
                        + " can come at any tick. Save what is on its way as well, or hand the coin over in one tick and let"
                        + " the flight be only a picture.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
