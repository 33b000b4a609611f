package timebox.session;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import timebox.timeline.Take;
import timebox.timeline.TakePlayer;
import timebox.timeline.history.MemoryBudget;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeReplayer;
import timebox.timeline.history.TakeTree;

/**
 * Holds the open scene's take tree, keeps it up with the player and within the memory budget, and opens players of its
 * takes. Only the scene thread may use it.
 */
final class SceneTakes {
    private TakeTree tree = TakeTree.EMPTY;

    /** The player of the last frames that were asked for from before the current take's load. */
    private @Nullable TakePlayer earlierPlayer;

    /** Returns a player that scrubs one of a tree's takes, which must have frames. */
    static TakePlayer open(TakeTree tree, TakeNode take) {
        return TakePlayer.open(
                TakeReplayer.scenesOf(tree, take.id()), take.recording().orElseThrow());
    }

    /** Returns the tree as of the last {@link #catchUpWith}. */
    TakeTree tree() {
        return tree;
    }

    /** Takes a tree whose current take is another. */
    void replace(TakeTree next) {
        earlierPlayer = null;
        tree = next.pruned();
    }

    /** Changes the tree in a way that keeps its current take. */
    void change(UnaryOperator<TakeTree> change) {
        tree = change.apply(tree).pruned();
        fitBudget();
    }

    void fitBudget() {
        tree = MemoryBudget.fit(tree, TakePlayer.BUDGET);
    }

    boolean isCurrentRecorded() {
        return tree.current().filter(TakeNode::recorded).isPresent();
    }

    /** Copies what the player has played into the current take, and perhaps its frames too. */
    void catchUpWith(@Nullable TakePlayer player, boolean withFrames) {
        TakeNode current = tree.current().orElse(null);
        if (player == null || current == null) {
            return;
        }
        Take take = player.take();
        if (take.lastTick() != current.take().lastTick()) {
            tree = tree.update(current.id(), node -> node.withTake(take).withoutFrames());
        }
        if (withFrames
                && player.mode() == TakePlayer.Mode.RECORDING
                && tree.get(current.id()).frames() == null) {
            tree = tree.update(
                    current.id(), node -> node.withFrames(player.recording().orElseThrow()));
        }
    }

    /** Returns a player that scrubs a take other than the current one. It is kept, so that it need not replay again. */
    TakePlayer playerOfEarlier(TakeId id) {
        TakeNode take = tree.get(id);
        if (earlierPlayer == null
                || earlierPlayer.mode() != TakePlayer.Mode.REPRODUCE
                || !earlierPlayer.recording().equals(take.recording())) {
            earlierPlayer = open(tree, take);
        }
        return earlierPlayer;
    }
}
