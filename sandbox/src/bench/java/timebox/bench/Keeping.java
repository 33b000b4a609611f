package timebox.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

/** Times keeping a growing take on disk and within the memory budget, as often as the window does, beside its ticks. */
final class Keeping {
    private static final int TICKS_PER_WRITE = 90;

    private Keeping() {}

    static void measure(Workload workload, int bodies, int ticks, Table table) throws IOException {
        Path folder = Files.createTempDirectory("timebox-bench");
        KeptTree kept = new KeptRecordings(folder, Long.MAX_VALUE).newTree();
        TakePlayer player = workload.inTimebox();
        IntStream.range(0, Report.LANDING_TICKS).forEach(tick -> player.step());
        player.record();
        TakeTree empty = TakeTree.EMPTY.add(null, new Fork.Fresh(), player.take(), null, new TakeCode.Missing(""));
        double playing = 0;
        double keeping = 0;
        for (int done = 0; done < ticks; done += TICKS_PER_WRITE) {
            playing += Meter.millis(() -> IntStream.range(0, TICKS_PER_WRITE).forEach(tick -> player.step()));
            Recording frames = player.recording().orElseThrow();
            frames.chunks()
                    .subList(0, frames.chunks().size() - 1)
                    .forEach(Chunk::packed); // Recording does that anyway.
            TakeTree tree = empty.update(
                            empty.newest(),
                            node -> node.withTake(frames.take())
                                    .withFrames(frames)
                                    .withRecorded(true))
                    .withRoles(roles -> roles.showing(empty.newest(), null));
            keeping += Meter.millis(() -> {
                kept.set(MemoryBudget.fit(tree, TakePlayer.BUDGET));
                kept.writeWhileRunning();
            });
        }
        kept.close();
        Meter.delete(folder);
        table.add(Table.Row.KEEPING, workload.id(), bodies, keeping / ticks, playing / ticks);
    }
}
