import org.jbox2d.common.Vec2;
import timebox.api.*;

/** A lift that takes a crate up. Change anything and save the file: an open Timebox window reloads it. */
public class MyScene implements ScenePlugin {
    @Override
    public String id() {
        return "my-scene"; // the name of the scene in saves and on the command line
    }

    @Override
    public String title() {
        return "My scene";
    }

    // This runs at the start, and again in every load. Lengths are in metres, and y points up.
    @Override
    public void build(Stage stage) {
        // Timebox saves the bodies for you.
        stage.box("ground", 12, 1).at(0, -0.5f).fixed().add();
        stage.box("crate", 1, 1).at(0, 3).color(Palette.ORANGE).add();
        Entity lift = stage.box("lift", 3, 0.4f).at(0, 0.2f).kinematic().add();
        stage.camera(0, 3, 14, 9);

        // You must save the logic yourself. A state machine is saved if it has a save id.
        StateMachine machine = stage.machine("Lift");
        machine.setSaveId("LiftStateMachine");
        machine.addState("Waiting", new State() {});
        machine.addState("Riding", new Riding(lift));
        stage.button("Ride", () -> machine.changeState("Riding"));
    }

    /** Two seconds up, and two seconds down. */
    private static class Riding extends State {
        private record Saved(int ticks) {}

        private final Entity lift;
        private int ticks; // since the ride began; 60 to a second

        Riding(Entity lift) {
            this.lift = lift;
        }

        // This runs in play, and never in a load. Put here what must happen only once.
        @Override
        public void onEnterState() {
            ticks = 0;
            stage().effect("bell");
        }

        @Override
        public void onUpdate(float seconds) {
            ticks++;
            if (ticks <= 240) {
                lift.body().setLinearVelocity(new Vec2(0, ticks <= 120 ? 2 : -2));
            } else {
                lift.body().setLinearVelocity(new Vec2(0, 0));
                machine().changeState("Waiting");
            }
        }

        // Try this: return "" here, and audit the scene. The audit names the field that you forgot.
        @Override
        public String serializeState() {
            return Json.write(new Saved(ticks));
        }

        // A load calls this instead of onEnterState. The data is empty if the save has none.
        @Override
        public void onRestoreState(String data) {
            ticks = data.isEmpty() ? 0 : Json.read(data, Saved.class).ticks();
        }
    }
}
