import java.util.Random;
import timebox.api.*;

/**
 * A fairground stall drops six balls into a tray, and gives a prize for the third.
 *
 * <p>Your task: it plays well, but a load changes the game in three ways. Audit the scene, fix what the audit
 * names, and audit it again. Keep the names of the button, the effect and the watched numbers.
 */
public class Stall implements ScenePlugin {
    @Override
    public String id() {
        return "stall";
    }

    @Override
    public String title() {
        return "Exercise: the fairground stall";
    }

    @Override
    public void build(Stage stage) {
        stage.box("ground", 12, 1).at(0, -0.5f).fixed().add();
        Entity tray = stage.box("tray", 8, 0.4f).at(0, 0.2f).fixed().color(Palette.BLUE).add();
        stage.circle("ball", 0.3f).color(Palette.ORANGE).prefab();
        stage.camera(0, 3, 14, 9);

        Game game = new Game(stage);
        stage.saves().register(game);
        stage.button("Play", game::start);
        stage.onTick(game::update);
        tray.onContact(game::catchBall);
        stage.watch("balls left", () -> game.ballsLeft);
        stage.watch("caught", () -> game.caught);
        stage.banner(() -> "Caught: " + game.caught);
    }

    private static class Game implements SaveParticipant {
        private record Saved(int ballsLeft, int caught) {}

        private static boolean prizeGiven;

        private final Stage stage;
        private final Random random = new Random(7);
        private int ballsLeft;
        private int caught;
        private int countdown; // ticks until the next ball

        Game(Stage stage) {
            this.stage = stage;
        }

        void start() {
            ballsLeft = 6;
        }

        void update() {
            if (ballsLeft > 0 && --countdown <= 0) {
                stage.spawn("ball", random.nextFloat() * 6 - 3, 6);
                ballsLeft--;
                countdown = 40;
            }
        }

        void catchBall(Entity ball) {
            ball.remove();
            caught++;
            if (caught >= 3 && !prizeGiven) {
                prizeGiven = true;
                stage.effect("prize");
            }
        }

        @Override
        public String getSaveId() {
            return "game";
        }

        @Override
        public String serializeState() {
            return Json.write(new Saved(ballsLeft, caught));
        }

        @Override
        public void restoreState(String data) {
            Saved saved = Json.read(data, Saved.class);
            ballsLeft = saved.ballsLeft();
            caught = saved.caught();
        }
    }
}
