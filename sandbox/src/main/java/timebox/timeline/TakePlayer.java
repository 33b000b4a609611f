package timebox.timeline;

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
import timebox.timeline.TimePlayer.Playing;
import timebox.timeline.TimePlayer.RecordingFrames;
import timebox.timeline.TimePlayer.Scrubbing;
import timebox.timeline.TimePlayer.State;

/**
 * Starts, loads or replays one take of a scene, and runs a {@link TimePlayer} on it. A load or a reset is a new player,
 * so the old one is untouched until the caller swaps them. Only one thread at a time may use any player.
 */
public final class TakePlayer implements Playable {
    /** The bytes that a scene's takes may hold before frames go. {@code -Dtimebox.budget} sets it, in MiB. */
    public static final long BUDGET = Math.max(1, Integer.getInteger("timebox.budget", 256)) * (1L << 20);

    public enum Mode {
        /** Playing, and keeping only the take. */
        NONE,
        RECORDING,
        /** Scrubbing a recording, with physics off. */
        REPRODUCE
    }

    private final Supplier<ScenePlugin> scenes;
    private TimePlayer player;
    private @Nullable SceneFailure failure;

    private TakePlayer(Supplier<ScenePlugin> scenes, State first) {
        this.scenes = scenes;
        player = new TimePlayer(first);
    }

    /** Starts or loads a scene, and releases any drag or key that a save holds. See {@link Run#start} for failures. */
    public static TakePlayer start(Supplier<ScenePlugin> scenes, Origin origin) {
        return playing(scenes, origin, Run.start(scenes, origin));
    }

    /** Like {@link #start}, but the first frame's journal has a picture for each event. */
    public static TakePlayer startWithPictures(Supplier<ScenePlugin> scenes, Origin origin) {
        return playing(scenes, origin, Run.startWithPictures(scenes, origin));
    }

    /** Opens a recording for scrubbing. The scene is not asked for until something exact is. */
    public static TakePlayer open(Supplier<ScenePlugin> scenes, Recording recording) {
        return new TakePlayer(scenes, new Scrubbing(recording, new Replayer(scenes, recording, null)));
    }

    /**
     * Plays inputs from an origin up to a tick, recording all the way. What a save holds down stays down until the
     * inputs release it. If the scene fails on the way, the player is returned as it stands then, with its
     * {@link #failure}.
     *
     * @param observer is shown the run at each frame, the first included
     */
    public static TakePlayer replay(
            Supplier<ScenePlugin> scenes,
            Origin origin,
            LongFunction<List<Input>> inputsAt,
            long tick,
            Progress progress,
            Consumer<Run> observer) {
        TakePlayer player = start(scenes, origin);
        player.keepHeldInputs();
        player.record();
        long first = origin.tick();
        try {
            ScriptRunner.of(player, run -> inputsAt.apply(run.tick())).play(tick - first, played -> {
                observer.accept(player.run());
                progress.report(played, tick - first);
                return true;
            });
            observer.accept(player.run());
        } catch (SceneFailure e) {
            return player;
        }
        player.live().queue(player.run().inputsToRelease());
        return player;
    }

    private static TakePlayer playing(Supplier<ScenePlugin> scenes, Origin origin, Run run) {
        return new TakePlayer(scenes, new Playing(LiveRun.started(origin, run)));
    }

    public Mode mode() {
        if (player.state() instanceof Scrubbing) {
            return Mode.REPRODUCE;
        }
        return player.state() instanceof RecordingFrames ? Mode.RECORDING : Mode.NONE;
    }

    /** Returns the live run, which a step may replace. There is none while the mode is {@link Mode#REPRODUCE}. */
    @Override
    public Run run() {
        return live().run();
    }

    /** Returns what makes instances of its scene. */
    public Supplier<ScenePlugin> scenes() {
        return scenes;
    }

    public Take take() {
        return player.state() instanceof Scrubbing scrubbing
                ? scrubbing.recording().take()
                : live().take();
    }

    /** Returns the recording as it is now, unless the mode is {@link Mode#NONE}. */
    public Optional<Recording> recording() {
        if (player.state() instanceof RecordingFrames recording) {
            return Optional.of(recording.recorder().snapshot(take()));
        }
        return player.state() instanceof Scrubbing scrubbing ? Optional.of(scrubbing.recording()) : Optional.empty();
    }

