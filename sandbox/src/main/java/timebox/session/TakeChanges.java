package timebox.session;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.timeline.Recording;
import timebox.timeline.Take;
import timebox.timeline.history.Fork;
import timebox.timeline.history.Load;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeCode;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Says how each operation changes the take tree: which take it adds, where that is joined, and which is the ghost. */
final class TakeChanges {
    private TakeChanges() {}

    /** Adds a take that starts the scene afresh. It replaces the current one, if that holds nothing to come back to. */
    static TakeTree startFresh(TakeTree tree, Take take, TakeCode code) {
        TakeTree tidy = tree.current()
                .filter(old -> isScratch(tree, old))
                .map(old -> tree.delete(old.id()))
                .orElse(tree);
        return showNewest(tidy.add(null, new Fork.Fresh(), take, null, code), null, false);
    }

    /** Adds a recorded take, and does not show it yet. */
    static TakeTree addRecording(
            TakeTree tree,
            @Nullable TakeId parent,
            Fork fork,
            @Nullable Load load,
            Recording recording,
            TakeCode code) {
        TakeTree more = tree.add(parent, fork, recording.take(), load, code);
        return more.update(more.newest(), node -> node.withFrames(recording).withRecorded(true));
    }

    /**
     * Adds a loaded take. If the old one was recorded, so is this, and the old one becomes its ghost; unless that is
     * a single frame, such as a load during a pause leaves.
     */
    static TakeTree load(TakeTree tree, Load load, Take loaded, TakeCode code) {
        TakeId parent = load.savedAt() == null ? null : load.savedAt().take();
        TakeTree more = tree.updateAll(node -> node.recorded() || node.id().equals(parent) || isGhost(tree, node)
                        ? node
                        : node.withoutFrames())
                .add(
                        tree.find(parent)
                                .filter(node -> !node.hidden())
                                .map(TakeNode::id)
                                .orElse(null),
                        new Fork.Loaded(loaded.origin().tick()),
                        loaded,
                        load,
                        code);
        Optional<TakeNode> old = tree.current().filter(TakeNode::recorded);
        TakeId ghost = old.filter(node -> node.frames() != null)
                .filter(node -> tree.roles().ghost() == null || node.take().lastTick() > node.forkTick())
                .map(TakeNode::id)
                .orElse(tree.roles().ghost());
        return showNewest(more, ghost, old.isPresent());
    }

    /** Adds a take that goes on from a tick of another. */
    static TakeTree resume(TakeTree tree, Moment from, Take resumed, @Nullable TakeId ghost, boolean recorded) {
        TakeNode old = tree.get(from.take());
        return showNewest(
                tree.reveal(old.id()).add(old.id(), new Fork.Resumed(from.tick()), resumed, old.load(), old.code()),
                ghost,
                recorded);
    }

    /** Names the newest take. */
    static TakeTree named(TakeTree tree, String name) {
        return tree.update(tree.newest(), node -> node.withName(name));
    }

    private static boolean isGhost(TakeTree tree, TakeNode node) {
        return node.id().equals(tree.roles().ghost());
    }

    /** Returns whether a take was only played: not recorded, named, saved or joined to another. */
    private static boolean isScratch(TakeTree tree, TakeNode take) {
        return !take.recorded()
                && !take.isNamed()
                && take.fork() instanceof Fork.Fresh
                && tree.marks().stream().noneMatch(mark -> mark.take().equals(take.id()))
                && tree.nodes().stream().noneMatch(other -> take.id().equals(other.parent()));
    }

    private static TakeTree showNewest(TakeTree tree, @Nullable TakeId ghost, boolean recorded) {
        return tree.update(tree.newest(), node -> node.withRecorded(recorded))
                .withRoles(roles -> roles.showing(tree.newest(), ghost));
    }
}
