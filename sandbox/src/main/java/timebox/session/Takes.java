package timebox.session;

import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import timebox.session.async.Pending;
import timebox.timeline.Progress;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeRoles;
import timebox.timeline.history.TakeTree;

/** What can be done to any take on the timeline: go back to it, name it, delete it, or show it with another. */
public final class Takes {
    private static final String REBUILDING = "Rebuilding the take from its inputs";
    private static final int LONGEST_NAME = 80;

    private final SceneQueue queue;
    private final Playhead playhead;
    private final Recordings recordings;

    Takes(SceneQueue queue, Playhead playhead, Recordings recordings) {
        this.queue = queue;
        this.playhead = playhead;
        this.recordings = recordings;
    }

    /** Scrubs a take, with the cursor as near to where it was as that take allows. */
    public Pending<?> show(TakeId take) {
        return show(take, playhead.tick());
    }

    /** Scrubs a take at a tick. If it was the ghost, the two change places. */
    public Pending<?> show(TakeId take, long tick) {
        return queue.run(REBUILDING, (simulation, progress) -> show(simulation, simulation.takes(), take, progress))
                .thenRun(() -> playhead.seek(tick));
    }

    /** Scrubs the take after the current one on the timeline, or with -1 the one before. */
    public Pending<?> showNext(int direction) {
        TakeTree tree = playhead.snapshot().takes();
        List<TakeId> shown = tree.shown().stream().map(TakeNode::id).toList();
        int next = tree.current().map(take -> shown.indexOf(take.id())).orElse(0) + direction;
        return next < 0 || next >= shown.size() ? Pending.done() : show(shown.get(next));
    }

    /** Goes on from the end of a take, as a new one. */
    public Pending<?> resume(TakeId take) {
        return show(take, Long.MAX_VALUE).thenCompose(shown -> recordings.resume());
    }

    /** Shows a second take at the same cursor: beside the current one, or else over it in outline. */
    public Pending<?> compareWith(TakeId take, boolean sideBySide) {
        return queue.run(
                REBUILDING,
                (simulation, progress) ->
                        simulation.changeTakes(tree -> take.equals(tree.roles().current())
                                ? tree
                                : TakeFrames.ensure(simulation, tree, take, progress)
                                        .withRoles(roles -> roles.showing(roles.current(), take)
                                                .withSideBySide(sideBySide))));
    }

    /** Puts the second take beside the current one, or back over it as the ghost. */
    public Pending<?> setSideBySide(boolean on) {
        return changeRoles(roles -> roles.withSideBySide(on));
    }

    /** Scrubs the second take, and makes the current one the second. */
    public Pending<?> swapWithGhost() {
        TakeId ghost = playhead.snapshot().takes().roles().ghost();
        return ghost == null ? Pending.done() : show(ghost);
    }

    /** Shows the current take alone. The other stays on the timeline. */
    public Pending<?> removeGhost() {
        return changeRoles(roles -> roles.showing(roles.current(), null));
    }

    /** Names a take. A blank name changes nothing. */
    public Pending<?> rename(TakeId take, String name) {
        String tidy = StringUtils.abbreviate(StringUtils.normalizeSpace(name), LONGEST_NAME);
        return queue.run(simulation ->
                simulation.changeTakes(tree -> tree.update(take, node -> tidy.isEmpty() ? node : node.withName(tidy))));
    }

    /** Deletes a take. If it is the current one, its parent or the newest is shown, or else the scene starts again. */
    public Pending<?> delete(TakeId take) {
        return queue.run(REBUILDING, (simulation, progress) -> {
            TakeTree tree = simulation.takes();
            TakeTree rest = tree.delete(take);
            if (!take.equals(tree.roles().current())) {
                simulation.changeTakes(unused -> rest);
            } else if (rest.shown().isEmpty()) {
                RunInfo run = simulation.info();
                RunStarter.open(simulation, run.scene().requireEntry(), run.options(), run.seed());
                simulation.changeTakes(fresh -> fresh.find(take).isEmpty() ? fresh : fresh.delete(take));
            } else {
                TakeNode next = rest.find(tree.get(take).parent())
                        .orElse(rest.shown().get(rest.shown().size() - 1));
                show(simulation, rest, next.id(), progress);
            }
        });
    }

    private Pending<?> changeRoles(UnaryOperator<TakeRoles> change) {
        return queue.run(simulation -> simulation.changeTakes(tree -> tree.withRoles(change)));
    }

    private static void show(Simulation simulation, TakeTree tree, TakeId take, Progress progress) {
        TakeRoles was = tree.roles();
        if (take.equals(was.current()) && (simulation.isScrubbing() || simulation.stopRecording())) {
            return;
        }
        TakeId ghost = take.equals(was.ghost()) ? was.current() : was.ghost();
        TakeTree ready = TakeFrames.ensure(simulation, tree, take, progress);
        if (ghost != null) {
            ready = TakeFrames.ensure(simulation, ready, ghost, progress);
        }
        simulation.scrub(simulation.scene(), ready.withRoles(roles -> roles.showing(take, ghost)));
    }
}
