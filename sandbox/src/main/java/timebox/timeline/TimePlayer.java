package timebox.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.script.Playable;
import timebox.script.ScriptRunner;

/**
 * Plays one scene from one origin, and records, stops and resumes it. A load or a reset is a new player, so the old one
 * is untouched until the caller swaps them. Only one thread at a time may use any player.
 */
public final class TimePlayer implements Playable {
    /** The bytes that a recording may take before its oldest frames go. {@code -Dtimebox.budget} sets it, in MiB. */
    public static final long BUDGET = Math.max(1, Integer.getInteger("timebox.budget", 256)) * (1L << 20);

    public enum Mode {
        /** Playing, and keeping only the take. */
        NONE,
        RECORDING,
        /** Scrubbing a recording, with physics off. */
        REPRODUCE
    }

    private sealed interface Stance {}

    private record Playing(Run run, TakeLog log, @Nullable Recorder recorder) implements Stance {}

    private record Stopped(Recording recording, Replayer replayer) implements Stance {}

    private final Supplier<ScenePlugin> scenes;
    private final List<Input> queued = new ArrayList<>();
    private Stance stance;

    private @Nullable SceneFailure failure;

    private @Nullable ResumeVerifier future;

    private TimePlayer(Supplier<ScenePlugin> scenes, Stance stance) {
        this.scenes = scenes;
        this.stance = stance;
    }

    /** Starts or loads a scene, and lets go of any drag or key that a save holds. See {@link Run#start} for failures. */
    public static TimePlayer start(Supplier<ScenePlugin> scenes, Origin origin) {
        return playing(scenes, origin, Run.start(scenes, origin));
    }

    /** Like {@link #start}, but the first frame's journal has a picture for each event. */
    public static TimePlayer startWithPictures(Supplier<ScenePlugin> scenes, Origin origin) {
        return playing(scenes, origin, Run.startWithPictures(scenes, origin));
    }

    /** Opens a recording for scrubbing. The scene is not asked for until something exact is. */
    public static TimePlayer open(Supplier<ScenePlugin> scenes, Recording recording) {
        return new TimePlayer(scenes, new Stopped(recording, new Replayer(scenes, recording, null)));
    }

    /**
     * Plays inputs from an origin up to a tick, recording all the way. What a save holds down stays down until the
     * inputs let go of it. If the scene fails on the way, the player is returned as it stands then, with its
     * {@link #failure}.
     *
     * @param onlooker is shown the run at each frame, the first included
     */
    public static TimePlayer replay(
            Supplier<ScenePlugin> scenes,
            Origin origin,
            LongFunction<List<Input>> inputsAt,
            long tick,
            Progress progress,
            Consumer<Run> onlooker) {
        TimePlayer player = start(scenes, origin);
        player.keepHeldInputs();
        player.record();
        long first = origin.tick();
        try {
            ScriptRunner.of(player, run -> inputsAt.apply(run.tick())).play(tick - first, played -> {
                onlooker.accept(player.run());
                progress.report(played, tick - first);
                return true;
            });
            onlooker.accept(player.run());
        } catch (SceneFailure e) {
            return player;
        }
        player.queued.addAll(player.run().inputsToRelease());
        return player;
    }

    private static TimePlayer playing(Supplier<ScenePlugin> scenes, Origin origin, Run run) {
        TimePlayer player = new TimePlayer(scenes, new Playing(run, new TakeLog(origin, run.checksum()), null));
        player.queued.addAll(run.inputsToRelease());
        return player;
    }

    public Mode mode() {
        return stance instanceof Playing playing
                ? (playing.recorder() == null ? Mode.NONE : Mode.RECORDING)
                : Mode.REPRODUCE;
    }

    /** Returns the live run, which a step may replace. There is none while the mode is {@link Mode#REPRODUCE}. */
    @Override
    public Run run() {
        return playing().run();
    }

    /** Returns what makes instances of its scene. */
    public Supplier<ScenePlugin> scenes() {
        return scenes;
    }

    public Take take() {
        return stance instanceof Stopped stopped
                ? stopped.recording().take()
                : playing().log().snapshot();
    }

    /** Returns the recording as it is now, unless the mode is {@link Mode#NONE}. */
    public Optional<Recording> recording() {
        if (stance instanceof Stopped stopped) {
            return Optional.of(stopped.recording());
        }
        return Optional.ofNullable(playing().recorder()).map(recorder -> recorder.snapshot(take()));
    }

    /** Returns why the scene stopped, if it has. What was recorded until then can still be scrubbed and resumed. */
    public Optional<SceneFailure> failure() {
        return Optional.ofNullable(failure);
    }

    /** Has an input take effect at the start of the next tick. While scrubbing, it is ignored. */
    public void send(Input input) {
        if (stance instanceof Playing) {
            if (input instanceof Input.DragTo
                    && !queued.isEmpty()
                    && queued.get(queued.size() - 1) instanceof Input.DragTo) {
                queued.remove(queued.size() - 1); // A mouse reports far more often than once a tick.
            }
            queued.add(input);
        }
    }

