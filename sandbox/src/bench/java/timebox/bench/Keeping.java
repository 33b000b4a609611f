package timebox.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import timebox.timeline.Chunk;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;
import timebox.timeline.format.KeptRecordings;
import timebox.timeline.format.KeptTree;
import timebox.timeline.history.Fork;
import timebox.timeline.history.MemoryBudget;
import timebox.timeline.history.TakeCode;
import timebox.timeline.history.TakeTree;

/** Keeps a growing take on disk and within the memory budget, as often as the window does. */
final class Keeping implements AutoCloseable {
    private static final int TICKS_PER_WRITE = 90;

    private final TakePlayer player;
    private final Path folder = Files.createTempDirectory("timebox-bench");
    private final KeptTree kept = new KeptRecordings(folder, Long.MAX_VALUE).newTree();
    private final TakeTree empty;

    Keeping(TakePlayer player) throws IOException {
        this.player = player;
        empty = TakeTree.EMPTY.add(null, new Fork.Fresh(), player.take(), null, new TakeCode.Missing(""));
    }

    /** Times the writes beside the ticks between them. */
    static void measure(Workload workload, int bodies, int ticks, Table table) throws IOException {
        TakePlayer player = workload.inTimebox();
        IntStream.range(0, Report.LANDING_TICKS).forEach(tick -> player.step());
        player.record();
        double playing = 0;
        double writing = 0;
        try (Keeping keeping = new Keeping(player)) {
            for (int done = 0; done < ticks; done += TICKS_PER_WRITE) {
                playing +=
                        Meter.millis(() -> IntStream.range(0, TICKS_PER_WRITE).forEach(tick -> player.step()));
                List<Chunk> chunks = player.recording().orElseThrow().chunks();
                chunks.subList(0, chunks.size() - 1).forEach(Chunk::packed); // Recording does that anyway.
                writing += Meter.millis(keeping::write);
            }
        }
        table.add(Table.Row.KEEPING, workload.id(), bodies, writing / ticks, playing / ticks);
    }

    /** Plays a tick, and writes if that is due. */
    void step() {
        player.step();
        if (player.run().tick() % TICKS_PER_WRITE == 0) {
            write();
        }
    }

    private void write() {
        Recording frames = player.recording().orElseThrow();
        TakeTree tree = empty.update(
                        empty.newest(),
                        node -> node.withTake(frames.take()).withFrames(frames).withRecorded(true))
                .withRoles(roles -> roles.showing(empty.newest(), null));
        kept.set(MemoryBudget.fit(tree, TakePlayer.BUDGET));
        kept.writeWhileRunning();
    }

    @Override
    public void close() throws IOException {
        kept.close();
        Meter.delete(folder);
    }
}
