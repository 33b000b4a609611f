package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Option;
import timebox.api.Pitfall;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** A field still holds an entity that has been removed. Play can go on using it, but a load cannot find it. */
public final class RemovedTarget implements ScenePlugin {
    private static final String FETCH = "Fetch the pie";
    private static final String EAT = "The fox eats it";
    private static final float START = -4.5f;
    private static final float PIE = 3;
    private static final float STEP = 1 / 32f; // metres a tick

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        Entity body = figure(stage, "robot", "robot").at(START, 1).add();
        Entity pie = figure(stage, "pie", "pie").at(PIE, 0.4f).add();
        figure(stage, "fox", "fox").at(5, 0.7f).add().setMirrored(true);
        Robot robot = stage.flag(Pitfall.OPTION) ? new Broken() : new Fixed();
        stage.saves().register("robot", String.class, robot::save, data -> robot.restore(stage, data));
        stage.button(FETCH, () -> stage.findEntity("pie").ifPresent(robot::aimAt));
        stage.button(EAT, () -> {
            if (!pie.isRemoved()) {
                stage.effect("gulp", pie);
                pie.remove();
            }
        });
        stage.onTick(() -> {
            if (body.x() < robot.goal() - 1.5f) {
                body.moveTo(body.x() + STEP, 1);
            }
        });
        stage.watch("walked", () -> body.x() - START);
        stage.banner(() ->
                String.format(Locale.ROOT, "the robot has walked: %.1f m, expected 6.0 m in all", body.x() - START));
    }

    static final class Broken implements Robot {
        private @Nullable Entity target;

        @Override
        public void aimAt(Entity pie) {
            target = pie;
        }

        @Override
        public float goal() {
            return target == null ? START : target.x();
        }

        @Override
        public String save() {
            return target == null ? "" : target.id();
        }

        @Override
        public void restore(Stage stage, String data) {
            target = stage.findEntity(data).orElse(null);
        }
    }

    static final class Fixed implements Robot {
        private float place = START; // outlasts the pie

        @Override
        public void aimAt(Entity pie) {
            place = pie.x();
        }

        @Override
        public float goal() {
            return place;
        }

        @Override
        public String save() {
            return Float.toString(place);
        }

        @Override
        public void restore(Stage stage, String data) {
            place = Float.parseFloat(data);
        }
    }

    private interface Robot {
        void aimAt(Entity pie);

        /** Returns the x that it walks to. */
        float goal();

        String save();

        void restore(Stage stage, String data);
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
        return "pitfall-removed-target";
    }

    @Override
    public String title() {
        return "The target is gone";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The robot walks to the pie. If the fox eats the pie first, the robot still walks to where it" + " was.";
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
                .play(20)
                .press(FETCH)
                .say("The robot sets off for the pie.")
                .play(48)
                .press(EAT)
                .say("The fox eats it. The robot walks on.")
                .play(32)
                .save()
                .say("Saved.")
                .play(120)
                .load()
                .say("Loaded.")
                .play(130)
                .pause("Has the robot reached the place where the pie was?"));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The robot is walking to a pie that has just been eaten. The save holds the id of its target."
                        + " What does it do after a load?",
                List.of("It walks on", "It stands still", "The pie comes back"),
                1,
                "In play the field keeps the removed pie, and can still ask where it was. A load has only the id,"
                        + " and no entity has that id now, so the robot has no target. Keep what must outlast a thing, here"
                        + " its place. Or let go of it as soon as it is removed, in play too.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