    /** Leaves down the keys and the drag of the save that this player started from, which it would release. */
    public void keepHeldInputs() {
        queued.clear();
    }

    /** Plays a tick, with these inputs after those that were sent. */
    @Override
    public void step(List<Input> inputs) {
        queued.addAll(inputs);
        step();
    }

    /** Plays a tick. If the scene throws a {@link SceneFailure}, only a resume from an earlier frame goes on. */
    public void step() {
        Playing playing = playing();
        Run run = playing.run();
        List<Input> inputs = new ArrayList<>(future == null ? List.of() : future.inputsAt(run.tick()));
        inputs.addAll(queued);
        queued.clear();
        Recorder recorder = playing.recorder();
        try {
            if (future == null) {
                run.step(inputs);
            } else {
                run = future.step(run, inputs);
                stance = new Playing(run, playing.log(), recorder);
            }
            if (recorder != null) {
                recorder.add(run);
            }
        } catch (SceneFailure e) {
            failure = e;
            throw e;
        }
        playing.log().add(inputs, run.checksum());
        if (recorder != null && recorder.hasJustClosedAChunk()) {
            recorder.keepWithinBudget(take());
        }
    }

    /** Starts recording at the present frame. */
    public void record() {
        record(BUDGET);
    }

    void record(long budget) {
        Playing playing = playing();
        if (playing.recorder() == null) {
            stance = new Playing(playing.run(), playing.log(), new Recorder(playing.run(), budget));
        }
    }

    /** Stops recording, and turns to scrubbing. */
    public Recording stop() {
        Recording recording = recording().orElseThrow(() -> new IllegalStateException("not recording"));
        if (stance instanceof Playing playing) {
            turnToScrubbing(recording, failure == null ? playing.run() : null);
        }
        return recording;
    }

    /** Rebuilds the whole run so far from its origin and inputs, as if Record had been pressed at once, and turns to scrubbing. */
    public Recording rebuild(Progress progress) {
        Take take = take();
        Optional<Recording.About> old = recording().map(Recording::about);
        TimePlayer again = replay(scenes, take.origin(), take::inputsAt, take.lastTick(), progress, run -> {
            if (run.checksum().behaviour() != take.checksumAt(run.tick()).behaviour()) {
                throw Replayer.mismatch(run, old.orElse(null));
            }
        });
        if (again.failure != null) {
            throw again.failure;
        }
        Recording recording = again.recording()
                .orElseThrow()
                .withBookmarks(old.map(Recording.About::bookmarks).orElse(List.of()));
        turnToScrubbing(recording, again.run());
        return recording;
    }

    /** Returns the exact run at a recorded tick, for looking at. It is valid until the next call to this player. */
    public Run peek(long tick, Progress progress) {
        return stopped().replayer().runAt(tick, progress);
    }

    /**
     * Goes on recording from a recorded tick, dropping the later inputs and letting go of any drag or key.
     *
     * @return a notice for the user, or ""
     * @throws BadInputException if the replay differs from the recording, which is then as it was
     */
    public String resume(long tick, Progress progress) {
        Stopped stopped = stopped();
        Run run = stopped.replayer().runAt(tick, progress);
        stance = new Playing(
                run,
                new TakeLog(stopped.recording().take().until(tick)),
                new Recorder(run, BUDGET, stopped.recording()));
        failure = null;
        future = stopped.replayer().startedFromKeyframe()
                ? new ResumeVerifier(stopped.recording().take(), stopped.replayer(), false)
                : null;
        queued.addAll(run.inputsToRelease());
        return stopped.replayer().notice();
    }

    /** Like {@link #resume}, but the later inputs are played again. */
    public String resumeWithInputs(long tick, Progress progress) {
        Stopped stopped = stopped();
        String notice = resume(tick, progress);
        queued.clear();
        future = new ResumeVerifier(stopped.recording().take(), stopped.replayer(), true);
        return notice;
    }

    /** Replaces the recording's bookmarks. */
    public void setBookmarks(List<Recording.Bookmark> bookmarks) {
        if (stance instanceof Stopped stopped) {
            Recording marked = stopped.recording().withBookmarks(bookmarks);
            stance = new Stopped(marked, new Replayer(scenes, marked, null));
        } else {
            Optional.ofNullable(playing().recorder()).ifPresent(recorder -> recorder.setBookmarks(bookmarks));
        }
    }

    private void turnToScrubbing(Recording recording, @Nullable Run latest) {
        stance = new Stopped(recording, new Replayer(scenes, recording, latest));
        queued.clear();
        future = null;
    }

    private Playing playing() {
        if (stance instanceof Playing playing) {
            return playing;
        }
        throw new IllegalStateException("physics is off while scrubbing");
    }

    private Stopped stopped() {
        if (stance instanceof Stopped stopped) {
            return stopped;
        }
        throw new IllegalStateException("not scrubbing");
    }
}
