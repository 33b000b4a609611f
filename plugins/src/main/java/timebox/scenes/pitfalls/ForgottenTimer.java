package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Json;
import timebox.api.Option;
import timebox.api.Palette;
import timebox.api.Pitfall;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;

/** A countdown is left out of the save. The load looks perfect, and goes wrong only seconds later. */
public final class ForgottenTimer implements ScenePlugin {
    private static final String LIGHT = "Light the fuse";
    private static final int FUSE = 240; // ticks

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        Entity cannon = character(stage, "cannon").at(-3.8f, 0.8f).add();
        Entity spark = stage.circle("spark", 0.2f)
                .at(-4.8f, 1.5f)
                .color(Palette.ORANGE)
                .decoration()
                .layer(3)
                .add();
        stage.circle("ball", 0.3f)
                .velocity(6, 4)
                .color(Palette.BLUE)
                .layer(1)
                .prefab(ball -> ball.body().setAngularDamping(30));

        StateMachine machine = stage.machine("Cannon");
        machine.setSaveId("CannonStateMachine");
        machine.addState("Loaded", new State() {});
        machine.addState("Burning", stage.flag(Pitfall.OPTION) ? new Broken() : new Fixed());
        machine.addState("Fired", new State() {
            @Override
            public void onEnterState() {
                balls(stage).forEach(Entity::remove);
                stage.spawn("ball", -2.5f, 1.4f);
                stage.effect("bang", cannon);
            }
        });

        Stopwatch burnt = new Stopwatch();
        stage.saves().register(burnt);
        spark.setVisible(false);
        stage.onTick(() -> {
            boolean burning = machine.currentState().equals("Burning");
            spark.setVisible(burning);
            burnt.ticks += burning ? 1 : 0;
        });
        stage.button(LIGHT, () -> {
            if (!machine.currentState().equals("Burning")) {
                burnt.ticks = 0;
                machine.changeState("Burning");
            }
        });
        stage.banner(() -> "the fuse has burnt: " + seconds(burnt.ticks) + ", expected " + seconds(FUSE) + " in all");
    }

    static final class Broken extends State {
        private int ticksLeft = FUSE;

        @Override
        public void onEnterState() {
            ticksLeft = FUSE;
        }

        @Override
        public void onUpdate(float seconds) {
            ticksLeft--;
            if (ticksLeft == 0) {
                machine().changeState("Fired");
            }
        }
    }

    static final class Fixed extends State {
        private int ticksLeft = FUSE;

        @Override
        public void onEnterState() {
            ticksLeft = FUSE;
        }

        @Override
        public void onUpdate(float seconds) {
            ticksLeft--;
            if (ticksLeft == 0) {
                machine().changeState("Fired");
            }
        }

        @Override
        public String serializeState() {
            return Json.write(ticksLeft);
        }

        @Override
        public void onRestoreState(String data) {
            ticksLeft = Json.read(data, int.class);
        }
    }

    /** Times the fuse for the banner. It is saved correctly, so it can show the bug. */
    private static final class Stopwatch implements SaveParticipant {
        int ticks;

        @Override
        public String getSaveId() {
            return "stopwatch";
        }

        @Override
        public String serializeState() {
            return Json.write(ticks);
        }

        @Override
        public void restoreState(String data) {
            ticks = Json.read(data, int.class);
        }
    }

    private static String seconds(int ticks) {
        return String.format(Locale.ROOT, "%.1f s", ticks / 60.0);
    }

    private static Stream<Entity> balls(Stage stage) {
        return stage.entities().stream().filter(entity -> entity.prefab().equals("ball"));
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
        return "pitfall-forgotten-timer";
    }

    @Override
    public String title() {
        return "The timer is forgotten";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The cannon fires four seconds after its fuse is lit. The game is saved while the fuse burns.";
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
                .press(LIGHT)
                .say("The fuse burns for four seconds.")
                .play(180)
                .save()
                .say("Saved, with one second to go.")
                .play(130)
                .load()
                .say("Loaded. All looks as it did.")
                .play(130)
                .pause("More than two seconds since the load. Has the cannon fired?"));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The fuse burns for four seconds. We save after three, and load. When does the cannon fire?",
                List.of("At once", "One second after the load", "Four seconds after the load"),
                2,
                "The name of the state is saved, but its fields are not, unless serializeState writes"
                        + " them. After the load the countdown has its first value again. Nothing looks wrong until"
                        + " the shot is due, which is why such a bug is easy to miss by hand.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
