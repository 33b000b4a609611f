package timebox.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Stage;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.testing.Parts;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.timeline.Progress;
import timebox.timeline.TakePlayer;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.format.RecordingWriter;

class PhysicsFaultsTest {
    private final List<String> touches = new ArrayList<>();
    private Consumer<Stage> more = stage -> {};

    private final TestScene scene = new TestScene(stage -> {
        stage.box("floor", 20, 1).at(0, -1).fixed().add();
        for (int i = 0; i < 3; i++) {
            stage.box("crate" + i, 1, 1).at(0, 1.02f * i).add();
        }
        stage.onContact((a, b) -> touches.add(a + " " + b));
        more.accept(stage);
    });

    private static void onRawContact(Stage stage, Runnable action) {
        stage.world().setContactListener(new ContactListener() {
            @Override
            public void beginContact(Contact contact) {
                action.run();
            }

            @Override
            public void endContact(Contact contact) {}

            @Override
            public void preSolve(Contact contact, Manifold before) {}

            @Override
            public void postSolve(Contact contact, ContactImpulse impulse) {}
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bodiesThatTouchedDoNotBeginToTouchAfterALoad(boolean withSolver) {
        more = stage -> onRawContact(stage, () -> touches.add("raw"));
        Run run = scene.start();
        Runs.play(run, 25);
        assertThat(touches).hasSize(6);
        touches.clear();

        Runs.play(scene.load(Runs.edited(run, json -> json.remove(withSolver ? "" : "solver"))), 60);

        assertThat(touches).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void solverStateThatListsAContactTwiceIsRefused(boolean reversed) {
        Run run = scene.start();
        Runs.play(run, 25);
        Contact first = scene.stage().world().getContactList();
        first.m_next.m_fixtureA = reversed ? first.m_fixtureB : first.m_fixtureA;
        first.m_next.m_fixtureB = reversed ? first.m_fixtureA : first.m_fixtureB;

        assertThatThrownBy(() -> scene.reload(run)).hasMessageContaining("The solver's state is damaged");
    }

    @Test
    void sleepingPileSleepsOnAfterALoad() {
        Run run = scene.start();
        Runs.play(run, 200);
        Runs.play(scene.reload(run), 1);
        assertThat(scene.stage().entities().subList(1, 4))
                .noneMatch(crate -> crate.body().isAwake());
    }

    @Test
    void bodiesCanBeMadeAndDestroyedInAStageCallback() {
        more = stage -> stage.findEntity("crate0").orElseThrow().onContact(other -> {
            stage.findEntity("crate0").orElseThrow().remove();
            stage.circle("splinter", 0.1f).at(5, 5).add();
        });
        Runs.play(scene.start(), 30);
        assertThat(scene.stage().entities())
                .extracting(Entity::id)
                .containsExactly("floor", "crate1", "crate2", "splinter");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "createBody",
                "destroyBody",
                "createJoint",
                "createFixture",
                "destroyFixture",
                "setTransform",
                "setType",
                "setMassData",
                "setActive"
            })
    void changeFromARawListenerIsAnErrorAndNotIgnored(String call) {
        more = stage -> onRawContact(stage, () -> {
            Body crate = stage.findBody("crate2").orElseThrow();
            switch (call) {
                case "createBody" -> stage.world().createBody(new BodyDef());
                case "destroyBody" -> stage.world().destroyBody(crate);
                case "createJoint" -> stage.world().createJoint(Parts.hinge(crate.getNext(), crate));
                case "createFixture" -> crate.createFixture(Parts.ball(1), 1);
                case "destroyFixture" -> crate.destroyFixture(crate.getFixtureList());
                case "setTransform" -> crate.setTransform(new Vec2(), 0);
                case "setType" -> crate.setType(BodyType.STATIC);
                case "setMassData" -> crate.setMassData(new MassData());
                default -> crate.setActive(false);
            }
        });
        assertThatThrownBy(() -> Runs.play(scene.start(), 30))
                .isInstanceOf(SceneFailure.class)
                .hasMessageContainingAll(call + " was called from a JBox2D listener", "stage.onContact");
    }

    @Test
    void listenerThatThrowsStopsTheSceneAndLeavesTheRecordingWhole(@TempDir Path folder) {
        more = stage -> {
            stage.circle("ball", 0.5f).at(5, 5).add();
            onRawContact(stage, () -> Objects.checkIndex(stage.tick(), 40));
        };
        TakePlayer player = TakePlayer.start(scene, TestScene.FRESH);
        player.record();
        assertThatThrownBy(() -> IntStream.range(0, 99).forEach(tick -> player.step()))
                .isInstanceOf(SceneFailure.class)
                .hasMessageContainingAll("at tick 59", "out of bounds");

        RecordingWriter.write(player.stop(), folder.resolve("crash.timebox"), Progress.NONE);
        assertThat(RecordingReader.read(folder.resolve("crash.timebox"), Progress.NONE)
                        .frame(59)
                        .picture()
                        .figures())
                .hasSize(5);
        player.resume(59, Progress.NONE);
        assertThat(player.run().save().tick()).isEqualTo(59);
    }

    static Stream<Function<Stage, EntityBuilder>> impossibleShapes() {
        return Stream.of(
                stage -> stage.polygon("odd", 0, 0, 1, 1),
                stage -> stage.polygon("odd", 0, 0, 1, 1, 2, 2),
                stage -> stage.polygon("odd", 0, 0, 1, 0, 2, 1, 3, 3, 3, 4, 2, 6, 1, 7, 0, 7, -1, 3),
                stage -> stage.polygon("odd", 0, 0, 2, 0, 1, 0.5f, 2, 2, 0, 2),
                stage -> stage.polygon("odd", 0, 0, 1, 0, 1),
                stage -> stage.chain("odd", 0, 0),
                stage -> stage.box("odd", 0, 1),
                stage -> stage.box("odd", 1e-5f, 1e-5f),
                stage -> stage.circle("odd", Float.NaN),
                stage -> stage.circle("odd", 1).at(Float.NaN, 0),
                stage -> stage.circle("odd", 1).density(-1));
    }

    @ParameterizedTest
    @MethodSource("impossibleShapes")
    void impossibleShapeIsRefusedNamingTheEntity(Function<Stage, EntityBuilder> shape) {
        more = stage -> shape.apply(stage).add();
        assertThatThrownBy(scene::start).isInstanceOf(SceneFailure.class).hasMessageContaining("\"odd\"");
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY})
    void positionThatIsNoNumberStopsTheSceneNamingBodyAndTick(float x) {
        Run run = scene.start();
        Runs.play(run, 7);
        scene.entity("crate1").body().setTransform(new Vec2(x, 0), 0);
        assertThatThrownBy(() -> Runs.play(run, 1))
                .isInstanceOf(SceneFailure.class)
                .hasMessageContainingAll("tick 7", "\"crate1\"", "NaN or infinite");
    }

    @Test
    void gravityFilterTypeAndMotorChangedInPlayComeBack() {
        more = stage -> stage.joint(
                "axle",
                Parts.hinge(
                        stage.findBody("floor").orElseThrow(),
                        stage.findBody("crate2").orElseThrow()));
        Run run = scene.start();
        scene.stage().world().setGravity(new Vec2(1, 2));
        scene.entity("floor").body().getFixtureList().getFilterData().maskBits = 6;
        scene.entity("crate0").body().setType(BodyType.STATIC);
        ((RevoluteJoint) scene.stage().findJoint("axle").orElseThrow()).setMotorSpeed(3);
        Runs.play(run, 1);
        scene.reload(run);

        assertThat(scene.stage().world().getGravity()).isEqualTo(new Vec2(1, 2));
        assertThat(scene.entity("floor").body().getFixtureList().getFilterData().maskBits)
                .isEqualTo(6);
        assertThat(scene.entity("crate0").body().getType()).isEqualTo(BodyType.STATIC);
        assertThat(((RevoluteJoint) scene.stage().findJoint("axle").orElseThrow()).getMotorSpeed())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bulletDoesNotPassThroughAThinWallFromNearOrFar(boolean continuous) {
        TestScene range = new TestScene(stage -> {
            stage.world().setGravity(new Vec2());
            stage.world().setContinuousPhysics(continuous);
            stage.box("wall", 0.05f, 400).fixed().add();
            for (int i = 0; i < 100; i++) {
                stage.circle("bullet" + i, 0.05f)
                        .at(-0.3f - 0.37f * i, i)
                        .velocity(110, 0)
                        .bullet()
                        .add();
            }
        });
        Runs.play(range.start(), 40);
        assertThat(range.stage().entities().stream().noneMatch(entity -> entity.x() > 0))
                .isEqualTo(continuous);
    }

    /** Asking for the list also ends the short cut of the continuous pass, so this compares a run with one that has none. */
    @Test
    void listenerSeesEveryContactInTheContinuousPassAndChangesNothingByLooking() {
        List<Integer> missing = new ArrayList<>();
        Consumer<Stage> hail = stage -> IntStream.range(0, 60)
                .forEach(i -> stage.circle("hail" + i, 0.2f)
                        .at(i % 6 + 1, i / 6f)
                        .velocity(0, -30)
                        .add());
        more = hail;
        Run plain = scene.start();
        more = hail.andThen(stage -> onRawContact(
                stage,
                () -> missing.add(stage.world().getContactCount()
                        - Stream.iterate(stage.world().getContactList(), Objects::nonNull, Contact::getNext)
                                .toList()
                                .size())));

        Runs.assertSameFuture(plain, scene.start(), 90);

        assertThat(missing).hasSizeGreaterThan(100).containsOnly(0);
    }

    @Test
    void bodyPastTheLimitIsRefused() {
        more = stage -> IntStream.range(0, 20_000).forEach(i -> stage.world().createBody(new BodyDef()));
        assertThatThrownBy(scene::start).hasMessageContaining("the limit is 20,000 bodies");
    }
}
