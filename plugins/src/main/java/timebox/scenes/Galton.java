package timebox.scenes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jbox2d.common.Vec2;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.Option;
import timebox.api.Palette;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** A Galton board: balls drop at random. The random generator is saved, so a load fills the bins the same way. */
public final class Galton implements ScenePlugin, SaveParticipant {
    private static final int BINS = 13; // each a metre wide
    private static final int PEG_ROWS = 9;
    private static final float BIN_HEIGHT = 5;
    private static final int BIN_CAPACITY = 40; // balls
    private static final int EMPTYING_TICKS = 150;
    private static final String COUNTED = "counted"; // a ball's userData, which is saved because it is a string

    private record Saved(List<Integer> counts, int emptying) {}

    // This list is not saved. A load spawns the balls again, oldest first, and the prefab's set-up adds each one.
    private final List<Entity> balls = new ArrayList<>();
    private final List<Entity> bins = new ArrayList<>();
    private final List<Integer> counts = new ArrayList<>(Collections.nCopies(BINS, 0));
    private int emptying; // ticks until the floor closes; 0 while it is closed

    @Override
    public void build(Stage stage) {
        stage.world().setGravity(new Vec2(0, -30));
        stage.camera(0, 6.4f, 16, 15.6f);
        Entity floor = stage.box("floor", BINS, 0.2f)
                .at(0, -0.1f)
                .fixed()
                .color(Palette.RED)
                .add();
        buildBins(stage);
        buildPegs(stage);
        stage.circle("ball", 0.16f)
                .friction(0)
                .restitution(0.4f)
                .color(Palette.ORANGE)
                .prefab(ball -> {
                    // With less damping, balls skip along the diagonals and make no bell curve.
                    ball.body().setLinearDamping(4.5f);
                    balls.add(ball);
                });

        int gap = stage.number("gap");
        stage.saves().register(this);
        stage.onTick(() -> {
            if (emptying == 0 && stage.tick() % gap == 0) {
                dropBall(stage);
            }
            countBalls();
            openOrCloseFloor(floor);
        });
        stage.button("Drop a ball", () -> dropBall(stage));
        stage.button("Empty the bins", () -> emptying = EMPTYING_TICKS);
    }

    private static void dropBall(Stage stage) {
        stage.spawn("ball", stage.random().nextFloat(-0.25f, 0.25f), 13.6f);
    }

    /** Counts each ball once, as it enters a bin, and removes those that have fallen out. */
    private void countBalls() {
        for (Entity ball : balls) {
            int bin = (int) Math.floor(ball.x() + BINS / 2f);
            if (ball.y() < -2) {
                ball.remove();
            } else if (ball.y() < BIN_HEIGHT - 0.2f
                    && bin >= 0
                    && bin < BINS
                    && !COUNTED.equals(ball.body().getUserData())) {
                ball.body().setUserData(COUNTED);
                ball.setColor(bin % 2 == 0 ? Palette.SKY : Palette.GREEN);
                setCount(bin, counts.get(bin) + 1);
            }
        }
        balls.removeIf(Entity::isRemoved);
    }

    private void openOrCloseFloor(Entity floor) {
        if (emptying > 0) {
            emptying--;
            balls.forEach(ball -> ball.body().setAwake(true));
            for (int bin = 0; bin < BINS; bin++) {
                setCount(bin, 0);
            }
        } else if (Collections.max(counts) >= BIN_CAPACITY) {
            emptying = EMPTYING_TICKS;
        }
        floor.body().setActive(emptying == 0);
        floor.setVisible(emptying == 0);
    }

    private void setCount(int bin, int count) {
        counts.set(bin, count);
        bins.get(bin).setLabel(Integer.toString(count));
    }

    @Override
    public String getSaveId() {
        return "board";
    }

    @Override
    public String serializeState() {
        return Json.write(new Saved(counts, emptying));
    }

    @Override
    public void restoreState(String data) {
        Saved saved = Json.read(data, Saved.class);
        if (saved.counts().size() != BINS) {
            throw new IllegalArgumentException(
                    "counts has " + saved.counts().size() + " numbers, but there are " + BINS + " bins.");
        }
        for (int bin = 0; bin < BINS; bin++) {
            setCount(bin, saved.counts().get(bin));
        }
        emptying = Math.max(0, saved.emptying());
    }

    private void buildBins(Stage stage) {
        for (int i = 0; i <= BINS; i++) {
            float height = i == 0 || i == BINS ? 12.5f : BIN_HEIGHT;
            stage.box("wall-" + i, 0.08f, height)
                    .at(i - BINS / 2f, height / 2)
                    .fixed()
                    .add();
        }
        for (int i = 0; i < BINS; i++) {
            int bin = i;
            bins.add(stage.box("bin-" + (i + 1), 0.9f, 0.8f)
                    .at(i - (BINS - 1) / 2f, -0.75f)
                    .decoration()
                    .label("0")
                    .add());
            stage.watch("bin " + (i + 1), () -> counts.get(bin));
        }
    }

    private static void buildPegs(Stage stage) {
        for (int row = 0; row < PEG_ROWS; row++) {
            int pegs = BINS - 2 + row % 2;
            for (int i = 0; i < pegs; i++) {
                stage.circle("peg-" + row + "-" + i, 0.15f)
                        .at(i - (pegs - 1) / 2f, 12.2f - 0.8f * row)
                        .fixed()
                        .add();
            }
        }
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    @Override
    public String id() {
        return "galton";
    }

    @Override
    public String title() {
        return "Galton board";
    }

    @Override
    public String group() {
        return "Record and rewind";
    }

    @Override
    public String description() {
        return "Balls drop at random through pegs into bins. The random numbers are saved, so chance repeats after a load.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Record, rewind and resume. Will the bins fill in the same way?",
                "Resume again and press Drop a ball. How many later balls does that one change?",
                "Scrub, and compare the watched counts with the counts in the save.");
    }

    @Override
    public List<Option> options() {
        return List.of(Option.number("gap", "Ticks between balls", 10, 4, 120));
    }

    @Override
    public List<Demo> demos() {
        return List.of(
                saveAndFill("same-luck", "Chance repeats")
                        .say("Loaded, with the random numbers as they were.")
                        .play(420)
                        .pause("The same counts, ball for ball."),
                saveAndFill("one-more-ball", "One more ball")
                        .press("Drop a ball")
                        .say("Loaded, and this time we drop one extra ball.")
                        .play(420)
                        .pause("It used up a random number, so every later ball took another path."));
    }

    private static Demo saveAndFill(String name, String title) {
        return Demo.named(name, title)
                .play(180)
                .save()
                .say("Saved.")
                .play(420)
                .pause("Note the counts. Now we load.")
                .load();
    }
}
