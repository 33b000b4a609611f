package timebox.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Run;

/** A run that is being played, with the inputs that wait for its next tick and its take so far. */
final class LiveRun {
    private final TakeLog log;
    private final List<Input> queued = new ArrayList<>();
    private Run run;
    private @Nullable ResumeVerifier verifier;
    private boolean isWhole = true;

    private LiveRun(Run run, TakeLog log) {
        this.run = run;
        this.log = log;
        queued.addAll(run.inputsToRelease());
    }

    /** Begins a take. Its first tick releases any key or drag that a save holds. */
    static LiveRun started(Origin origin, Run run) {
        return new LiveRun(run, new TakeLog(origin, run.checksum()));
    }

    /** Goes on from a recorded tick, without the later inputs. Its first tick releases any key or drag. */
    static LiveRun resumed(Replayer replayer, long tick, Progress progress) {
        LiveRun live = new LiveRun(
                replayer.runAt(tick, progress), new TakeLog(replayer.take().until(tick)));
        live.verifier = replayer.startedFromKeyframe() ? new ResumeVerifier(replayer, false) : null;
        return live;
    }

    /** Has a run that was just resumed play the later inputs of its recording again. */
    void replayLaterInputs(Replayer replayer) {
        queued.clear();
        verifier = new ResumeVerifier(replayer, true);
    }

    Run run() {
        return run;
    }

    /** Returns the run, or null if its last tick failed and left it half played. */
    @Nullable
    Run runUnlessFailed() {
        return isWhole ? run : null;
    }

    Take take() {
        return log.snapshot();
    }

    /** Queues an input of the user's. A mouse reports far more often than once a tick, so only its last move is kept. */
    void send(Input input) {
        if ((input instanceof Input.DragTo || input instanceof Input.MovePointer)
                && !queued.isEmpty()
                && queued.get(queued.size() - 1).getClass() == input.getClass()) {
            queued.remove(queued.size() - 1);
        }
        queued.add(input);
    }

    void queue(List<Input> inputs) {
        queued.addAll(inputs);
    }

    void clearQueued() {
        queued.clear();
    }

    /** Plays a tick and shows it to an observer. If either throws, the tick is no part of the take. */
    void step(Consumer<Run> observer) {
        List<Input> inputs = new ArrayList<>(verifier == null ? List.of() : verifier.inputsAt(run.tick()));
        inputs.addAll(queued);
        queued.clear();
        isWhole = false;
        if (verifier == null) {
            run.step(inputs);
        } else {
            run = verifier.step(run, inputs);
        }
        observer.accept(run);
        log.add(inputs, run.checksum());
        isWhole = true;
    }
}
