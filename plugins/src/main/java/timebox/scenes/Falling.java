package timebox.scenes;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jbox2d.common.Vec2;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.Option;
import timebox.api.Palette;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** Shapes rain on a plane, and a plough pushes them off its edge. Each one that is lost is replaced from above. */
public final class Falling implements ScenePlugin, SaveParticipant {
    private static final List<String> SOLIDS = List.of("box", "ball", "triangle", "hexagon", "plank");
    private static final int ONE_BALLOON_IN = 16;
    private static final float SPACING = 1.3f; // metres between the bodies of the first wave
    private static final float PLOUGH_SPEED = 3; // metres a second

    private record Saved(long fallen) {}

    // This list is not saved. A load spawns the bodies again, oldest first, and each prefab's set-up adds its body.
    private final List<Entity> bodies = new ArrayList<>();
    private long fallen;

    @Override
    public void build(Stage stage) {
        int count = stage.number("bodies");
        float width = Math.max(10, 1.7f * (float) StrictMath.sqrt(count)); // of the plane
        stage.camera(0, 0.3f * width, 1.32f * width, width);
        stage.box("plane", width, width / 30).at(0, -width / 60).fixed().add();
        float size = width / 16;
        Entity plough = stage.polygon("plough", -size, 0, size, 0, 0.7f * size, size, -0.7f * size, size)
                .kinematic()
                .velocity(PLOUGH_SPEED, 0)
                .color(Palette.RED)
                .add();
        definePrefabs(stage);

        stage.saves().register(this);
        stage.onStart("first wave", () -> spawnFirstWave(stage, count, width));
        stage.onTick(() -> turnAtTheEdge(plough, width / 2 - size));
        stage.onTick(() -> replaceFallenBodies(stage, width));
        stage.button("Toss", () -> toss(stage.random()));
        stage.watch("fallen", () -> (double) fallen);
    }

    private void definePrefabs(Stage stage) {
        stage.box("box", 0.75f, 0.75f).color(Palette.ORANGE).prefab(bodies::add);
        stage.circle("ball", 0.4f).restitution(0.4f).color(Palette.SKY).prefab(bodies::add);
        stage.box("plank", 1.1f, 0.35f).color(Palette.YELLOW).prefab(bodies::add);
        stage.polygon("triangle", -0.5f, -0.3f, 0.5f, -0.3f, 0, 0.55f)
                .color(Palette.GREEN)
                .prefab(bodies::add);
        stage.polygon("hexagon", 0.46f, 0, 0.23f, 0.4f, -0.23f, 0.4f, -0.46f, 0, -0.23f, -0.4f, 0.23f, -0.4f)
                .color(Palette.BLUE)
                .prefab(bodies::add);
        stage.circle("balloon", 0.4f).density(0.5f).color(Palette.PINK).prefab(balloon -> {
            bodies.add(balloon);
            stage.onTick(() -> growAndShrink(balloon));
        });
    }

    /** Spawns bodies until there are enough. In a load the saved ones are back already, so it spawns none. */
    private void spawnFirstWave(Stage stage, int count, float width) {
        int columns = Math.min(count, (int) (width / SPACING));
        for (int i = bodies.size(); i < count; i++) {
            int row = i / columns;
            spawn(stage, (i % columns - (columns - 1) / 2f) * SPACING, width / 16 + 2 + row * SPACING);
        }
    }

    private void replaceFallenBodies(Stage stage, float width) {
        int before = bodies.size();
        for (Entity body : bodies) {
            if (body.y() < -0.25f * width) {
                body.remove();
            }
        }
        bodies.removeIf(Entity::isRemoved);
        while (bodies.size() < before) {
            fallen++;
            spawn(
                    stage,
                    width * stage.random().nextFloat(-0.4f, 0.4f),
                    width * stage.random().nextFloat(0.8f, 1));
        }
    }

    private static void spawn(Stage stage, float x, float y) {
        RandomGenerator random = stage.random();
        String prefab = random.nextInt(ONE_BALLOON_IN) == 0 ? "balloon" : SOLIDS.get(random.nextInt(SOLIDS.size()));
        Entity entity = stage.spawn(prefab, x, y);
        entity.setScale(random.nextInt(6, 10) / 8f);
        entity.body().setLinearVelocity(new Vec2(random.nextFloat(-1, 1), -2));
        entity.body().setAngularVelocity(random.nextFloat(-3, 3));
    }

    /** Grows and shrinks a balloon. Its size depends only on the tick and its id, so there is nothing more to save. */
    private static void growAndShrink(Entity balloon) {
        double phase = balloon.stage().tick() / 40.0 + balloon.id().hashCode();
        balloon.setScale(1.6f + (float) StrictMath.sin(phase));
    }

    private static void turnAtTheEdge(Entity plough, float edge) {
        if (Math.abs(plough.x()) > edge) {
            plough.body().setLinearVelocity(new Vec2(Math.copySign(PLOUGH_SPEED, -plough.x()), 0));
        }
    }

    private void toss(RandomGenerator random) {
        for (Entity entity : bodies) {
            entity.body().setLinearVelocity(new Vec2(random.nextFloat(-3, 3), random.nextFloat(8, 14)));
        }
    }

    @Override
    public String getSaveId() {
        return "tally";
    }

    @Override
    public String serializeState() {
        return Json.write(new Saved(fallen));
    }

    @Override
    public void restoreState(String data) {
        fallen = Json.read(data, Saved.class).fallen();
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    @Override
    public String id() {
        return "falling";
    }

    @Override
    public String title() {
        return "Falling shapes";
    }

    @Override
    public String group() {
        return "Record and rewind";
    }

    @Override
    public String description() {
        return "Shapes fall, push each other and drop off the edge. New ones take their place, and the pink ones grow and shrink.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Press Record, wait a few seconds, stop, and drag the slider back. Lost shapes return, each at the size that it had.",
                "Resume from the middle and touch nothing: the new take covers its ghost exactly.",
                "Resume again and drag one shape. How far does the difference spread?",
                "Select a shape, and find its position and scale in the save.");
    }

    @Override
    public List<Option> options() {
        return List.of(Option.number("bodies", "Bodies at once", 200, 1, 5000));
    }

    @Override
    public List<Demo> demos() {
        return List.of(Demo.named("same-again", "The same fall, twice")
                .play(150)
                .save()
                .say("Saved. Now the pile is tossed into the air.")
                .press("Toss")
                .play(150)
                .pause("Remember this picture. Next we load, and toss again.")
                .load()
                .say("Loaded: the same pile, and the same toss.")
                .press("Toss")
                .play(150)
                .pause("Every shape is where it was the first time."));
    }
}
