package timebox.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static timebox.testing.Parts.ball;
import static timebox.testing.Parts.body;

import java.util.ArrayList;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.ConstantVolumeJoint;
import org.jbox2d.dynamics.joints.GearJoint;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointType;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import org.jbox2d.dynamics.joints.RopeJointDef;
import org.jbox2d.dynamics.joints.WheelJoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.api.Stage;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Event;
import timebox.frame.Frame;
import timebox.save.Save;
import timebox.save.SaveWriter;
import timebox.testing.Parts;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.testing.Workshop;

/** Where JBox2D would crash or a resume could not be exact there is a message, and all else runs as it does there. */
class JBox2dGuardsTest {
    private static void assertFails(Consumer<World> build, String... words) {
        assertThatThrownBy(() -> Runs.play(new TestScene(stage -> build.accept(stage.world())).start(), 120))
                .isInstanceOf(SceneFailure.class)
                .hasMessageContainingAll(words);
    }

    private static GearJoint gears(World world) {
        Body frame = body(world, BodyType.STATIC, 0, 0, ball(0.1f));
        Joint first = world.createJoint(Parts.hinge(frame, body(world, BodyType.DYNAMIC, 2, 0, ball(0.5f))));
        Joint second = world.createJoint(Parts.hinge(frame, body(world, BodyType.DYNAMIC, 4, 0, ball(0.5f))));
        return (GearJoint) world.createJoint(Parts.gear(first, second));
    }

    private static ConstantVolumeJoint blob(World world) {
        return (ConstantVolumeJoint) world.createJoint(Parts.blob(world, 0, 0));
    }

    @Test
    void movingEdgeThatMeetsAnotherNamesBothBodies() {
        assertFails(
                world -> {
                    body(world, BodyType.STATIC, 0, 0, Parts.edge(-5, 0, 5, 0));
                    body(world, BodyType.DYNAMIC, 0, 1, Parts.edge(-1, 0, 1, 0));
                },
                "\"body-1\"",
                "\"body-2\"",
                "cannot collide two lines");
    }

    @Test
    void ropeWhoseAnchorsCoincideDoesNotExhaustThePool() {
        TestScene scene = new TestScene(stage -> {
            stage.world().setGravity(new Vec2());
            stage.world().setAllowSleep(false);
            RopeJointDef rope = new RopeJointDef();
            rope.bodyA = body(stage.world(), BodyType.STATIC, 0, 0, ball(0.1f));
            rope.bodyB = body(stage.world(), BodyType.DYNAMIC, 0, 0, ball(0.1f));
            rope.localAnchorA.setZero();
            rope.localAnchorB.setZero();
            rope.maxLength = 1;
            stage.joint("leash", rope);
        });
        assertThat(Runs.play(scene.start(), 500))
                .singleElement()
                .extracting(Event::caption)
                .asString()
                .contains("\"leash\"", "anchors coincide");
    }

    @Test
    void destroyingABlobsMemberOrEdgeNamesTheBlob() {
        assertFails(
                world -> world.destroyBody(blob(world).getBodies()[2]),
                "\"joint-6\"",
                "\"body-3\"",
                "Destroy this blob joint first");
        assertFails(world -> world.destroyJoint(blob(world).getJoints()[0]), "\"joint-6\"", "\"joint-1\"");
    }

