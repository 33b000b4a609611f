package timebox.session;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.session.async.Pending;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeTree;

/** Goes back in time for as long as a key is held, and plays on from there as a new take when it is let go. */
public final class RewindKey {
    /** Rewinding is a little faster than playing, so that getting back to before a mistake is quick. */
    private static final double SPEED = 1.5;

    private final SceneQueue queue;
    private final Playhead playhead;
    private Pending<?> lastStep = Pending.done();
    private boolean held;

    /** The take that is being rewound, from when its frames are ready until the key is let go. */
    private @Nullable TakeId rewinding;

    RewindKey(SceneQueue queue, Playhead playhead) {
        this.queue = queue;
        this.playhead = playhead;
    }

    /** Returns whether there is a run to go back in, and a scene to play on with. */
    public boolean isPossible() {
        return playhead.snapshot().scene().entry() != null
                && playhead.snapshot().takes().current().isPresent();
    }

    public boolean isRewinding() {
        return rewinding != null && playhead.isScrubbing(rewinding);
    }

    /** Returns whether the key is down, or has been let go and the new take has not begun yet. */
    public boolean isInUse() {
        return held || rewinding != null;
    }

    /** Starts to go back. A key repeats while it is down, so calling this again does nothing. */
    public void press() {
        if (!held && isPossible()) {
            held = true;
            lastStep =
                    afterLastStep(() -> queue.run(Simulation::stopHoldingFrames).thenRun(this::playBackwards));
        }
    }

    public boolean isHeld() {
        return held;
    }

    /** Presses the key or lets it go, for a menu item, which cannot be held. */
    public void toggle() {
        if (held) {
            release();
        } else {
            press();
        }
    }

    /** Plays on from the frame that has been reached. */
    public Pending<?> release() {
        if (held) {
            held = false;
            lastStep = afterLastStep(this::playOn);
        }
        return lastStep;
    }

    /** A quick second press comes before the scene's thread has answered the first, and has to wait its turn. */
    private Pending<?> afterLastStep(Supplier<Pending<?>> step) {
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        lastStep.onEnd(() -> step.get().onEnd(() -> ended.complete(true)));
        return new Pending<>(ended);
    }

    private void playBackwards() {
        rewinding = playhead.snapshot().takes().roles().current();
        playhead.play(playhead.tick(), 0, SPEED);
    }

    private Pending<?> playOn() {
        if (!isRewinding()) {
            rewinding = null;
            return Pending.done(); // The user has opened or loaded something meanwhile.
        }
        playhead.stop();
        long tick = playhead.tick();
        return queue.run("Replaying to frame " + tick, (simulation, progress) -> {
                    TakeTree tree = simulation.takes();
                    boolean recorded = tree.current().orElseThrow().recorded();
                    Recordings.resume(simulation, tick, tree.roles().ghost(), recorded, progress);
                })
                .onEnd(() -> rewinding = null);
    }
}
