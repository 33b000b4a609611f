package timebox.scenes;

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
import timebox.api.Entity;
import timebox.api.Palette;
import timebox.api.Stage;

/** The bodies and joints of the {@link Contraption}, in the order that they move. A load keeps these fields valid. */
final class ContraptionParts {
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
    private final Art art;
    private final Body ground;

    ContraptionParts(Stage stage) {
        this.stage = stage;
        art = new Art(stage);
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
        cannon = art.scenery("cannon", "cannon", 0.2f, 7);
        stage.box("ledge", 2.8f, 0.3f).at(0.4f, 6.05f).fixed().add();

        addWreckingBall();
        lever = addLever();
        winch = addGear("small-gear", 4.6f, 0.8f);
        winch.setMaxMotorTorque(400);
        winch.enableMotor(true); // at no speed, which makes it a brake
        RevoluteJoint axle = addGear("big-gear", 7.05f, 1.6f);
        hoist = addFlag();
        couple("gear-teeth", winch, axle, 2);
        couple("rack-teeth", axle, hoist, -1 / 1.6f);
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

    /** The sluice outweighs the empty bucket, but not the bucket with the ball in it. */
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
        Entity right =
                stage.circle("right-pulley", 0.4f).at(11.5f, 17).decoration().add();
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
        Body gear = art.circle(id, id, radius).at(x, 2.2f).add().body();
        RevoluteJointDef axle = new RevoluteJointDef();
        axle.initialize(ground, gear, gear.getPosition());

        return (RevoluteJoint) stage.joint(id + "-axle", axle);
    }

    private PrismaticJoint addFlag() {
        stage.box("flagpole", 0.2f, 6.4f).at(9, 3.2f).decoration().add();
        Body flag = art.box("flag", "flag").at(10.3f, 0.9f).density(0.1f).add().body();
        return addRail("hoist", flag, 0, 4.6f);
    }

    private void couple(String id, Joint first, Joint second, float ratio) {
        GearJointDef gear = new GearJointDef();
        gear.bodyA = first.getBodyB();
        gear.bodyB = second.getBodyB();
        gear.joint1 = first;
        gear.joint2 = second;
        gear.ratio = ratio;
        stage.joint(id, gear);
    }
}