    /** Returns why the scene stopped, if it has. What was recorded until then can still be scrubbed and resumed. */
    public Optional<SceneFailure> failure() {
        return Optional.ofNullable(failure);
    }

    /** Has an input take effect at the start of the next tick. While scrubbing, it is ignored. */
    public void send(Input input) {
        if (mode() != Mode.REPRODUCE) {
            live().send(input);
        }
    }

    /** Keeps down the keys and the drag of the save that this player started from. It would release them otherwise. */
    public void keepHeldInputs() {
        live().clearQueued();
    }

    /** Plays a tick, with these inputs after those that were sent. */
    @Override
    public void step(List<Input> inputs) {
        live().queue(inputs);
        step();
    }

    /** Plays a tick. If the scene throws a {@link SceneFailure}, only a resume from an earlier frame goes on. */
    public void step() {
        try {
            player.step();
        } catch (SceneFailure e) {
            failure = e;
            throw e;
        }
    }

    /** Starts recording at the present frame. */
    public void record() {
        record(BUDGET);
    }

    void record(long budget) {
        player.record(budget);
    }

    /** Records, but holds only the newest frames, until {@link #record} starts a recording of all of them. */
    public void holdLastFrames(long frames) {
        if (mode() == Mode.NONE) {
            record();
        }
        if (player.state() instanceof RecordingFrames recording) {
            recording.recorder().holdOnlyLast(frames);
        }
    }

    /** Stops recording, and starts scrubbing. */
    public Recording stop() {
        player.stop(scenes);
        return scrubbing().recording();
    }

    /** Records the whole run so far by playing its inputs again, and starts scrubbing. */
    public Recording rebuild(Progress progress) {
        player = playAgain(scenes, take(), recording(), progress).player;
        return stop();
    }

    /** Plays a take from its origin to its end, and returns the player, which is recording. Refuses if it differs. */
    public static TakePlayer playAgain(
            Supplier<ScenePlugin> scenes, Take take, Optional<Recording> old, Progress progress) {
        TakePlayer again = replay(scenes, take.origin(), take::inputsAt, take.lastTick(), progress, run -> {
            if (run.checksum().behaviour() != take.checksumAt(run.tick()).behaviour()) {
                throw Replayer.mismatch(run, take, old.orElse(null));
            }
        });
        if (again.failure != null) {
            throw again.failure;
        }
        again.setBookmarks(old.map(frames -> frames.about().bookmarks()).orElse(List.of()));
        return again;
    }

    /** Returns the exact run at a recorded tick, for looking at. It is valid until the next call to this player. */
    public Run peek(long tick, Progress progress) {
        return scrubbing().replayer().runAt(tick, progress);
    }

    /**
     * Goes on recording from a recorded tick. It drops the later inputs, and releases any drag or key.
     *
     * @return a notice for the user, or ""
     * @throws BadInputException if the replay differs from the recording, which is then as it was
     */
    public String resume(long tick, Progress progress) {
        Replayer replayer = scrubbing().replayer();
        player.resume(tick, BUDGET, progress);
        failure = null;
        return replayer.notice();
    }

    /** Like {@link #resume}, but the later inputs are played again. */
    public String resumeWithInputs(long tick, Progress progress) {
        Replayer replayer = scrubbing().replayer();
        String notice = resume(tick, progress);
        live().replayLaterInputs(replayer);
        return notice;
    }

    /** Replaces the recording's bookmarks. */
    public void setBookmarks(List<Recording.Bookmark> bookmarks) {
        if (player.state() instanceof Scrubbing scrubbing) {
            player = open(scenes, scrubbing.recording().withBookmarks(bookmarks)).player;
        } else if (player.state() instanceof RecordingFrames recording) {
            recording.recorder().setBookmarks(bookmarks);
        }
    }

    private LiveRun live() {
        if (player.state() instanceof Playing playing) {
            return playing.live();
        }
        if (player.state() instanceof RecordingFrames recording) {
            return recording.live();
        }
        throw new IllegalStateException("physics is off while scrubbing");
    }

    private Scrubbing scrubbing() {
        if (player.state() instanceof Scrubbing scrubbing) {
            return scrubbing;
        }
        throw new IllegalStateException("not scrubbing");
    }
}
