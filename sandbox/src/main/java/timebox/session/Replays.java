package timebox.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import timebox.api.Pitfall;
import timebox.catalog.SceneEntry;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.timeline.Progress;
import timebox.timeline.TakePlayer;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeReplayer;
import timebox.timeline.history.TakeTree;

/** Plays the current take again with other code or options, on the scene thread. The old run becomes the ghost. */
final class Replays {
    /** How far the old code plays on, so that the ghost does not vanish as soon as the new run continues. */
    static final int EXTRA_GHOST_TICKS = 600;

    private Replays() {}

    /** Replays with some options changed. A demo that is playing starts again instead. */
    static void withOptions(Simulation simulation, Map<String, String> changes, Progress progress) {
        simulation
                .demo()
                .ifPresentOrElse(
                        demo -> DemoHost.playAgain(simulation, demo, changes, progress),
                        () -> replay(simulation, simulation.scene().requireEntry(), changes, progress));
    }

    /** Replays with a scene's new code. If the run does not fit that code, changes nothing and returns why. */
    static Optional<String> withCode(Simulation simulation, SceneEntry entry, Progress progress) {
        try {
            if (replay(simulation, entry, Map.of(), progress)) {
                simulation.tell(Message.info("The new code has replayed your inputs. The outline is the old run."));
            }
            return Optional.empty();
        } catch (BadInputException misfit) {
            return Optional.of(String.valueOf(misfit.getMessage()));
        }
    }

    /** Returns whether the scene reached the end without failing. */
    private static boolean replay(
            Simulation simulation, SceneEntry entry, Map<String, String> changes, Progress progress) {
        boolean wasScrubbing = simulation.isScrubbing();
        TakeTree tree = simulation.takes();
        TakeNode old = tree.current().orElseThrow();
        // The takes before a load may have had other options, so all of the current ones are passed.
        Map<String, String> options = new HashMap<>(old.take().origin().options());
        options.putAll(changes);
        TakeReplayer.Replay replay = TakeReplayer.replay(tree, old.id(), entry, options, progress);
        TakePlayer replayed = replay.player();
        replayed.setBookmarks(
                old.recording().map(recording -> recording.about().bookmarks()).orElse(List.of()));

        TakeTree both = wasScrubbing ? replay.tree() : withGhostFrames(simulation, replay.tree(), old.id(), progress);
        boolean complete = replayed.failure().isEmpty();
        simulation.setDemo(null);
        simulation.goLive(
                entry,
                replayed,
                both.update(both.newest(), TakeNode::withoutFrames)
                        .withRoles(roles -> roles.showing(both.newest(), old.id())
                                .withSideBySide(roles.sideBySide() || changes.containsKey(Pitfall.OPTION))),
                simulation.info().lastLoad());
        if (wasScrubbing || !complete) {
            simulation.stopRecording();
        }
        replayed.failure().ifPresent(failure -> simulation.tell(Message.error(failure)));
        return complete;
    }

    /** Plays a take on, and makes all its frames. If its code does not replay, it stays as it is. */
    private static TakeTree withGhostFrames(Simulation simulation, TakeTree tree, TakeId take, Progress progress) {
        try {
            TakeTree longer = TakeFrames.lengthen(simulation, tree, take, EXTRA_GHOST_TICKS, progress);
            return TakeFrames.rebuild(simulation, longer, take, progress);
        } catch (BadInputException | SceneFailure oldCodeIsBroken) {
            return tree;
        }
    }
}
