package timebox.timeline;

import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.engine.Checksum;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.script.Playable;
import timebox.script.ScriptRunner;
import timebox.timeline.track.Keyframe;

/** Gets the exact run at any tick of a recording. It keeps its last run, so that moving on a little costs little. */
final class Replayer {
    private static final long QUICK_REPLAY = 20_000; // bodies times ticks, which is some tens of milliseconds
    private static final int LOGIC_AS_BODIES = 5; // what a tick costs beside its bodies

    private final Supplier<ScenePlugin> scenes;
    private final Recording recording;
    private final Take take;
    private @Nullable Run run;
    private boolean runIsFromKeyframe;
    private boolean keyframesFailed;
    private String notice = "";

    /** Starts from the latest run of the take, if there is one, and otherwise from its origin. */
    Replayer(Supplier<ScenePlugin> scenes, Recording recording, @Nullable Run latest) {
        this.scenes = scenes;
        this.recording = recording;
        take = recording.take();
        run = latest;
    }

    /** Returns a warning about a replay that differed only in saved or watched values, or "". */
    String notice() {
        return notice;
    }

    /** Returns the run at a tick. This replayer keeps that run, and its next call may step it on. */
    Run runAt(long tick, Progress progress) {
        if (run != null && run.tick() > tick) {
            run = null;
        }
        long from = run == null ? take.origin().tick() : run.tick();
        Chunk keyframe = recording
                .keyframeBefore(tick)
                .filter(chunk -> !keyframesFailed && isWorthLoading(chunk, from))
                .orElse(null);
        return replay(keyframe, tick, progress);
    }

    /** Steps the last run on to the next tick, with no jump to a keyframe. */
    Run stepTo(long tick) {
        return replay(null, tick, Progress.NONE);
    }

    Take take() {
        return take;
    }

    boolean startedFromKeyframe() {
        return runIsFromKeyframe;
    }

    /** Returns whether a keyframe saves much work. A short replay is safer, as the scene's saves may be incomplete. */
    private boolean isWorthLoading(Chunk keyframe, long from) {
        long skipped = keyframe.firstTick() - from;
        return skipped > 0
                && skipped
                                * (recording
                                                .frame(keyframe.firstTick())
                                                .picture()
                                                .figures()
                                                .size()
                                        + LOGIC_AS_BODIES)
                        > QUICK_REPLAY;
    }

    private Run replay(@Nullable Chunk keyframe, long tick, Progress progress) {
        try {
            Run replay = run != null && keyframe == null ? run : begin(keyframe);
            run = replay;
            long ticks = tick - replay.tick();
            Playable verified = Playable.of(replay, inputs -> {
                replay.step(inputs);
                verify(replay);
            });
            ScriptRunner.of(verified, take.track()).play(ticks, progress.before(ticks));
            return replay;
        } catch (BadInputException | SceneFailure e) {
            run = null;
            if (!runIsFromKeyframe) {
                throw e;
            }
            // The scene's saves are not as complete as it says, and a rewind must work all the same.
            keyframesFailed = true;
            return replay(null, tick, progress);
        }
    }

    private Run begin(@Nullable Chunk keyframe) {
        runIsFromKeyframe = keyframe != null;
        Run begun = keyframe == null
                ? Run.start(scenes, take.origin())
                : Run.fromKeyframe(
                        scenes, Keyframe.unpack(keyframe.packed().keyframe()), recording.frame(keyframe.firstTick()));
        if (keyframe != null && begun.tick() != keyframe.firstTick()) {
            throw new BadInputException("The keyframe is of another tick.");
        }
        verify(begun);
        return begun;
    }

    private void verify(Run replay) {
        Checksum recorded = take.checksumAt(replay.tick());
        Checksum replayed = replay.checksum();
        if (replayed.behaviour() != recorded.behaviour() || (runIsFromKeyframe && !replayed.equals(recorded))) {
            throw runIsFromKeyframe
                    ? new BadInputException("The keyframe leads to another run.")
                    : mismatch(replay, take, recording);
        }
        if (!replayed.equals(recorded) && notice.isEmpty()) {
            notice = "From tick " + replay.tick()
                    + " the scene saves or shows other values than when it was recorded, so that part of it is"
                    + " not deterministic. Its bodies and states replay exactly.";
        }
    }

    /** Explains a replay that differs from its take. The replay is of no further use afterwards. */
    static BadInputException mismatch(Run replay, Take take, @Nullable Recording recording) {
        Recording.About about = recording == null ? null : recording.about();
        long tick = replay.tick();
        String what = recording == null
                ? "A body, a machine's state or the random numbers differ."
                : ReplayDifference.describe(replay, recording);
        Set<String> inexact = PlatformMath.callsIn(replay.sceneClass());
        String cause;
        if (about != null && about.engineVersion() != Run.ENGINE_VERSION) {
            cause = "It was made by version " + about.engineVersion() + " of the engine, and this is version "
                    + Run.ENGINE_VERSION + ".";
        } else if (about != null && about.sceneVersion() != replay.scene().version()) {
            cause = "It was made by version " + about.sceneVersion() + " of the scene, and this is version "
                    + replay.scene().version() + ".";
        } else if (!inexact.isEmpty()) {
            cause = "The scene calls " + Names.list(inexact)
                    + ", whose last digit can differ on another processor or Java. Use StrictMath instead. If the recording"
                    + " was made here from the same code, the scene is not deterministic for another reason.";
        } else {
            cause = "Unless its code has changed since, the scene "
                    + replay.scene().id()
                    + " is not deterministic: look for the wall clock, Math.random or a static field.";
        }
        return new BadInputException("The replay differs from the recording at tick " + tick + ". " + what + " " + cause
                + " To look for the cause, run: java -jar timebox.jar " + ReplayDifference.command(take.origin()));
    }
}
