package timebox.timeline.history;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import timebox.timeline.Chunk;
import timebox.timeline.Recording;

/**
 * Keeps a whole take tree within a number of bytes, by dropping frames. A take keeps its inputs, so its frames can be
 * made again. A resumed take shares its parent's chunks, and a chunk counts once however many takes hold it.
 */
public final class MemoryBudget {
    private record Use(int takes, long bytes) {}

    private final Map<Chunk, Use> uses = new HashMap<>();
    private long bytes;

    private MemoryBudget(TakeTree tree) {
        for (TakeNode node : tree.nodes()) {
            bytes += node.take().bytes();
            node.recording().ifPresent(frames -> frames.chunks().forEach(this::hold));
        }
    }

    /** Returns about what a tree takes in memory. Chunks that are not packed yet count for less than they will. */
    public static long bytesOf(TakeTree tree) {
        return new MemoryBudget(tree).bytes;
    }

    /**
     * Returns the tree within a budget. First go all the frames of takes that are not in use, oldest first; then the
     * oldest frames of those that are. The current take's are left to its recorder, which has the same budget.
     */
    public static TakeTree fit(TakeTree tree, long budget) {
        MemoryBudget count = new MemoryBudget(tree);
        return count.bytes <= budget ? tree : count.shrink(tree, budget);
    }

    private TakeTree shrink(TakeTree tree, long budget) {
        Set<TakeId> inUse = Stream.concat(
                        Stream.concat(tree.current().stream(), tree.ghost().stream())
                                .flatMap(node -> tree.backThroughLoads(node.id()).stream()),
                        RecordedTakes.newest(tree).stream())
                .map(TakeNode::id)
                .collect(Collectors.toSet());
        List<TakeNode> others = tree.nodes().stream()
                .filter(node ->
                        node.frames() != null && !node.id().equals(tree.roles().current()))
                .toList();
        TakeTree fitted = tree;
        for (TakeNode node : others) {
            if (bytes > budget && !inUse.contains(node.id())) {
                node.recording().orElseThrow().chunks().forEach(this::release);
                fitted = fitted.update(node.id(), TakeNode::withoutFrames);
            }
        }
        for (TakeNode node : others) {
            if (bytes > budget && inUse.contains(node.id())) {
                Recording shorter = shorten(node.recording().orElseThrow(), budget);
                fitted = fitted.update(node.id(), longer -> longer.withFrames(shorter));
            }
        }
        return fitted;
    }

    private Recording shorten(Recording frames, long budget) {
        int dropped = 0;
        while (bytes > budget && dropped < frames.chunks().size() - 1) {
            release(frames.chunks().get(dropped++));
        }
        return dropped == 0 ? frames : frames.withoutFirstChunks(dropped);
    }

    private void hold(Chunk chunk) {
        Use use = uses.get(chunk);
        if (use == null) {
            use = new Use(0, chunk.sizes().total());
            bytes += use.bytes();
        }
        uses.put(chunk, new Use(use.takes() + 1, use.bytes()));
    }

    private void release(Chunk chunk) {
        Use use = uses.getOrDefault(chunk, new Use(1, 0));
        uses.put(chunk, new Use(use.takes() - 1, use.bytes()));
        bytes -= use.takes() == 1 ? use.bytes() : 0;
    }
}
