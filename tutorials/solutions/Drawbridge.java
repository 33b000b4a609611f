import org.jbox2d.common.Vec2;
import timebox.api.*;

/** A drawbridge sounds a horn and comes down. It takes a toll, stays open for two seconds, and goes up again. */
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
        machine.setSaveId("BridgeStateMachine");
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
        private record Saved(int ticks) {}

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
        public void onEnterState() {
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

        @Override
        public String serializeState() {
            return Json.write(new Saved(ticks));
        }

        @Override
        public void onRestoreState(String data) {
            ticks = data.isEmpty() ? 0 : Json.read(data, Saved.class).ticks();
        }
    }

    /** Takes the toll, and waits. */
    private static class Open extends State {
        private record Saved(int ticksLeft) {}

        private int ticksLeft;

        @Override
        public void onEnterState() {
            ticksLeft = 120;
            stage().effect("toll paid");
        }

        @Override
        public void onUpdate(float seconds) {
            if (--ticksLeft <= 0) {
                machine().next();
            }
        }

        @Override
        public String serializeState() {
            return Json.write(new Saved(ticksLeft));
        }

        @Override
        public void onRestoreState(String data) {
            ticksLeft = data.isEmpty() ? 120 : Json.read(data, Saved.class).ticksLeft();
        }
    }
}
