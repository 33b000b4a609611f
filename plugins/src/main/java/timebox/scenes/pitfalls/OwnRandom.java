package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Option;
import timebox.api.Pitfall;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** The scene has its own random generator, which is not saved. After a load it gives its first numbers again. */
public final class OwnRandom implements ScenePlugin {
    private static final String LAY = "Lay an egg";

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        Entity hen = character(stage, "hen").at(-5, 0.75f).add();
        character(stage, "egg").prefab();
        Spots spots = stage.flag(Pitfall.OPTION) ? new Broken() : new Fixed(stage);
        stage.button(LAY, () -> {
            float x = spots.next();
            long below = eggs(stage).filter(egg -> egg.x() == x).count();
            stage.spawn("egg", x, 0.45f + 0.8f * below);
            stage.effect("cluck", hen);
        });
        stage.banner(() -> {
            long stacked = eggs(stage).filter(egg -> egg.y() > 1).count();
            return "eggs on an old spot: " + stacked + ", expected 0";
        });
    }

    static final class Broken implements Spots {
        private final RandomGenerator random;

        Broken() {
            random = new Random(42); // not saved
        }

        @Override
        public float next() {
            return random.nextInt(900_000) / 1e5f - 3.5f;
        }
    }

    static final class Fixed implements Spots {
        private final RandomGenerator random;

        Fixed(Stage stage) {
            random = stage.random(); // saved
        }

        @Override
        public float next() {
            return random.nextInt(900_000) / 1e5f - 3.5f;
        }
    }

    interface Spots {
        /** Returns the x of the next egg. */
        float next();
    }

    private static Stream<Entity> eggs(Stage stage) {
        return stage.entities().stream().filter(entity -> entity.prefab().equals("egg"));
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
        return "pitfall-own-random";
    }

    @Override
    public String title() {
        return "The dice start again";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The hen lays each egg at a random spot. Her generator has a fixed seed, so every run is the same.";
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
        Demo demo = Demo.named(Pitfall.DEMO, "Show the bug");
        Demo saved = layThree(demo.say("The hen lays three eggs at random.")).save();
        Demo loaded = layThree(saved.say("Saved. Remember where the next three go."))
                .play(40)
                .load();
        return List.of(layThree(loaded.say("Loaded. She lays those three again."))
                .pause("Are they where they were before the load?"));
    }

    private static Demo layThree(Demo demo) {
        return demo.play(20).press(LAY).play(30).press(LAY).play(30).press(LAY).play(40);
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The hen has laid three eggs at random spots, with a seeded Random of her own. We save,"
                        + " load, and she lays three more. Where?",
                List.of("Where she would have without the load", "On top of the first three", "At new spots each time"),
                1,
                "A seed makes a run repeatable, but a generator also has a state, which moves on with each"
                        + " number. A load makes a new generator, which starts from the seed and gives the first"
                        + " numbers again. The state of stage.random() is in every save.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
