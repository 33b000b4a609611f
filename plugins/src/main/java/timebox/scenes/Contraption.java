package timebox.scenes;

import java.util.List;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.joints.DistanceJointDef;
import org.jbox2d.dynamics.joints.FrictionJointDef;
import org.jbox2d.dynamics.joints.GearJointDef;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.PrismaticJoint;
import org.jbox2d.dynamics.joints.PrismaticJointDef;
import org.jbox2d.dynamics.joints.PulleyJointDef;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import org.jbox2d.dynamics.joints.RopeJointDef;
import org.jbox2d.dynamics.joints.WeldJointDef;
import org.jbox2d.dynamics.joints.WheelJoint;
import org.jbox2d.dynamics.joints.WheelJointDef;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.Palette;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** A chain reaction. Timebox saves all its bodies and joints, so the scene saves only which phase it is in. */
public final class Contraption implements ScenePlugin, SaveParticipant {
    private static final float WELD_STRENGTH = 1500; // newtons
    private static final float BULLET_SPEED = 90; // metres a second

    private enum Phase {
        DRIVING("A motor drives the cart"),
        TOPPLING("Dominoes push the ball into the bucket"),
        ROLLING("The pulley frees the boulder"),
        SHOOTING("The sensor fires the cannon"),
        SWINGING("The weld breaks"),
        HOISTING("The lever starts the gears"),
        DONE("The flag is up");

        private final String caption;

        Phase(String caption) {
            this.caption = caption;
        }
    }

    private record Saved(Phase phase) {}

    private Phase phase = Phase.DRIVING;

    @Override
    public void build(Stage stage) {
        stage.camera(0, 9.4f, 28.5f, 21);
        Parts parts = new Parts(stage);
        stage.circle("bullet", 0.16f)
                .bullet()
                .density(15)
                .velocity(-BULLET_SPEED, 0)
                .color(Palette.RED)
                .prefab();

        stage.saves().register(this);
        parts.firstDomino.onContact(other -> {
            if (other.equals(parts.cart) && reach(Phase.TOPPLING)) {
                parts.drive.setMotorSpeed(0);
            }
        });
        parts.sensor.onContact(other -> {
            if (reach(Phase.SHOOTING)) {
                stage.spawn("bullet", parts.cannon.x() - 1.3f, parts.cannon.y() + 0.2f);
                stage.effect("bang", parts.cannon);
            }
        });
        stage.onTick(() -> stage.findJoint("weld").ifPresent(weld -> breakUnderStrain(stage, weld)));
        stage.onTick(() -> checkJointPositions(stage, parts));
        stage.banner(() -> phase.caption);
        stage.watch("flag height", parts.hoist::getJointTranslation);
    }

    /** Moves on to a later phase, and returns whether it did. A user who drags bodies may make it skip phases. */
    private boolean reach(Phase next) {
        boolean isNew = phase.compareTo(next) < 0;
        if (isNew) {
            phase = next;
        }
        return isNew;
    }

    private void breakUnderStrain(Stage stage, Joint weld) {
        Vec2 force = new Vec2();
        weld.getReactionForce(1 / Stage.TICK_SECONDS, force);
        if (force.length() > WELD_STRENGTH) {
            stage.effect("snap", stage.entityOf(weld.getBodyB()));
            stage.world().destroyJoint(weld);
            reach(Phase.SWINGING);
        }
    }

    private void checkJointPositions(Stage stage, Parts parts) {
        if (parts.sluice.getJointTranslation() > 1) {
            reach(Phase.ROLLING);
        }
        if (parts.lever.getJointAngle() < parts.lever.getLowerLimit() + 0.1f && reach(Phase.HOISTING)) {
            parts.winch.setMotorSpeed(-2);
        }
        if (parts.hoist.getJointTranslation() > parts.hoist.getUpperLimit() - 0.02f && reach(Phase.DONE)) {
            parts.winch.setMotorSpeed(0);
            stage.effect("hooray", stage.entityOf(parts.hoist.getBodyB()));
        }
    }

    @Override
    public String getSaveId() {
        return "chain";
    }

    @Override
    public String serializeState() {
        return Json.write(new Saved(phase));
    }

    @Override
    public void restoreState(String data) {
        phase = Json.read(data, Saved.class).phase();
    }

    /** Builds the bodies and joints, in the order in which they move. These fields stay valid after a load. */
    private static final class Parts {
        private static final float SHELF = 14; // y of the top shelf

        final Entity cart;
        final WheelJoint drive;
        final Entity firstDomino;
        final PrismaticJoint sluice;
        final Entity sensor;
        final Entity cannon;
        final RevoluteJoint lever;
        final RevoluteJoint winch;
        final PrismaticJoint hoist;

