package timebox.bench;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jbox2d.common.Vec2;
import timebox.api.Entity;
import timebox.api.LoadOrder;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.catalog.Starter;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;

/** Checks that a long recording keeps within its budget, and that runs which are dropped leave nothing behind. */
final class Endurance {
    private static final int HOUR = 216_000; // ticks
    private static final int SWARM = 400; // bodies
    private static final int RUNS = 300;

    private Endurance() {}

    static void recordAnHour() {
        TakePlayer player = TakePlayer.start(new TestScene(Endurance::swarm).declaringSavesComplete(), TestScene.FRESH);
        long before = Meter.heapInUse();
        player.record();
        long most = 0;
        for (int tick = 1; tick <= HOUR; tick++) {
            player.step();
            if (tick % 6000 == 0) {
                player.recording().orElseThrow().sizes(); // Java skips a collection while another thread deflates.
                most = Math.max(most, Meter.heapInUse() - before);
            }
        }
        Recording recording = player.stop();
        System.out.printf(
                Locale.ROOT,
                "An hour of %d bodies: the last %.1f minutes are kept in %.1f MiB; the heap grew by %.1f MiB at most; the budget is %d MiB%n",
                SWARM,
                (HOUR - recording.firstTick()) / 3600.0,
                recording.sizes().total() / 1048576.0,
                most / 1048576.0,
                TakePlayer.BUDGET >> 20);
    }

    /** Bodies that dart about and never touch: quick to step, and hard to pack. One is replaced on every tick. */
    private static void swarm(Stage stage) {
        Deque<Entity> flies = new ArrayDeque<>();
        stage.circle("fly", 0.1f).kinematic().prefab(flies::add);
        RandomGenerator random = stage.random();
        stage.onTick(() -> {
            while (flies.size() <= SWARM) {
                stage.spawn("fly", random.nextFloat(250), random.nextFloat(250));
            }
            flies.remove().remove();
            flies.forEach(
                    fly -> fly.body().setLinearVelocity(new Vec2(random.nextFloat(-3, 3), random.nextFloat(-3, 3))));
        });
    }

    /** Each run has a class loader of its own, as after a reload, and is recorded, resumed, saved and loaded. */
    static void dropRuns() throws IOException {
        Path folder = Files.createTempDirectory("timebox-bench");
        Path file = Starter.write(folder, "Sample");
        SceneEntry entry = Catalog.open(List.of()).add(file);
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        long before = 0;
        for (int i = -50; i < RUNS; i++) {
            before = i == 0 ? Meter.heapInUse() : before;
            loaders.add(useOnce(entry));
        }
        long grown = Meter.heapInUse() - before;
        System.out.printf(
                Locale.ROOT,
                "%d runs dropped: the heap grew by %d KiB, and %d of their class loaders live on%n",
                RUNS,
                grown >> 10,
                loaders.stream().filter(loader -> !loader.refersTo(null)).count());
        Files.delete(file);
        Files.delete(folder);
    }

    private static WeakReference<ClassLoader> useOnce(SceneEntry entry) {
        ScenePlugin scene = entry.createIsolated();
        TakePlayer player = TakePlayer.start(() -> scene, Origin.fresh(entry.id(), Map.of(), 1));
        player.record();
        player.run().inspection().buttons().forEach(label -> player.send(new Input.Press(label)));
        IntStream.range(0, 130).forEach(tick -> player.step());
        Runs.load(entry::createIsolated, Runs.text(player.run()), LoadOrder.HOLDERS_FIRST);
        player.stop().sizes();
        TakePlayer.open(entry::createIsolated, player.stop()).resume(100, Progress.NONE);
        return new WeakReference<>(scene.getClass().getClassLoader());
    }
}
