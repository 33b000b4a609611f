package timebox.session;

import java.util.List;
import timebox.engine.SceneFailure;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeReplayer;
import timebox.timeline.history.TakeTree;

/** Makes the frames of takes that lack them, by playing their inputs again on the scene thread. */
final class TakeFrames {
    private TakeFrames() {}

    /** Returns the tree with frames for a take, and for the takes before its loads, unless it has frames already. */
    static TakeTree ensure(Simulation simulation, TakeTree tree, TakeId id, Progress progress) {
        TakeNode take = tree.get(id);
        return take.frames() != null && (take.recorded() || !lacksItsStart(take))
                ? tree
                : rebuild(simulation, tree, id, progress);
    }

    /** Returns the tree with every frame of a take, and of the takes before its loads. */
    static TakeTree rebuild(Simulation simulation, TakeTree tree, TakeId id, Progress progress) {
        TakeTree rebuilt = tree;
        for (TakeNode take : lacking(tree, id)) {
            Recording frames =
                    simulation.replaying(() -> play(tree, take, progress).stop());
            rebuilt = rebuilt.update(take.id(), node -> node.withFrames(frames));
        }
        return rebuilt;
    }

    /** Returns the takes that {@link #rebuild} would play. */
    static List<TakeNode> lacking(TakeTree tree, TakeId id) {
        return tree.backThroughLoads(id).stream()
                .filter(TakeFrames::lacksItsStart)
                .toList();
    }

    /** Returns the tree with a take played on for some ticks with no inputs, or as far as its scene gets. */
    static TakeTree lengthen(Simulation simulation, TakeTree tree, TakeId id, int ticks, Progress progress) {
        Recording longer = simulation.replaying(() -> {
            TakePlayer player = play(tree, tree.get(id), progress);
            try {
                for (int played = 0; played < ticks; played++) {
                    progress.report(played, ticks);
                    player.step();
                }
            } catch (SceneFailure theTakeEndsHere) {
                return player.stop();
            }
            return player.stop();
        });
        return tree.update(id, node -> node.withTake(longer.take()).withFrames(longer));
    }

    private static TakePlayer play(TakeTree tree, TakeNode take, Progress progress) {
        return TakePlayer.playAgain(TakeReplayer.scenesOf(tree, take.id()), take.take(), take.recording(), progress);
    }

    /** Frames that went to keep within the budget do not count, as they would go again. */
    private static boolean lacksItsStart(TakeNode take) {
        return take.recording()
                .map(frames -> frames.firstTick() > take.take().origin().tick()
                        && frames.about().droppedFrames() == 0)
                .orElse(true);
    }
}