        private final Stage stage;
        private final Body ground;

        Parts(Stage stage) {
            this.stage = stage;
            ground = stage.box("ground", 28, 0.6f).at(0, -0.3f).fixed().add().body();
            stage.box("left-wall", 0.4f, 10).at(-13.8f, 5).fixed().add();
            stage.box("shelf", 20, 0.4f).at(-3.5f, SHELF - 0.2f).fixed().add();

            cart = stage.box("cart", 2.8f, 0.7f)
                    .at(-11.8f, SHELF + 1.1f)
                    .color(Palette.RED)
                    .add();
            drive = addWheel("back-wheel", -12.6f, true);
            addWheel("front-wheel", -11, false);
            firstDomino = addDomino(1);
            for (int number = 2; number <= 9; number++) {
                addDomino(number);
            }
            stage.circle("ball", 0.5f)
                    .at(6.1f, SHELF + 0.5f)
                    .density(2)
                    .color(Palette.ORANGE)
                    .add();

            sluice = addPulley();
            stage.box("ramp", 12, 0.4f).at(7.6f, 7.3f).angle(0.14f).fixed().add();
            stage.box("buffer", 0.4f, 1.8f).at(1.6f, 7.1f).fixed().add();
            stage.circle("boulder", 0.65f).at(12.4f, 8.84f).color(Palette.BLUE).add();
            sensor = stage.box("sensor", 0.5f, 1.6f)
                    .at(4.2f, 7.9f)
                    .fixed()
                    .sensor()
                    .color(Palette.GREEN)
                    .add();
            cannon =
                    stage.spriteBox("cannon", "cannon").at(0.2f, 7).decoration().add();
            stage.box("ledge", 2.8f, 0.3f).at(0.4f, 6.05f).fixed().add();

            addWreckingBall();
            lever = addLever();
            winch = addGear("small-gear", 4.6f, 0.8f);
            winch.setMaxMotorTorque(400);
            winch.enableMotor(true); // a motor with speed 0 is a brake
            RevoluteJoint axle = addGear("big-gear", 7.05f, 1.6f);
            hoist = addFlag();
            addGearJoint("gear-teeth", winch, axle, 2);
            addGearJoint("rack-teeth", axle, hoist, -1 / 1.6f);
        }

        private WheelJoint addWheel(String id, float x, boolean driven) {
            Body wheel = stage.circle(id, 0.5f)
                    .at(x, SHELF + 0.5f)
                    .friction(1)
                    .color(Palette.SKY)
                    .add()
                    .body();
            WheelJointDef axle = new WheelJointDef();
            axle.initialize(cart.body(), wheel, wheel.getPosition(), new Vec2(0, 1));
            axle.frequencyHz = 5;
            axle.dampingRatio = 0.7f;
            axle.enableMotor = driven;
            axle.motorSpeed = -7;
            axle.maxMotorTorque = 10;
            return (WheelJoint) stage.joint(id + "-axle", axle);
        }

        private Entity addDomino(int number) {
            return stage.box("domino-" + number, 0.3f, 2)
                    .at(-6.4f + 1.25f * number, SHELF + 1)
                    .color(number % 2 == 0 ? Palette.SKY : Palette.GREEN)
                    .add();
        }

        /** Hangs a bucket and a sluice gate from a pulley. The gate rises when the ball lands in the bucket. */
        private PrismaticJoint addPulley() {
            Body bucket = stage.box("bucket", 3, 0.2f)
                    .at(8.2f, 11.8f)
                    .color(Palette.PINK)
                    .add()
                    .body();
            for (float side : new float[] {-1.4f, 1.4f}) {
                PolygonShape wall = new PolygonShape();
                wall.setAsBox(0.1f, 0.7f, new Vec2(side, 0.8f), 0);
                bucket.createFixture(wall, 1);
            }
            Body gate = stage.box("sluice", 0.4f, 2)
                    .at(11.5f, 9.12f)
                    .density(1.6f)
                    .friction(0)
                    .color(Palette.PINK)
                    .add()
                    .body();
            Entity left =
                    stage.circle("left-pulley", 0.4f).at(8.2f, 17).decoration().add();
            Entity right = stage.circle("right-pulley", 0.4f)
                    .at(11.5f, 17)
                    .decoration()
                    .add();
            PulleyJointDef pulley = new PulleyJointDef();
            pulley.initialize(
                    bucket,
                    gate,
                    left.body().getPosition().clone(),
                    right.body().getPosition().clone(),
                    bucket.getPosition(),
                    gate.getPosition(),
                    1);
            stage.joint("pulley", pulley);
            addRail("bucket-rail", bucket, -2, 0.1f);
            return addRail("sluice-rail", gate, 0, 1.9f);
        }

