package timebox.timeline.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.frame.Frame;
import timebox.timeline.Recording;

/**
 * The frames that can be scrubbed in a take: its own, and before its load those of the take in which the save was made.
 * A load goes on from the tick of its save, so the ticks follow each other with no gap.
 *
 * @param parts earliest first, and never none
 */
public record TakeLine(List<Part> parts) {
    /** The frames of one take from one tick to another, both included. */
    public record Part(TakeId take, Recording recording, long from, long to) {}

    /** Returns the line of a take, back to the first gap in the frames. It is empty if the take has no frames. */
    public static Optional<TakeLine> of(TakeTree tree, @Nullable TakeId id) {
        Recording own = tree.find(id).flatMap(TakeNode::recording).orElse(null);
        if (id == null || own == null) {
            return Optional.empty();
        }
        List<Part> parts = new ArrayList<>(List.of(new Part(id, own, own.firstTick(), own.lastTick())));
        List<TakeNode> path = tree.backThroughLoads(id);
        for (int i = 1; i < path.size(); i++) {
            long from = parts.get(0).from();
            Recording earlier = path.get(i).frames();
            if (from != path.get(i - 1).take().origin().tick()) {
                break;
            } else if (earlier != null && earlier.has(from - 1)) {
                parts.add(0, new Part(path.get(i).id(), earlier, earlier.firstTick(), from - 1));
            }
        }
        return Optional.of(new TakeLine(List.copyOf(parts)));
    }

    public long firstTick() {
        return parts.get(0).from();
    }

    public long lastTick() {
        return parts.get(parts.size() - 1).to();
    }

    public boolean has(long tick) {
        return tick >= firstTick() && tick <= lastTick();
    }

    /** Returns the tick of this line that is nearest to a tick. */
    public long clamp(long tick) {
        return Math.max(firstTick(), Math.min(tick, lastTick()));
    }

    /** Returns the part that has a tick, or the nearest. */
    public Part partAt(long tick) {
        return parts.stream().filter(part -> tick <= part.to()).findFirst().orElse(parts.get(parts.size() - 1));
    }

    public Frame frame(long tick) {
        return partAt(tick).recording().frame(tick);
    }
}