    @Test
    void inactiveBlobMemberOrGearFrameIsNamed() {
        assertFails(world -> blob(world).getBodies()[2].setActive(false), "\"joint-6\"", "\"body-3\"", "inactive");
        assertFails(
                world -> gears(world).getJoint1().getBodyA().setActive(false), "\"joint-3\"", "\"body-1\"", "inactive");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void gearWhoseJointHasTheStaticBodyAsBodyBTurnsAndResumesExactly(boolean firstIsReversed) {
        TestScene scene = new TestScene(stage -> {
            World world = stage.world();
            Body frame = body(world, BodyType.STATIC, 0, 0, ball(0.1f));
            Body driver = body(world, BodyType.DYNAMIC, 2, 0, ball(0.5f));
            Body driven = body(world, BodyType.DYNAMIC, 4, 0, ball(0.5f));
            body(world, BodyType.DYNAMIC, 9, 0, ball(0.5f));
            RevoluteJointDef backwards = new RevoluteJointDef();
            backwards.initialize(driven, frame, driven.getPosition());
            Joint reversed = world.createJoint(backwards);
            Joint usual = world.createJoint(Parts.hinge(frame, driver));
            world.createJoint(firstIsReversed ? Parts.gear(reversed, usual) : Parts.gear(usual, reversed));
            driver.setAngularVelocity(3);
        });
        Run run = scene.start();
        Runs.play(run, 20);

        float driver = scene.entity("body-2").body().getAngularVelocity();
        assertThat(driver).isPositive();
        assertThat(scene.entity("body-3").body().getAngularVelocity())
                .isCloseTo(firstIsReversed ? 2 * driver : driver / 2, within(0.01f));
        Runs.assertSameFuture(run, scene.reload(run), 60);
    }

    @Test
    void gearThatOutlivesAJointIsNamed() {
        assertFails(world -> world.destroyJoint(gears(world).getJoint1()), "\"joint-3\"", "outlived");
    }

    @Test
    void destroyingAGearedWheelTakesTheGearAlongAndSavesExactly() {
        TestScene scene = new TestScene(stage -> gears(stage.world()));
        Run run = scene.start();
        scene.entity("body-2").remove();
        Runs.play(run, 1);
        Runs.assertSameFuture(run, scene.reload(run), 30);
    }

    @Test
    void destroyingABodyTwiceIsAnError() {
        assertFails(
                world -> {
                    Body body = body(world, BodyType.DYNAMIC, 0, 0, ball(1));
                    world.destroyBody(body);
                    world.destroyBody(body);
                },
                "it was destroyed");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 9})
    void rawPolygonWithTooFewOrTooManyPointsIsExplained(int points) {
        Vec2[] corners =
                IntStream.range(0, points).mapToObj(i -> new Vec2(i, i * i)).toArray(Vec2[]::new);
        assertFails(world -> new PolygonShape().set(corners, points), "A polygon needs 3 to 8");
    }

    @Test
    void blobAwayFromTheOriginAndAWheelsReadingsAreAsInTheLibrary() {
        Function<World, WheelJoint> build = world -> {
            world.createJoint(Parts.blob(world, 7, 3));
            Body chassis = body(world, BodyType.STATIC, -9, 1, ball(0.1f));
            return (WheelJoint) world.createJoint(Parts.between(
                    JointType.WHEEL,
                    chassis,
                    body(world, BodyType.DYNAMIC, -9, 0, ball(0.1f)),
                    new SplittableRandom(1)));
        };
        World stock = new World(new Vec2(0, -10));
        TestScene scene = new TestScene(stage -> build.apply(stage.world()).setUserData("wheel"));
        Run run = scene.start();
        WheelJoint stockWheel = build.apply(stock);
        IntStream.range(0, 5).forEach(tick -> stock.step(Stage.TICK_SECONDS, 8, 3));
        Runs.play(run, 5);
        Run loaded = scene.reload(run);

        WheelJoint wheel = (WheelJoint) scene.stage().world().getJointList();
        assertThat(wheel.getJointTranslation()).isEqualTo(stockWheel.getJointTranslation());
        assertThat(wheel.getJointSpeed()).isEqualTo(stockWheel.getJointSpeed());
        assertThat(scene.entity("body-5").body().getPosition())
                .isEqualTo(stock.getBodyList().getNext().getNext().getPosition());
        Runs.assertSameFuture(run, loaded, 30);
    }

    @Test
    void framesAndSavesDoNotShareTheLibrarysLiveVectors() {
        Run run = new TestScene(stage -> stage.circle("ball", 1).add()).start();
        Frame frame = run.frame();
        Save save = run.save();
        String text = SaveWriter.pretty(save);
        Runs.play(run, 10);

        assertThat(frame.picture().y(0)).isZero();
        assertThat(SaveWriter.pretty(save)).isEqualTo(text);
    }

    @Test
    void twoWorldsThatTakeTurnsDoNotDisturbEachOther() {
        Supplier<Run> start = () -> Run.start(Workshop::new, Workshop.ORIGIN);
        Run alone = start.get();
        Runs.play(alone, 200);
        Run shared = start.get();
        Run other = Run.start(() -> new RandomWorld(new ArrayList<>()), RandomWorld.origin(1));
        for (int tick = 0; tick < 200; tick++) {
            Runs.play(shared, 1);
            Runs.play(other, 1);
        }
        assertThat(Runs.text(shared)).isEqualTo(Runs.text(alone));
    }
}
