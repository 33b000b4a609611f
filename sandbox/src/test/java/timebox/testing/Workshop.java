package timebox.testing;

import java.util.List;
import java.util.Map;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.joints.DistanceJointDef;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.Option;
import timebox.api.Palette;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.engine.Origin;

/**
 * A little of all that a save can hold. The sample files of each format were made from this scene, so a change to what
 * it does spoils them.
 */
public final class Workshop implements ScenePlugin {
    public static final Origin ORIGIN = Origin.fresh("workshop", Map.of(), 1);

    @Override
    public String id() {
        return "workshop";
    }

    @Override
    public String title() {
        return "Workshop";
    }

    @Override
    public List<Option> options() {
        return List.of(Option.number("pause", "Ticks between parts", 30, 1, 99));
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    @Override
    public void build(Stage stage) {
        stage.sprite(
                "dot",
                1,
                1,
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></svg>");
        Entity floor = stage.chain("floor", -6, 4, -5, 0, 5, 0, 6, 4).add();
        Entity gate = stage.box("gate", 10, 0.2f).at(0, 3.5f).fixed().sensor().add();
        Entity sign = stage.box("sign", 1, 1)
                .at(0, 9)
                .decoration()
                .label("Café <open>")
                .add();
        RevoluteJointDef motor = Parts.hinge(
                floor.body(), stage.box("paddle", 2, 0.2f).at(0, 1.2f).add().body());
        motor.enableMotor = true;
        motor.motorSpeed = 2;
        motor.maxMotorTorque = 200;
        RevoluteJoint axle = (RevoluteJoint) stage.joint("axle", motor);
        stage.box("part", 0.7f, 0.5f).color(Palette.SKY).prefab();
        stage.circle("nut", 0.3f).sprite("dot").prefab();

        StateMachine press = stage.machine("Press");
        press.setSaveId("press");
        press.addState("Wait", new Wait());
        press.addState("Work", new Work(gate));

        Holder shelf = new Holder(stage, "shelf", sign);
        stage.button("Refit", () -> {
            stage.findEntity("gate").orElseThrow().setColor(Palette.RED);
            axle.setMotorSpeed(-axle.getMotorSpeed());
            stage.world().setGravity(new Vec2(0.5f, -10));
            Body weight = Parts.body(stage.world(), BodyType.DYNAMIC, 3, 2, Parts.ball(0.3f));
            DistanceJointDef rod = new DistanceJointDef();
            rod.initialize(floor.body(), weight, new Vec2(2, 3), weight.getPosition());
            stage.world().createJoint(rod);
            shelf.request(stage.items().spawnPickup("nut", -3, 1).getSaveId());
        });
        stage.watch("bodies", () -> stage.entities().size());
    }

    private static final class Wait extends State {
        private record Saved(int ticks) {}

        private int ticks;

        @Override
        public void onEnterState() {
            ticks = stage().number("pause");
        }

        @Override
        public void onUpdate(float seconds) {
            if (--ticks <= 0) {
                machine().next();
            }
        }

        @Override
        public String serializeState() {
            return Json.write(new Saved(ticks));
        }

        @Override
        public void onRestoreState(String data) {
            ticks = Json.read(data, Saved.class).ticks();
        }
    }

    private static final class Work extends State {
        private final Entity gate;
        private Subscription passing;

        Work(Entity gate) {
            this.gate = gate;
        }

        @Override
        public void onEnable() {
            passing = gate.onContact(part -> machine().next());
        }

        @Override
        public void onEnterState() {
            stage().effect("clank", gate);
            stage().spawn("part", stage().random().nextFloat() * 2 - 1, 6)
                    .setScale(1 + stage().random().nextFloat() / 2);
            List<Entity> parts = stage().entities().stream()
                    .filter(entity -> entity.prefab().equals("part"))
                    .toList();
            if (parts.size() > 4) {
                parts.get(0).remove();
            }
        }

        @Override
        public void onDisable() {
            passing.cancel();
        }
    }
}
