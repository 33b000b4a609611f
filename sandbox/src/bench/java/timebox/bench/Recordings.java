package timebox.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import timebox.api.Stage;
import timebox.engine.Run;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;
import timebox.timeline.format.RecordingWriter;

/** Measures a recording's size, and seeking and resuming in it. The tick that those stand beside records nothing. */
final class Recordings {
    static final int MINUTE = 3600; // ticks

    private static final int MAP_FRAMES = 300;
    private static final int SEEKS = 240;

    /** What the simplest recorder keeps of a body on each frame. */
    private record SavedState(Body body, float time, Vec2 position, float rotation, float scale) {}

    private final int bodies;
    private final Table table;
    private final Workload workload;
    private final RandomGenerator random = new SplittableRandom(1);

    Recordings(Workload workload, int bodies, Table table) {
        this.workload = workload;
        this.bodies = bodies;
        this.table = table;
    }

    /** Seeks in a recording of this many ticks, and resumes in it. */
    void measure(int ticks, int resumes) {
        Recording recording = record(ticks);
        seek(Table.Row.SEEK_SHORT, recording);
        compare(
                Table.Row.RESUME,
                recording,
                resumes,
                5,
                tick -> TakePlayer.open(() -> workload, recording).resume(tick, Progress.NONE));
    }

    /** Measures a recording that has not been scrubbed, so that none of its chunks is unpacked. */
    void measureBytes(int ticks) throws IOException {
        AtomicReference<Recording> recording = new AtomicReference<>(record(ticks));
        double samples = (double) bodies * ticks;
        Recording.Sizes sizes = recording.get().sizes();
        System.out.printf(
                Locale.ROOT,
                "%s of %d: bytes per body and frame: %.2f poses, %.2f keyframes, %.2f the rest%n",
                workload.id(),
                bodies,
                sizes.poses() / samples,
                sizes.keyframes() / samples,
                (sizes.total() - sizes.poses() - sizes.keyframes()) / samples);
        double maps = bytesOfMaps();
        table.add(Table.Row.FILE_BYTES, workload.id(), bodies, fileBytes(recording.get()) / samples, maps);
        table.add(Table.Row.BYTES, workload.id(), bodies, Meter.bytesHeldBy(recording) / samples, maps);
    }

    static long fileBytes(Recording recording) throws IOException {
        Path folder = Files.createTempDirectory("timebox-bench");
        try {
            RecordingWriter.write(recording, folder.resolve("take.timebox"), Progress.NONE);
            return Files.size(folder.resolve("take.timebox"));
        } finally {
            Meter.delete(folder);
        }
    }

    void measureTenMinutes() {
        seek(Table.Row.SEEK_LONG, record(10 * MINUTE));
    }

    private Recording record(int ticks) {
        TakePlayer player = workload.inTimebox();
        player.record();
        IntStream.range(0, ticks).forEach(tick -> player.step());
        Recording recording = player.stop();
        recording.sizes();
        return recording;
    }

    private void seek(Table.Row row, Recording recording) {
        compare(row, recording, SEEKS, 1, recording::frame);
    }

    /** Takes turns between the work, at a random frame, and some ticks. A first quarter more warms the code up. */
    private void compare(Table.Row row, Recording recording, int count, int ticksEach, LongConsumer work) {
        Run run = TakePlayer.open(() -> workload, recording).peek(recording.lastTick() / 2, Progress.NONE);
        double[] samples = new double[count];
        double[] ticks = new double[count];
        for (int i = -count / 4; i < count; i++) {
            long frame = random.nextLong(recording.firstTick(), recording.lastTick() + 1);
            samples[Math.max(0, i)] = Meter.millis(() -> work.accept(frame));
            ticks[Math.max(0, i)] =
                    Meter.millis(() -> IntStream.range(0, ticksEach).forEach(tick -> run.step(List.of())));
        }
        table.add(
                row,
                workload.id(),
                bodies,
                Meter.percentile95(samples),
                Arrays.stream(ticks).sum() / count / ticksEach);
    }

    /** The size of the maps does not depend on the numbers in them, so the world need not move. */
    private double bytesOfMaps() {
        List<Body> moving = Stream.iterate(workload.inJBox2d().getBodyList(), Objects::nonNull, Body::getNext)
                .filter(body -> body.getType() == BodyType.DYNAMIC)
                .toList();
        AtomicReference<List<Map<Body, SavedState>>> frames = new AtomicReference<>(new ArrayList<>());
        for (int frame = 0; frame < MAP_FRAMES; frame++) {
            float time = frame * Stage.TICK_SECONDS;
            frames.get()
                    .add(moving.stream()
                            .collect(Collectors.toMap(
                                    body -> body,
                                    body -> new SavedState(
                                            body, time, body.getPosition().clone(), body.getAngle(), 1))));
        }
        return (double) Meter.bytesHeldBy(frames) / MAP_FRAMES / moving.size();
    }
}
