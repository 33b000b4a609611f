package timebox.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.api.LoadOrder;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.frame.Figure;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;
import timebox.testing.OtherProcess;
import timebox.testing.Parts;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.timeline.Progress;
import timebox.timeline.TakePlayer;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.format.RecordingWriter;

/** A load or a resume of any world goes on to the bit. {@code -Dtimebox.seeds=200} tries more worlds. */
class ExactnessTest {
    private static final int ONWARD = 300; // ticks
    private static final int LAST_SAVE = 240;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("timebox.seeds", 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void loadGoesOnWithTheSameBitsAndCallbacks(long seed) {
        List<String> heard = new ArrayList<>();
        Run original = Run.start(() -> new RandomWorld(heard), RandomWorld.origin(seed));
        Runs.play(original, new SplittableRandom(seed).nextInt(LAST_SAVE));
        List<String> heardAfterLoad = new ArrayList<>();
        Run loaded = Runs.load(() -> new RandomWorld(heardAfterLoad), Runs.text(original), LoadOrder.HOLDERS_FIRST);
        assertThat(heardAfterLoad).isEmpty();
        heard.clear();

        Runs.assertSameFuture(original, loaded, ONWARD);

        assertThat(loaded.hash()).isEqualTo(original.hash());
        assertThat(heardAfterLoad).isEqualTo(heard);
        assertThat(heard.stream().map(line -> line.substring(0, line.indexOf(' '))))
                .contains("begin", "end", "touch", "part", "hit", "ray", "near", "strain");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void runThatIsLoadedAgainAndAgainNeverDrifts(long seed) {
        Run original = Run.start(ExactnessTest::scene, RandomWorld.origin(-seed));
        Run loaded = Run.start(ExactnessTest::scene, RandomWorld.origin(-seed));
        while (original.tick() < LAST_SAVE) {
            loaded = Runs.load(ExactnessTest::scene, Runs.text(loaded), LoadOrder.SHUFFLED);
            assertThat(loaded.frame().picture().figures())
                    .extracting(Figure::id)
                    .isEqualTo(original.frame().picture().figures().stream()
                            .map(Figure::id)
                            .toList());
            Runs.assertSameFuture(original, loaded, 7);
        }
    }

    @Test
    void loadWithoutTheSolverDriftsAndSaysSo() {
        Run original = Run.start(ExactnessTest::scene, RandomWorld.origin(1));
        Runs.play(original, 100);
        Run loaded = Runs.load(
                ExactnessTest::scene, Runs.edited(original, json -> json.remove("solver")), LoadOrder.HOLDERS_FIRST);
        assertThat(Runs.notices(loaded)).singleElement().asString().contains("no solver state");
        assertThat(loaded.hash()).isEqualTo(original.hash());

        Runs.play(original, 30);
        Runs.play(loaded, 30);

        assertThat(loaded.hash()).isNotEqualTo(original.hash());
    }

    @ParameterizedTest
    @ValueSource(longs = {11, 12})
    void resumeGoesOnWithTheSameBitsAndCallbacks(long seed) {
        int cursor = 700 + new SplittableRandom(seed).nextInt(100);
        List<String> heard = new ArrayList<>();
        TakePlayer player = TakePlayer.start(() -> new RandomWorld(heard), RandomWorld.origin(seed));
        player.record();
        IntStream.range(0, cursor).forEach(tick -> player.step());
        heard.clear();
        IntStream.range(0, ONWARD).forEach(tick -> player.step());
        List<String> firstTake = List.copyOf(heard);
        String save = Runs.text(player.run());
        player.stop();

        List<Long> replayed = new ArrayList<>();
        assertThat(player.resume(cursor, (done, total) -> replayed.add(done))).isEmpty();
        heard.clear();
        IntStream.range(0, ONWARD).forEach(tick -> player.step());

        assertThat(replayed).as("ticks replayed from a keyframe").hasSizeLessThan(150);
        assertThat(heard).isEqualTo(firstTake);
        assertThat(Runs.text(player.run())).isEqualTo(save);
    }

    @Test
    void anotherProcessGoesOnFromASaveAndFromARecording(@TempDir Path folder) throws Exception {
        List<String> heard = new ArrayList<>();
        TakePlayer player = TakePlayer.start(() -> new RandomWorld(heard), RandomWorld.origin(21));
        player.record();
        IntStream.range(0, 200).forEach(tick -> player.step());
        SaveWriter.write(player.run().save(), folder.resolve("save.json"));
        heard.clear();
        IntStream.range(0, ONWARD).forEach(tick -> player.step());
        String outcome = outcome(player.run(), heard);
        RecordingWriter.write(player.stop(), folder.resolve("take.timebox"), Progress.NONE);

        assertThat(OtherProcess.run(GoOn.class, folder)).containsExactly(outcome, outcome);
    }

    static final class GoOn {
        private GoOn() {}

        public static void main(String[] args) {
            List<String> heard = new ArrayList<>();
            Save save = SaveDocument.read(Path.of(args[0], "save.json")).save();
            Run loaded = Run.start(() -> new RandomWorld(heard), Origin.load(save, Ordering.USUAL));
            Runs.play(loaded, ONWARD);
            System.out.println(outcome(loaded, heard));

            TakePlayer player = TakePlayer.open(
                    () -> new RandomWorld(heard),
                    RecordingReader.read(Path.of(args[0], "take.timebox"), Progress.NONE));
            player.resume(save.tick(), Progress.NONE);
            heard.clear();
            IntStream.range(0, ONWARD).forEach(tick -> player.step());
            System.out.println(outcome(player.run(), heard));
        }
    }

    @Test
    void referencesFromBuildStillWorkAfterALoad() {
        List<Object> held = new ArrayList<>();
        TestScene scene = new TestScene(stage -> {
            Body frame = Parts.body(stage.world(), BodyType.STATIC, 0, 0, Parts.ball(0.1f));
            Body wheel = Parts.body(stage.world(), BodyType.DYNAMIC, 3, 0, Parts.box(1, 1));
            Fixture tyre = wheel.getFixtureList();
            RevoluteJoint hinge = (RevoluteJoint) stage.world().createJoint(Parts.hinge(frame, wheel));
            held.addAll(0, List.of(wheel, tyre, hinge));
            stage.button("Drive", () -> {
                tyre.setDensity(tyre.getDensity() * 2);
                wheel.resetMassData();
                hinge.enableMotor(true);
                hinge.setMaxMotorTorque(1e4f);
                hinge.setMotorSpeed(hinge.getMotorSpeed() + 1);
            });
        });
        Run run = scene.start();
        Runs.press(run, "Drive");
        Runs.press(scene.reload(run), "Drive");

        Stage stage = scene.stage();
        assertThat(held)
                .startsWith(
                        stage.findBody("body-2").orElseThrow(),
                        stage.findFixture("fixture-2").orElseThrow(),
                        stage.findJoint("joint-1").orElseThrow());
        assertThat(scene.entity("body-2").body().getMass()).isEqualTo(16);
        assertThat(scene.entity("body-2").body().getAngularVelocity()).isCloseTo(2, within(1e-3f));
    }

    private static String outcome(Run run, List<String> heard) {
        return run.hash() + " " + heard.hashCode() + " " + Runs.text(run).hashCode();
    }

    private static ScenePlugin scene() {
        return new RandomWorld(new ArrayList<>());
    }
}
