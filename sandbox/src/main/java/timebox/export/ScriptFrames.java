package timebox.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.catalog.ScenePlayer;
import timebox.engine.Input;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Frame;
import timebox.io.BadInputException;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;
import timebox.script.Step;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;

/**
 * Turns a script, as it is played, into a clip's frames, with their captions, marks and ghost.
 *
 * <p>Steps take no time, so several pictures can belong to one position: one before a load and one after it, or one
 * for each caption that waits. With captions, all of them are passed on. Without, each position has one frame: the
 * one before its loads, but at the clip's end the one after them.
 */
public final class ScriptFrames implements ScenePlayer.Listener {
    /** Which frames are wanted: from a first position to a last, both included, and of those one in {@code every}. */
    public record Selection(long first, long last, int every) {}

    private final ScenePlayer host;
    private final Annotations annotations;
    private final Consumer<ClipFrame> sink;
    private final List<Mark> marks = new ArrayList<>();
    private final CueTimer cue = new CueTimer();
    private Selection wanted;
    private @Nullable InterruptedRun ghost;
    private String caption = "";
    private boolean pause;
    private long position;
    private long lastPassedOn = -1;
    private boolean passedOnASave;

    private ScriptFrames(ScenePlayer host, Selection wanted, Annotations annotations, Consumer<ClipFrame> sink) {
        this.host = host;
        this.wanted = wanted;
        this.annotations = annotations;
        this.sink = sink;
    }

    /**
     * Listens to a player that has played no tick yet. Play it to the last position wanted, then call {@link #finish}.
     */
    public static ScriptFrames listenTo(
            ScenePlayer host, Selection wanted, Annotations annotations, Consumer<ClipFrame> sink) {
        ScriptFrames frames = new ScriptFrames(host, wanted, annotations, sink);
        Save loaded = host.player().take().origin().save();
        if (loaded != null && loaded.tick() == host.run().tick()) {
            frames.mark(Mark.load(loaded.tick(), SaveWriter.pretty(loaded)));
        }
        host.addListener(frames);
        return frames;
    }

    /** Passes on the last frame. If the clip has shown no save, that frame tells what a save would hold. */
    public void finish() {
        passOn(true);
    }

    /** Finishes the clip, and begins another at this frame. The ghost stays, and the caption goes. */
    public void cut() {
        finish();
        wanted = new Selection(position, wanted.last(), wanted.every());
        caption = "";
        passedOnASave = false;
    }

    @Override
    public void beforeTick(List<Input> inputs) {
        passOn(false);
        if (ghost != null) {
            ghost.follow(host.run(), inputs);
        }
    }

    @Override
    public void afterTick() {
        position++;
    }

    @Override
    public void saved(SaveDocument save) {
        mark(Mark.save(save.save().tick(), save.text()));
        recordForGhost();
    }

    @Override
    public void beforeReplace() {
        passOn(false);
    }

    @Override
    public void loaded(SaveDocument save, Step.Load step, TakePlayer interrupted) {
        long tick = save.save().tick();
        mark(
                step.restart()
                        ? new Mark(Mark.Kind.LOAD, tick, "Restarted and loaded", save.text())
                        : Mark.load(tick, save.text()));
        // A run that began with a change of scene, after the save, has not recorded the save's tick.
        boolean hasGhost = annotations.ghost()
                && interrupted
                        .recording()
                        .filter(recording -> recording.has(tick))
                        .isPresent();
        ghost = hasGhost ? new InterruptedRun(host.scene(), interrupted) : null;
        recordForGhost();
    }

    /** Passes on the recorded frames backwards. Each takes a position, as a tick that is played does. */
    @Override
    public void beforeRewind(long tick) {
        passOn(false);
        Recording recording = host.player().recording().orElseThrow();
        for (long shown = host.run().tick() - 1; shown > tick; shown--) {
            position++;
            if (isWanted(false) && recording.has(shown)) {
                sink.accept(new ClipFrame(
                        position - wanted.first(), recording.frame(shown), null, "Rewinding.", false, List.of(), null));
            }
        }
        position++;
        mark(Mark.note(tick, "Rewound"));
        ghost = annotations.ghost() ? new InterruptedRun(host.scene(), host.player()) : null;
    }

    @Override
    public void sceneChanged() {
        mark(Mark.note(0, "The scene is opened anew"));
        ghost = null;
    }

    @Override
    public void said(Step.Say step) {
        if (pause) {
            passOn(false);
        }
        caption = step.caption();
        pause = step.pause();
    }

    private void mark(Mark mark) {
        marks.add(mark);
        cue.start(mark, position);
    }

    private void recordForGhost() {
        if (annotations.ghost() && host.player().mode() == TakePlayer.Mode.NONE) {
            host.player().record();
        }
    }

    private void passOn(boolean atTheEnd) {
        if (isWanted(atTheEnd)) {
            Frame frame = host.run().frame();
            Frame other = ghost == null ? null : ghost.frame(frame.tick());
            if (atTheEnd && annotations.equals(Annotations.ALL) && !passedOnASave && marks.isEmpty()) {
                snapshotOf(host.run()).ifPresent(marks::add);
            }
            passedOnASave |= marks.stream().anyMatch(mark -> !mark.saveJson().isEmpty());
            lastPassedOn = position;
            sink.accept(new ClipFrame(
                    position - wanted.first(), frame, other, caption, pause, List.copyOf(marks), cue.at(position)));
        }
        marks.clear();
        pause = false;
    }

    /** Returns what a save would hold, or nothing if none can be made: the replay is worth having even so. */
    private static Optional<Mark> snapshotOf(Run run) {
        try {
            return Optional.of(Mark.snapshot(run.tick(), SaveWriter.pretty(run.save())));
        } catch (BadInputException | SceneFailure cannotBeSaved) {
            return Optional.empty();
        }
    }

    private boolean isWanted(boolean atTheEnd) {
        if (position < wanted.first()) {
            return false;
        }
        boolean due = (position - wanted.first()) % wanted.every() == 0;
        if (annotations.caption()) {
            return due || pause;
        }
        return due && (position == wanted.last() ? atTheEnd : position != lastPassedOn);
    }
}
