package timebox.scenes.pitfalls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Json;
import timebox.api.Option;
import timebox.api.Pitfall;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** A hand-written level loader skips the coins that have been taken, and the save leaves out which those are. */
public final class CoinsComeBack implements ScenePlugin {
    private static final String TAKE = "Take a coin";
    private static final String DOOR = "Go through the door";
    private static final int COINS = 3;

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        figure(stage, "door", "door").at(-4.8f, 1.3f).add();
        figure(stage, "fox", "fox").at(-2.2f, 0.7f).add();
        stage.spriteBox("coin", "coin").kinematic().sensor().layer(2).prefab();
        stage.spriteBox("tree", "tree").decoration().layer(1).prefab();
        Game game = stage.flag(Pitfall.OPTION) ? new Broken() : new Fixed();
        stage.saves().register(game);
        game.loadLevel(stage);
        stage.button(DOOR, () -> {
            game.inYard = !game.inYard;
            game.loadLevel(stage);
        });
        stage.button(TAKE, () -> coins(stage).findFirst().ifPresent(game::take));
        stage.hud(() -> "Purse " + game.purse);
        stage.watch("lying", () -> coins(stage).count());
        stage.banner(() -> game.inYard
                ? "coins in the purse and the yard: "
                        + (game.purse + coins(stage).count()) + ", expected " + COINS
                : "the fox is in the wood");
    }

    static final class Broken extends Game {
        record Few(boolean inYard, int purse) {}

        @Override
        public String serializeState() {
            return Json.write(new Few(inYard, purse));
        }

        @Override
        public void restoreState(String data) {
            Few saved = Json.read(data, Few.class);
            inYard = saved.inYard();
            purse = saved.purse();
        }
    }

    static final class Fixed extends Game {
        record All(boolean inYard, List<String> taken) {}

        @Override
        public String serializeState() {
            return Json.write(new All(inYard, taken));
        }

        @Override
        public void restoreState(String data) {
            All saved = Json.read(data, All.class);
            inYard = saved.inYard();
            taken.addAll(saved.taken());
            purse = taken.size();
        }
    }

    private abstract static class Game implements SaveParticipant {
        final List<String> taken = new ArrayList<>(); // the ids of the coins
        boolean inYard = true;
        int purse;

        /** Removes the last level's things, and lays out those of the level that the fox is in. */
        void loadLevel(Stage stage) {
            stage.entities().stream()
                    .filter(entity -> !entity.prefab().isEmpty())
                    .toList()
                    .forEach(Entity::remove);
            if (!inYard) {
                stage.spawn("tree", 2, 1.75f);
                return;
            }
            for (int i = 0; i < COINS; i++) {
                if (!taken.contains("coin" + i)) {
                    stage.spawn("coin" + i, "coin", 0.5f + 1.8f * i, 0.9f).setScale(1.6f);
                }
            }
        }

        void take(Entity coin) {
            taken.add(coin.id());
            purse++;
            coin.remove();
        }

        @Override
        public String getSaveId() {
            return "game";
        }
    }

    private static Stream<Entity> coins(Stage stage) {
        return stage.entities().stream().filter(entity -> entity.prefab().equals("coin"));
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
        return "pitfall-coins-come-back";
    }

    @Override
    public String title() {
        return "The coins come back";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The yard has three coins. Each time the fox comes in, the scene lays out those that have not"
                + " been taken.";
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
                .press(TAKE)
                .play(30)
                .press(TAKE)
                .say("The fox takes two coins.")
                .play(60)
                .save()
                .play(20)
                .load()
                .say("Saved and loaded. One coin is left, as it should be.")
                .play(100)
                .press(DOOR)
                .say("The fox goes out, and comes back.")
                .play(60)
                .press(DOOR)
                .play(60)
                .pause("How many coins lie in the yard?"));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The fox has taken two of the three coins. We save and load, and one lies in the yard. The fox"
                        + " goes out and comes back. How many lie there now?",
                List.of("None", "One", "Three"),
                2,
                "The load brings back the bodies as they were, so all looks right. But the level loader asks the"
                        + " list of taken coins, which was not saved and is empty. Save all that a level loader reads, or"
                        + " use stage.level, which keeps what each level has lost.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