        private PrismaticJoint addRail(String id, Body body, float lowest, float highest) {
            PrismaticJointDef rail = new PrismaticJointDef();
            rail.initialize(ground, body, body.getPosition(), new Vec2(0, 1));
            rail.enableLimit = true;
            rail.lowerTranslation = lowest;
            rail.upperTranslation = highest;
            return (PrismaticJoint) stage.joint(id, rail);
        }

        private void addWreckingBall() {
            Body hook = stage.circle("hook", 0.25f).at(-6, 9).fixed().add().body();
            Body ball = stage.circle("wrecking-ball", 0.9f)
                    .at(-12.6f, 7.2f)
                    .density(4)
                    .color(Palette.BLUE)
                    .add()
                    .body();
            RopeJointDef rope = new RopeJointDef();
            rope.bodyA = hook;
            rope.bodyB = ball;
            rope.localAnchorA.setZero();
            rope.localAnchorB.setZero();
            rope.maxLength = 6.9f;
            stage.joint("rope", rope);

            WeldJointDef weld = new WeldJointDef();
            weld.initialize(ground, ball, new Vec2(-13.5f, 7.2f));
            stage.joint("weld", weld);

            FrictionJointDef drag = new FrictionJointDef();
            drag.initialize(ground, ball, ball.getPosition());
            drag.maxForce = 4;
            drag.maxTorque = 4;
            stage.joint("air-drag", drag);

            for (int i = 0; i < 5; i++) {
                stage.box("crate-" + (i + 1), 0.8f, 0.8f)
                        .at(-7, 0.4f + 0.82f * i)
                        .density(0.3f)
                        .color(Palette.ORANGE)
                        .add();
            }
        }

        private RevoluteJoint addLever() {
            Body arm = stage.box("lever", 0.3f, 4.4f)
                    .at(-3, 2.5f)
                    .color(Palette.RED)
                    .add()
                    .body();
            DistanceJointDef spring = new DistanceJointDef();
            spring.initialize(ground, arm, new Vec2(0.5f, 0), new Vec2(-3, 2));
            spring.frequencyHz = 2;
            spring.dampingRatio = 0.3f;
            stage.joint("spring", spring);

            RevoluteJointDef hinge = new RevoluteJointDef();
            hinge.initialize(ground, arm, new Vec2(-3, 0.3f));
            hinge.enableLimit = true;
            hinge.lowerAngle = -0.6f;
            hinge.upperAngle = 0;
            return (RevoluteJoint) stage.joint("lever-hinge", hinge);
        }

        private RevoluteJoint addGear(String id, float x, float radius) {
            stage.loadSprites(id);
            Body gear = stage.circle(id, radius).sprite(id).at(x, 2.2f).add().body();
            RevoluteJointDef axle = new RevoluteJointDef();
            axle.initialize(ground, gear, gear.getPosition());
            return (RevoluteJoint) stage.joint(id + "-axle", axle);
        }

        private PrismaticJoint addFlag() {
            stage.box("flagpole", 0.2f, 6.4f).at(9, 3.2f).decoration().add();
            Body flag = stage.spriteBox("flag", "flag")
                    .at(10.3f, 0.9f)
                    .density(0.1f)
                    .add()
                    .body();
            return addRail("hoist", flag, 0, 4.6f);
        }

        private void addGearJoint(String id, Joint first, Joint second, float ratio) {
            GearJointDef gear = new GearJointDef();
            gear.bodyA = first.getBodyB();
            gear.bodyB = second.getBodyB();
            gear.joint1 = first;
            gear.joint2 = second;
            gear.ratio = ratio;
            stage.joint(id, gear);
        }
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    @Override
    public String id() {
        return "contraption";
    }

    @Override
    public String title() {
        return "Chain reaction";
    }

    @Override
    public String group() {
        return "Record and rewind";
    }

    @Override
    public String description() {
        return "A machine of motors, limits, ropes, a pulley, gears, a bullet and a weld that breaks. All of it rewinds.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Record the whole run, then play it backwards. The weld mends itself.",
                "Step through the shot frame by frame. How many frames does the bullet fly for?",
                "Rewind, resume, and drag a domino away. The ghost shows what would have happened.",
                "Save before and after the weld breaks. How do the two saves differ?");
    }

    @Override
    public List<Demo> demos() {
        return List.of(
                Demo.named("whole-run", "From cart to flag").play(1000).say("One push, and everything else followed."),
                Demo.named("unbreak", "Load a broken weld")
                        .play(420)
                        .save()
                        .say("Saved, with the weld whole.")
                        .play(300)
                        .pause("The weld is broken and the bullet is spent. Now we load.")
                        .load()
                        .pause("The weld is back, and the bullet does not exist yet.")
                        .play(580));
    }
}
