import org.jbox2d.common.Vec2;
import timebox.api.*;

/**
 * A drawbridge sounds a horn and comes down. It takes a toll, stays open for two seconds, and goes up again.
 *
 * <p>Your task: this machine has no save code, so it is Closed after every load. Give it a save id. Move what
 * must happen once from onEnable to onEnterState. Write serializeState and onRestoreState for each state that counts
 * ticks. If the data is empty, as in an old save, start that state's count again, with no effect. Keep the names.
 */
public class Drawbridge implements ScenePlugin {
    @Override
    public String id() {
        return "drawbridge";
    }

    @Override
    public String title() {
        return "Exercise: the drawbridge";
    }

    @Override
    public void build(Stage stage) {
        stage.box("castle", 4, 2).at(-4, -1).fixed().add();
        stage.box("bank", 4, 2).at(4, -1).fixed().add();
        stage.box("moat", 4, 1).at(0, -1.5f).decoration().color(Palette.SKY).add();
        Entity bridge = stage.polygon("bridge", 0, 0, 4.4f, 0, 4.4f, 0.3f, 0, 0.3f)
                .at(-2, 0)
                .angle((float) Math.toRadians(90))
                .kinematic()
                .color(Palette.ORANGE)
                .add();
        stage.camera(0, 1.5f, 13, 8);

        StateMachine machine = stage.machine("Bridge");
        machine.addState("Closed", new State() {});
        machine.addState("Lowering", new Swing(bridge, 90, 0, "horn"));
        machine.addState("Open", new Open());
        machine.addState("Raising", new Swing(bridge, 0, 90, "chains"));

        stage.button("Lower", () -> {
            if (machine.currentState().equals("Closed")) {
                machine.changeState("Lowering");
            }
        });
        stage.watch("degrees", () -> Math.toDegrees(bridge.body().getAngle()));
    }

    /** Turns the bridge from one angle to another in 90 ticks, and goes on to the next state. */
    private static class Swing extends State {
        private final Entity bridge;
        private final float from; // degrees
        private final float to;
        private final String sound;
        private int ticks; // since the swing began

        Swing(Entity bridge, float from, float to, String sound) {
            this.bridge = bridge;
            this.from = from;
            this.to = to;
            this.sound = sound;
        }

        @Override
        public void onEnable() {
            ticks = 0;
            stage().effect(sound);
        }

        @Override
        public void onUpdate(float seconds) {
            ticks++;
            float degrees = from + (to - from) * ticks / 90;
            bridge.body().setTransform(new Vec2(-2, 0), (float) Math.toRadians(degrees));
            if (ticks >= 90) {
                machine().next();
            }
        }
    }

    /** Takes the toll, and waits. */
    private static class Open extends State {
        private int ticksLeft;

        @Override
        public void onEnable() {
            ticksLeft = 120;
            stage().effect("toll paid");
        }

        @Override
        public void onUpdate(float seconds) {
            if (--ticksLeft <= 0) {
                machine().next();
            }
        }
    }
}
