package timebox.session;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.catalog.SceneEntry;
import timebox.session.async.Pending;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** The operations of the timeline: record, stop, rewind, resume and bookmarks. */
public final class Recordings {
    private final SceneQueue queue;
    private final Playhead playhead;

    Recordings(SceneQueue queue, Playhead playhead) {
        this.queue = queue;
        this.playhead = playhead;
    }

    /** Starts to record the live run, and lets it play. */
    public void record() {
        queue.run(simulation -> {
            if (simulation.isLive()) {
                simulation.record();
                simulation.setPaused(false);
            }
        });
    }

    /** Stops recording, and scrubs what was recorded. */
    public void stop() {
        queue.run(Simulation::stopRecording);
    }

    /** Returns whether {@link #rewind} would bring frames that the recording lacks. */
    public boolean canRewind() {
        Snapshot now = playhead.snapshot();
        TakeId current = now.takes().roles().current();
        return now.scene().entry() != null
                && current != null
                && (now.recording().isEmpty()
                        || !TakeFrames.lacking(now.takes(), current).isEmpty());
    }

    /** Rebuilds the whole run so far from its inputs, and scrubs it as if it had been recorded. */
    public Pending<?> rewind() {
        return rebuild(true);
    }

    /**
     * Makes sure that a recording is being scrubbed, by stopping or rebuilding. That alone does not count as recording
     * it.
     */
    public Pending<?> startScrubbing() {
        if (playhead.snapshot().isScrubbing()) {
            return Pending.done();
        }
        return playhead.snapshot().isRecording() ? queue.run(Simulation::stopRecording) : rebuild(false);
    }

    /** Scrubs to a tick, even if the run is live now. */
    public Pending<?> goTo(long tick) {
        return startScrubbing().thenRun(() -> playhead.seek(tick));
    }

    /** Goes on from the frame under the playhead, as a new take. The old future, if there is one, becomes the ghost. */
    public Pending<?> resume() {
        playhead.stop();
        long tick = playhead.tick();
        return queue.run("Replaying to frame " + tick, (simulation, progress) -> {
            TakeNode old = simulation.takes().current().orElseThrow();
            TakeId ghost = tick < old.take().lastTick()
                    ? old.id()
                    : simulation.takes().roles().ghost();
            if (resume(simulation, tick, ghost, true, progress)) {
                simulation.tell(Message.info("Resumed at frame " + tick
                        + ". A rewind is not a load: only Save and Load test the scene's save code."));
            }
        });
    }

    /** Returns the bookmarks that can be scrubbed to, earliest first. */
    public List<Recording.Bookmark> bookmarks() {
        return playhead.line().stream()
                .flatMap(line -> line.parts().stream())
                .flatMap(part -> part.recording().about().bookmarks().stream().filter(mark -> mark.tick() <= part.to()))
                .toList();
    }

    /** Adds a bookmark, in place of any other at its tick. */
    public void addBookmark(Recording.Bookmark mark) {
        setBookmarkAt(mark.tick(), List.of(mark));
    }

    public void removeBookmark(Recording.Bookmark mark) {
        setBookmarkAt(mark.tick(), List.of());
    }

    /** Goes on from a tick that is being scrubbed. Returns whether it did so with nothing to warn the user of. */
    static boolean resume(
            Simulation simulation, long tick, @Nullable TakeId ghost, boolean recorded, Progress progress) {
        SceneEntry entry = simulation.scene().requireEntry();
        if (!simulation.isScrubbing()) {
            return false; // It was asked for twice, and the first has been done.
        }
        TakeTree before = simulation.takes();
        Moment from = simulation.momentAt(tick);
        TakePlayer player = simulation.playerAt(tick);
        String notice = simulation.replaying(() -> player.resume(tick, progress));
        if (tick < before.current().orElseThrow().take().lastTick()) {
            simulation.recent().clearLog();
        }
        simulation.goLive(
                entry,
                player,
                TakeChanges.resume(before, from, player.take(), ghost, recorded),
                from.take().equals(before.roles().current()) ? simulation.info().lastLoad() : null);
        simulation.setPaused(false);
        if (!notice.isEmpty()) {
            simulation.tell(Message.notice(notice));
        }
        return notice.isEmpty();
    }

    private void setBookmarkAt(long tick, List<Recording.Bookmark> oneOrNone) {
        queue.run(simulation -> {
            TakePlayer player = simulation.playerAt(tick);
            TakeId take = simulation.momentAt(tick).take();
            player.recording().ifPresent(old -> {
                player.setBookmarks(Stream.concat(
                                old.about().bookmarks().stream().filter(other -> other.tick() != tick),
                                oneOrNone.stream())
                        .toList());
                Recording marked = player.recording().orElseThrow();
                simulation.changeTakes(tree ->
                        tree.update(take, node -> node.withFrames(marked).withRecorded(true)));
            });
        });
    }

    private Pending<?> rebuild(boolean asRecorded) {
        return queue.run("Rebuilding the run from its inputs", (simulation, progress) -> {
            TakeId current = simulation.takes().current().orElseThrow().id();
            TakeTree tree = TakeFrames.rebuild(simulation, simulation.takes(), current, progress);
            for (TakeNode take : tree.backThroughLoads(current)) {
                tree = tree.update(take.id(), node -> node.withRecorded(asRecorded || node.recorded()));
            }
            simulation.scrub(simulation.scene(), tree);
        });
    }
}
