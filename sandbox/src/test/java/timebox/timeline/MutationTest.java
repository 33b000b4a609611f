package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import timebox.api.LoadOrder;
import timebox.api.ScenePlugin;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.json.JsonBytes;
import timebox.physics.RandomWorld;
import timebox.physics.state.SolverState;
import timebox.save.Save;
import timebox.save.SaveReader;
import timebox.save.SaveWriter;
import timebox.testing.Runs;
import timebox.testing.Workshop;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.format.RecordingWriter;

/** A damaged file opens and plays, or is refused in plain words. {@code -Dtimebox.mutations=5000} tries more. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MutationTest {
    private static final int TRIES = Integer.getInteger("timebox.mutations", 150);
    private static final Pattern RAW = Pattern.compile("Exception|Error\\b|JBox2D's|java\\.|Index \\d");

    private interface Attempt {
        void with(Mutations mutations) throws IOException;
    }

    @TempDir
    private Path folder;

    private static void assertEachWorksOrIsExplained(Attempt attempt) throws IOException {
        List<String> faults = new ArrayList<>();
        int refused = 0;
        for (int seed = 0; seed < TRIES; seed++) {
            try {
                attempt.with(new Mutations(seed));
            } catch (BadInputException | SceneFailure e) {
                refused++;
                if (RAW.matcher(e.getMessage()).find()) {
                    faults.add("seed " + seed + ": " + e.getMessage());
                }
            } catch (RuntimeException e) {
                faults.add("seed " + seed + ": " + e + " at "
                        + Arrays.stream(e.getStackTrace()).limit(4).toList());
            }
        }
        assertThat(String.join("\n", faults)).isEmpty();
        assertThat(refused).isStrictlyBetween(0, TRIES);
    }

    private static void loadAndPlay(Supplier<ScenePlugin> scenes, Save save) {
        Run run = Run.start(scenes, Origin.load(save, Ordering.USUAL));
        Runs.play(run, 5);
        run.frame();
        String again = Runs.text(run);
        assertThatCode(() -> Runs.load(scenes, again, LoadOrder.HOLDERS_FIRST))
                .as("a save of what was loaded")
                .doesNotThrowAnyException();
    }

    /** A random world with its logic held still, which could not cope with a body that is missing. */
    private static ScenePlugin stillWorld() {
        return new RandomWorld(new ArrayList<>()).withoutMeddling();
    }

    private static Save randomSave() {
        Run run = Run.start(() -> new RandomWorld(new ArrayList<>()), RandomWorld.origin(2));
        Runs.play(run, 250);
        return run.save();
    }

    @Test
    void mutatedSaveLoadsOrIsRefused() throws IOException {
        byte[] text = Runs.text(Players.workshop().run()).getBytes(StandardCharsets.UTF_8);
        assertEachWorksOrIsExplained(
                mutations -> loadAndPlay(Workshop::new, SaveReader.read(JsonBytes.decode(mutations.ofJson(text)))));
        assertEachWorksOrIsExplained(
                mutations -> loadAndPlay(Workshop::new, SaveReader.read(JsonBytes.decode(mutations.ofBytes(text)))));
    }

    @Test
    void mutatedBodiesFixturesAndJointsLoadOrAreRefused() throws IOException {
        byte[] text = SaveWriter.compact(randomSave()).getBytes(StandardCharsets.UTF_8);
        assertEachWorksOrIsExplained(mutations ->
                loadAndPlay(MutationTest::stillWorld, SaveReader.read(JsonBytes.decode(mutations.ofJson(text)))));
    }

    @Test
    void mutatedSolverStateLoadsOrIsRefused() throws IOException {
        Save save = Players.workshop().run().save();
        assertEachWorksOrIsExplained(mutations -> loadAndPlay(
                Workshop::new,
                new Save(
                        save.scene(),
                        save.sceneVersion(),
                        save.seed(),
                        save.tick(),
                        save.options(),
                        save.participants(),
                        save.world(),
                        save.engine(),
                        new SolverState(
                                save.solver().fingerprint(),
                                mutations.ofBytes(save.solver().bytes())))));
    }

    @Test
    void mutatedRecordingOpensOrIsRefused() throws IOException {
        Path file = folder.resolve("take.timebox");
        RecordingWriter.write(Players.workshop().stop(), file, Progress.NONE);
        byte[] whole = Files.readAllBytes(file);
        Map<String, byte[]> parts = Mutations.unzip(file);
        assertEachWorksOrIsExplained(mutations -> scrubAndResume(Files.write(file, mutations.ofBytes(whole))));
        assertEachWorksOrIsExplained(mutations -> scrubAndResume(Files.write(file, mutations.ofRecording(parts))));
    }

    private static void scrubAndResume(Path file) {
        Recording recording = RecordingReader.read(file, Progress.NONE);
        assertThatCode(() -> {
                    recording.lanes();
                    for (long tick = recording.firstTick(); tick <= recording.lastTick(); tick += 7) {
                        SavePreview.of(recording, recording.frame(tick));
                    }
                })
                .as("scrubbing what was opened")
                .doesNotThrowAnyException();
        TakePlayer player = TakePlayer.open(Workshop::new, recording);
        player.resumeWithInputs(Math.min(130, recording.lastTick()), Progress.NONE);
        Players.play(player, 5);
        player.stop().sizes();
    }
}
