package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.api.ScenePlugin;
import timebox.frame.Picture;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.format.RecordingWriter;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeReplayer;
import timebox.timeline.history.TakeTree;

/** Whatever the user does, in whatever order, every take still scrubs and resumes to its own hashes, and the
 * tree comes back the same from a file. {@code -Dseeds} and {@code -Doperations} make the search longer. */
class RandomOperationsTest {
    private static final int OPERATIONS = Integer.getInteger("operations", 30);

    /** The kicks are in a static field, so that a loaded take depends on what was played before it. */
    private static final String KICK = """
            class Kicks { static int count; }
            Entity ball = stage.circle("ball", 0.5f).at(0, 3).add();
            stage.box("floor", 200, 1).fixed().add();
            stage.button("Kick", () -> ball.moveTo(%d + ++Kicks.count, 3));""";

    @TempDir
    Path home;

    /** Each take's checksums, and where its objects were, as they were seen when it was played. */
    private final Map<TakeId, long[]> hashes = new HashMap<>();

    private final Map<Moment, Picture> pictures = new HashMap<>();
    private final Set<TakeId> mustStay = new HashSet<>();
    private final List<String> done = new ArrayList<>();
    private Random random;
    private SessionDriver user;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Integer.getInteger("seeds", 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyTakeStaysWhole(long seed) throws IOException {
        random = new Random(seed);
        try (SessionDriver driver = new SessionDriver(home, SceneFiles.write(home, "Kick", KICK.formatted(0)))) {
            user = driver;
            user.messages.onMessage(message -> assertThat(message.kind())
                    .as("%s, after %s", message.text(), done)
                    .isNotEqualTo(Message.Kind.ERROR));
            user.open(List.of("kick", "gardener", "pitfall-forgotten-timer").get((int) (seed % 3)));
            user.saves.quickSave();
            Map<String, Runnable> operations = operations();
            for (int i = 0; i < OPERATIONS; i++) {
                int identity = tree().identity();
                done.add(any(List.copyOf(operations.keySet())));
                operations.get(done.get(i)).run();
                user.play(user.now().isRunning() ? random.nextInt(12) : 0);
                user.transport.pause();
                if (tree().identity() != identity) {
                    mustStay.clear();
                }
                check();
                if (user.now().isLive()) {
                    user.transport.playOrPause();
                }
            }
        }
    }

    private Map<String, Runnable> operations() {
        Map<String, Runnable> all = new TreeMap<>();
        all.put("record", user.recordings::record);
        all.put("scrub", () -> user.recordings.goTo(anyTick()));
        all.put("resume", () -> user.recordings.goTo(anyTick()).thenRun(user.recordings::resume));
        all.put("resume a take", () -> user.takes.resume(anyTake()));
        all.put("save", user.saves::quickSave);
        all.put("load", user.saves::quickLoad);
        all.put("walk", user.saves::walkThroughLoad);
        all.put("press", () -> user.press(any(user.playhead.inspection().buttons())));
        all.put("switch take", () -> user.takes.show(anyTake(), anyTick()));
        all.put("compare", () -> user.takes.compareWith(anyTake(), random.nextBoolean()));
        all.put("name", () -> user.takes.rename(anyTake(), "Name " + done.size()));
        all.put("reset", user::reset);
        all.put("delete", () -> {
            TakeId take = anyTake();
            mustStay.remove(take);
            user.takes.delete(take);
        });
        all.put("hold to rewind", () -> {
            user.session.rewindKey().press();
            user.time.advance(Duration.ofMillis(random.nextInt(300)));
            user.session.rewindKey().release();
        });
        all.put("reload or change an option", this::changeCodeOrOption);
        all.put("change scene", () -> {
            if (random.nextInt(3) == 0) {
                user.open(any(List.of("kick", "gardener", "pitfall-forgotten-timer")));
                user.saves.quickSave();
            }
        });
        return all;
    }

    private void changeCodeOrOption() {
        if (!user.now().scene().id().equals("kick")) {
            String flag = any(List.copyOf(user.now().run().options().keySet()));
            user.scenes.replayWith(Map.of(flag, Boolean.toString(random.nextBoolean())));
            return;
        }
        try {
            user.time.fileChanged(SceneFiles.write(home, "Kick", KICK.formatted(done.size())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void check() {
        TakeTree tree = tree();
        assertThat(tree.shown()).as("after %s", done).extracting(TakeNode::id).containsAll(mustStay);
        pictures.putIfAbsent(
                user.playhead.moment().orElseThrow(), user.playhead.frame().picture());
        user.session.comparison().now();
        for (TakeNode take : tree.shown()) {
            if (take.recorded() || take.isNamed() || take.parent() != null) {
                mustStay.add(take.id());
            }
            long[] now = take.take().checksums();
            long[] before = hashes.put(take.id(), now);
            assertThat(now).as("%s after %s", take.name(), done).startsWith(before == null ? now : before);
            scrubAndResume(tree, take);
        }
        Path file = home.resolve("tree.timebox");
        RecordingWriter.write(tree, file, Progress.NONE);
        assertThat(contentsOf(RecordingReader.readTree(file, Progress.NONE)))
                .as("the file after %s", done)
                .isEqualTo(contentsOf(tree));
    }

    private static List<Object> contentsOf(TakeTree tree) {
        List<Object> contents = new ArrayList<>(List.of(tree.marks()));
        contents.addAll(Arrays.asList(
                tree.roles().current(), tree.roles().ghost(), tree.roles().sideBySide()));
        for (TakeNode take : tree.nodes()) {
            contents.add(Arrays.asList(
                    take.id(),
                    take.parent(),
                    take.fork(),
                    take.name(),
                    take.load(),
                    take.hidden(),
                    take.take().inputs(),
                    Arrays.toString(take.take().checksums()),
                    take.recording().map(frames -> List.of(frames.firstTick(), frames.lastTick(), frames.lanes()))));
        }
        return contents;
    }

    private void scrubAndResume(TakeTree tree, TakeNode take) {
        Supplier<ScenePlugin> scenes = TakeReplayer.scenesOf(tree, take.id());
        assertThat(take.frames() != null || !take.recorded())
                .as("frames of %s after %s", take.name(), done)
                .isTrue();
        Recording frames = take.recording()
                .orElseGet(() -> TakePlayer.playAgain(scenes, take.take(), Optional.empty(), Progress.NONE)
                        .stop());
        pictures.forEach((moment, seen) -> {
            if (moment.take().equals(take.id()) && frames.has(moment.tick())) {
                Picture scrubbed = frames.frame(moment.tick()).picture();
                for (int i = 0; i < seen.figures().size(); i++) {
                    assertThat(Math.hypot(scrubbed.x(i) - seen.x(i), scrubbed.y(i) - seen.y(i)))
                            .as("%s after %s", moment, done)
                            .isLessThan(0.002);
                }
            }
        });
        long tick = random.nextLong(frames.firstTick(), Math.min(frames.lastTick(), frames.firstTick() + 150) + 1);
        TakePlayer player = TakePlayer.open(scenes, frames);
        player.resume(tick, Progress.NONE);
        assertThat(player.run().checksum())
                .as("%s after %s", take.name(), done)
                .isEqualTo(take.take().checksumAt(tick));
    }

    private TakeTree tree() {
        return user.now().takes();
    }

    private TakeId anyTake() {
        return any(tree().shown()).id();
    }

    private long anyTick() {
        return random.nextLong(user.tick() + 10);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
