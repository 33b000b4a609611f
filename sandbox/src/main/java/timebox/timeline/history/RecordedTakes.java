package timebox.timeline.history;

import java.util.List;
import java.util.Optional;
import timebox.timeline.Recording;

/** Picks out the part of a take tree that was recorded, which is all that goes to disk unasked. */
public final class RecordedTakes {
    /** What would be lost with the recorded takes. It does not change with the cursor, the ghost or dropped frames. */
    public record Summary(List<Line> takes, List<SaveMark> marks) {}

    private record Line(TakeId id, String name, long lastTick, List<Recording.Bookmark> bookmarks) {}

    private RecordedTakes() {}

    public static Summary summaryOf(TakeTree tree) {
        List<Line> takes = tree.shown().stream()
                .filter(TakeNode::recorded)
                .map(node -> new Line(
                        node.id(),
                        node.name(),
                        node.take().lastTick(),
                        node.recording()
                                .map(frames -> frames.about().bookmarks())
                                .orElse(List.of())))
                .toList();
        return new Summary(
                takes,
                tree.marks().stream()
                        .filter(mark -> tree.get(mark.take()).recorded())
                        .toList());
    }

    /**
     * Returns the recorded takes with the newest as the current one, or nothing if there is none. Of other takes only
     * the inputs that a load needs are left.
     */
    public static Optional<TakeTree> of(TakeTree tree) {
        return newest(tree).map(newest -> {
            TakeTree recorded = tree;
            for (TakeNode node : tree.nodes()) {
                recorded = node.recorded() ? recorded : recorded.delete(node.id());
            }
            return recorded.withRoles(roles -> roles.withAudited(null).showing(newest.id(), roles.ghost()))
                    .pruned();
        });
    }

    /** Returns the newest take on the timeline that was recorded and still has its frames. */
    public static Optional<TakeNode> newest(TakeTree tree) {
        return tree.shown().stream()
                .filter(node -> node.recorded() && node.frames() != null)
                .reduce((older, newer) -> newer);
    }
}
