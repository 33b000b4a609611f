package timebox.session;

import java.util.List;
import java.util.stream.Stream;
import timebox.catalog.SceneEntry;
import timebox.session.async.Pending;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;
import timebox.timeline.history.TakeRoles;
import timebox.timeline.history.TakeTree;

/** The operations of the timeline: record, stop, rewind, resume, bookmarks and the ghost. */
public final class Recordings {
    private final SceneQueue queue;
    private final Playhead playhead;
    private final UnsavedWorkGuard guard;

    Recordings(SceneQueue queue, Playhead playhead, UnsavedWorkGuard guard) {
        this.queue = queue;
        this.playhead = playhead;
        this.guard = guard;
    }

    /** Starts to record the live run, and lets it play. */
    public void record() {
        queue.run(simulation -> {
            if (simulation.isLive()) {
                simulation.record();
                markUnsaved(simulation);
                simulation.setPaused(false);
            }
        });
    }

    /** Stops recording, and scrubs what was recorded. */
    public void stop() {
        queue.run(simulation -> {
            if (simulation.stopRecording()) {
                markUnsaved(simulation);
            }
        });
    }

    /** Returns whether {@link #rewind} would bring frames that the recording lacks. */
    public boolean canRewind() {
        Snapshot now = playhead.snapshot();
        return now.scene().entry() != null
                && now.recording()
                        .map(recording -> recording.firstTick()
                                        > recording.take().origin().tick()
                                && recording.about().droppedFrames() == 0)
                        .orElse(true);
    }

    /** Rebuilds the whole run so far from its inputs, and scrubs it as a recording of the user's. */
    public Pending<?> rewind() {
        return rebuild(true);
    }

    /**
     * Makes sure that a recording is being scrubbed, by stopping or rebuilding. That alone does not make it unsaved.
     */
    public Pending<?> startScrubbing() {
        if (playhead.snapshot().isScrubbing()) {
            return Pending.done();
        }
        return playhead.snapshot().isRecording() ? queue.run(Simulation::stopRecording) : rebuild(false);
    }

    /** Scrubs to a tick, even if the run is live now. */
    public void goTo(long tick) {
        startScrubbing().thenRun(() -> playhead.seek(tick));
    }

    /** Goes on from the frame under the playhead, as a new take. */
    public Pending<?> resume() {
        playhead.stop();
        long tick = playhead.tick();
        return guard.allow(UnsavedWorkGuard.Change.REPLACE_GHOST)
                .thenCompose(allowed -> queue.run(
                        "Replaying to frame " + tick, (simulation, progress) -> resume(simulation, tick, progress)));
    }

    /** Scrubs the ghost, and makes the recording the ghost. */
    public void swapWithGhost() {
        queue.run(simulation -> {
            if (simulation.takes().ghost().isPresent()) {
                simulation.scrub(simulation.scene(), TakeChanges.swapWithGhost(simulation.takes()));
            }
        });
    }

    public void removeGhost() {
        guard.allow(UnsavedWorkGuard.Change.REPLACE_GHOST)
                .thenRun(() -> queue.run(simulation -> simulation.changeTakes(
                        takes -> takes.withRoles(roles -> roles.showing(roles.current(), null)))));
    }

    /** Goes back to the recording that was set aside to show a finding or a lab's run. */
    public void returnToSetAside() {
        guard.allow(UnsavedWorkGuard.Change.COMPARE).thenRun(() -> queue.run(Recordings::returnToSetAside));
    }

    public List<Recording.Bookmark> bookmarks() {
        return playhead.snapshot()
                .recording()
                .map(recording -> recording.about().bookmarks())
                .orElse(List.of());
    }

    /** Adds a bookmark, in place of any other at its tick. */
    public void addBookmark(Recording.Bookmark mark) {
        setBookmarks(Stream.concat(bookmarks().stream().filter(other -> other.tick() != mark.tick()), Stream.of(mark))
                .toList());
    }

    public void removeBookmark(Recording.Bookmark mark) {
        setBookmarks(bookmarks().stream().filter(other -> !other.equals(mark)).toList());
    }

    private void setBookmarks(List<Recording.Bookmark> bookmarks) {
        queue.run(simulation -> {
            TakePlayer player = simulation.player();
            player.setBookmarks(bookmarks);
            player.recording()
                    .ifPresent(marked -> simulation.changeCurrent(
                            take -> take.withFrames(marked, player.scenes()).withUnsaved(true)));
        });
    }

    private Pending<?> rebuild(boolean forTheUser) {
        return queue.run("Rebuilding the run from its inputs", (simulation, progress) -> {
            simulation.scrubCurrent(
                    simulation.replaying(() -> simulation.player().rebuild(progress)));
            if (forTheUser) {
                markUnsaved(simulation);
            }
        });
    }

    private static void resume(Simulation simulation, long tick, Progress progress) {
        SceneEntry entry = simulation.scene().requireEntry();
        if (!simulation.isScrubbing()) {
            return; // It was asked for twice, and the first has been done.
        }
        TakePlayer player = simulation.player();
        TakeTree before = simulation.takes();
        String notice = simulation.replaying(() -> player.resume(tick, progress));
        if (tick < before.current().orElseThrow().take().lastTick()) {
            simulation.recent().clearLog();
        }
        simulation.goLive(
                entry,
                player,
                TakeChanges.resume(before, tick, player.take()),
                simulation.info().lastLoad());
        simulation.setPaused(false);
        simulation.tell(
                notice.isEmpty()
                        ? Message.info("Resumed at frame " + tick
                                + ". A rewind is not a load: only Save and Load test the scene's save code.")
                        : Message.notice(notice));
    }

    private static void returnToSetAside(Simulation simulation) {
        TakeRoles.SetAside aside = simulation.takes().roles().setAside();
        if (aside != null) {
            simulation.scrub(
                    simulation.scene(),
                    simulation
                            .takes()
                            .withRoles(roles -> roles.showing(aside.current(), aside.ghost())
                                    .withSetAside(null)));
        }
    }

    private static void markUnsaved(Simulation simulation) {
        simulation.changeCurrent(take -> take.withUnsaved(true));
    }
}
