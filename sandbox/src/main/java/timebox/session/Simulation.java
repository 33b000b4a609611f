package timebox.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import timebox.catalog.SceneEntry;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.engine.SceneInfo;
import timebox.io.BadInputException;
import timebox.paint.Cue;
import timebox.physics.state.Point;
import timebox.save.SaveDocument;
import timebox.session.SimulationState.Demo;
import timebox.session.SimulationState.Empty;
import timebox.session.SimulationState.Failed;
import timebox.session.SimulationState.InsideLoad;
import timebox.session.SimulationState.Live;
import timebox.session.SimulationState.Playback;
import timebox.session.SimulationState.Scrubbing;
import timebox.session.async.Clock;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeLine;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeRoles;
import timebox.timeline.history.TakeTree;

/**
 * The session's state machine: the open scene, its takes, and the player of the current one. Only the scene thread may
 * use it.
 */
final class Simulation {
    /** How many ticks the tree may be behind a running take. Each update makes the timeline lay out its lanes again. */
    private static final int TICKS_PER_TREE_UPDATE = 10;

    private static final int TICKS_PER_BUDGET_CHECK = 120;

    /** How many frames are held for the rewind key while Record is off: half a minute. */
    private static final int FRAMES_HELD = 30 * 60;

    /**
     * A value that changes whenever the run is played, stopped or replaced, or other takes are shown. A lesson compares
     * two of them to notice that the user has taken over.
     */
    record Condition(Class<?> state, @Nullable TakePlayer player, long tick, TakeRoles roles) {
        boolean isSameRun(Condition other) {
            return player != null && player.equals(other.player);
        }
    }

    private final Consumer<Message> messages;
    private final Pace pace;
    private final RecentFrames recent;
    private final SceneTakes takes = new SceneTakes();
    private SimulationState state = new Empty();
    private RunInfo info = RunInfo.NONE;
    private Cues.Last lastCue = Cues.Last.NONE;
    private Autopilot autopilot = Autopilot.NONE;
    private boolean withContacts;
    private int replaysUnderWay;

    /** Returns the tick under the user's cursor, which matters only while scrubbing. */
    private LongSupplier cursor = () -> Long.MAX_VALUE;

    Simulation(Clock clock, Consumer<Message> messages) {
        this.messages = messages;
        pace = new Pace(clock);
        recent = new RecentFrames(messages);
    }

    // Reading.

    RunInfo info() {
        return info;
    }

    OpenScene scene() {
        return info.scene();
    }

    Pace pace() {
        return pace;
    }

    RecentFrames recent() {
        return recent;
    }

    /** Returns the player of the current take, or refuses if there is none. */
    TakePlayer player() {
        TakePlayer player = state.player();
        if (player == null) {
            throw new BadInputException(OpenScene.NONE.absence());
        }
        return player;
    }

    /** Returns the take tree, up to this very tick. */
    TakeTree takes() {
        takes.catchUpWith(state.player(), true);
        return takes.tree();
    }

    /** Returns the live moment or, when scrubbing, a tick and its take, which before a load is an earlier one. */
    Moment momentAt(long tick) {
        TakeNode current = takes().current().orElseThrow();
        return TakeLine.of(takes.tree(), current.id())
                .filter(line -> isScrubbing())
                .map(line -> new Moment(line.partAt(tick).take(), line.clamp(tick)))
                .orElse(new Moment(current.id(), current.take().lastTick()));
    }

    /** Returns the moment that the user is looking at, if a take is shown. */
    Optional<Moment> moment() {
        return takes.tree().current().map(current -> momentAt(cursor.getAsLong()));
    }

    /** Returns the player of the take that {@link #momentAt} gives. */
    TakePlayer playerAt(long tick) {
        TakeId take = isScrubbing() ? momentAt(tick).take() : null;
        return take == null || take.equals(takes.tree().roles().current()) ? player() : takes.playerOfEarlier(take);
    }

    Optional<Demo> demo() {
        return Optional.ofNullable(state instanceof Live live ? live.demo() : null);
    }

    Optional<Walk> walk() {
        return state instanceof InsideLoad inside ? Optional.of(inside.walk()) : Optional.empty();
    }

    Autopilot autopilot() {
        return autopilot;
    }

    Condition condition() {
        return new Condition(
                state.getClass(),
                state.player(),
                recent.frame().tick(),
                takes.tree().roles());
    }

    boolean isLive() {
        return state instanceof Live || state instanceof InsideLoad;
    }

    boolean isRunning() {
        return state instanceof Live live && live.playback() != Playback.PAUSED;
    }

    boolean isScrubbing() {
        return state instanceof Scrubbing;
    }

    boolean isReplaying() {
        return replaysUnderWay > 0;
    }

    /** Returns the live run, or when scrubbing the exact run at a tick. Only read it, and only within this job. */
    Run runAt(long tick, Progress progress) {
        scene().requireEntry();
        return isScrubbing() ? replaying(() -> playerAt(tick).peek(tick, progress)) : player().run();
    }

    Snapshot snapshot() {
        List<Point> contacts = withContacts && isLive() ? player().run().contactPoints() : List.of();
        return new Snapshot(
                state.describe(pace), info, takes.tree(), recent.view(contacts), lastCue, autopilot.progress());
    }

    void tell(Message message) {
        messages.accept(message);
    }

    void cue(Cue cue) {
        lastCue = lastCue.then(cue);
    }

    /** Runs work whose saves and loads the user does not see, so that they get no cue. */
    void withoutCues(Runnable work) {
        Cues.Last before = lastCue;
        try {
            work.run();
        } finally {
            lastCue = before;
        }
    }

    // Changing the take.

    /** Saves the live run, or when scrubbing a recorded tick, and marks that place in the tree. */
    SaveDocument save(String name, long tick, Progress progress) {
        SaveDocument save = SaveDocument.of(name, runAt(tick, progress).save());
        TakeId take = momentAt(tick).take();
        changeTakes(tree -> tree.reveal(take).withSave(take, save));
        cue(Cue.SAVED);
        return save;
    }

    /** Starts to record the live run. */
    void record() {
        if (!takes.isCurrentRecorded()) {
            player().record();
            changeCurrent(take -> take.withoutFrames().withRecorded(true));
            updateTree();
        }
    }

    /**
     * Goes live with the player of the tree's current take. It runs if the last one was running, and a demo carries on.
     *
     * @param lastLoad see {@link RunInfo#lastLoad}
     */
    void goLive(SceneEntry entry, TakePlayer player, TakeTree tree, @Nullable SaveDocument lastLoad) {
        Run run = player.run();
        boolean sameCode = entry.equals(scene().entry());
        OpenScene scene = sameCode ? scene() : OpenScene.of(entry, run.scene());
        messages.accept(
                sameCode || entry.notices().isEmpty()
                        ? Message.CLEAR
                        : Message.notice(String.join(" ", entry.notices())));
        if (player.failure().isPresent()) {
            state = new Failed(player);
        } else {
            if (tree.current().orElseThrow().recorded()) {
                player.record();
            } else {
                player.holdLastFrames(FRAMES_HELD);
            }
            recent.jumpTo(run.frame());
            state = state instanceof Live live
                    ? new Live(player, live.playback(), live.demo())
                    : new Live(player, Playback.PAUSED, null);
        }
        adopt(new RunInfo(scene, run.options(), player.take().origin().seed(), lastLoad), tree);
        pace.restart();
    }

    /** Scrubs the tree's current take, which must have frames. */
    void scrub(OpenScene scene, TakeTree tree) {
        TakeNode current = tree.current().orElseThrow();
        Origin origin = current.take().origin();
        boolean sameTake = current.id().equals(takes.tree().roles().current());
        SceneInfo described = scene.info();
        Map<String, String> options = described == null ? origin.options() : described.withDefaults(origin.options());
        state = new Scrubbing(SceneTakes.open(tree, current));
        adopt(new RunInfo(scene, options, origin.seed(), sameTake ? info.lastLoad() : null), tree);
    }

    /** Stops recording and scrubs, if the current take is being recorded. Returns whether it was. */
    boolean stopRecording() {
        return takes.isCurrentRecorded() && stopHoldingFrames();
    }

    /** Stops the run and scrubs the frames that it holds, recorded or not. Returns false if there is no such run. */
    boolean stopHoldingFrames() {
        TakePlayer player = state.player();
        if (player == null || player.mode() != TakePlayer.Mode.RECORDING) {
            return false;
        }
        Recording recording = player.stop();
        state = new Scrubbing(player);
        changeCurrent(take -> take.withFrames(recording));
        return true;
    }

    /** Leaves the run for good, which drops its waiting requests, and returns the tree. */
    TakeTree leaveRun() {
        TakeTree left = takes();
        recent.sceneLeft(isLive() ? player().run().leave() : List.of());
        return left;
    }

    /** Leaves the run and all its scene's takes, and returns an empty tree for the next scene. */
    TakeTree leave() {
        return leaveRun().replacedBy(TakeTree.EMPTY);
    }

    /** Changes the tree in a way that keeps its current take. */
    void changeTakes(UnaryOperator<TakeTree> change) {
        takes.catchUpWith(state.player(), true);
        takes.change(change);
    }

    void changeCurrent(UnaryOperator<TakeNode> change) {
        changeTakes(tree -> tree.update(tree.current().orElseThrow().id(), change));
    }

    /** Takes over from a simulation whose scene was stuck: its scene, for a reset, and its takes. */
    void recover(Snapshot last) {
        if (last.recording().isPresent()) {
            scrub(last.scene(), last.takes());
        } else if (!(last.state() instanceof SessionState.Empty)) {
            state = new Failed(null);
            adopt(new RunInfo(last.scene(), last.run().options(), last.run().seed(), null), last.takes());
        }
    }

    // Playing.

    /** Pauses or plays the live run. Playing ends a walk through a load, and a demo that has no steps left. */
    void setPlayback(Playback playback) {
        boolean demoHasEnded = demo().filter(demo -> demo.runner().hasEnded()).isPresent();
        if (playback != Playback.PAUSED && (state instanceof InsideLoad || demoHasEnded)) {
            endNarration();
        }
        if (state instanceof Live live) {
            state = new Live(live.player(), playback, live.demo());
        }
        pace.restart();
        updateTree();
    }

    void setPaused(boolean paused) {
        setPlayback(paused ? Playback.PAUSED : Playback.RUNNING);
    }

    /** Pauses, and plays one tick. */
    void step() {
        if (state instanceof InsideLoad) {
            endNarration();
        }
        setPaused(true);
        tick();
    }

    /** Plays one tick of the live run, unless a demo pauses at a caption first. */
    void tick() {
        if (state instanceof Live live && !autopilot.tick()) {
            tick(
                    live.demo() != null
                            ? live.demo().runner()::step
                            : () -> {
                                live.player().step();
                                return true;
                            });
        }
    }

    /** Has the given code play a tick of the live run. It returns false if it has played none, which pauses the run. */
    void tick(BooleanSupplier step) {
        if (!(state instanceof Live live)) {
            return;
        }
        try {
            if (!step.getAsBoolean()) {
                setPaused(true);
                return;
            }
            recent.advanceTo(player().run().frame());
        } catch (SceneFailure e) {
            failed();
            throw e;
        }
        pace.ticked();
        if (live.playback() == Playback.UNTIL_EVENT
                && recent.frame().journal().stream()
                        .anyMatch(entry -> !entry.event().isBookkeeping())) {
            setPaused(true);
        } else if (!isRunning() || recent.frame().tick() % TICKS_PER_TREE_UPDATE == 0) {
            updateTree();
        }
        if (recent.frame().tick() % TICKS_PER_BUDGET_CHECK == 0) {
            takes.fitBudget();
        }
    }

    /** Pauses after an error. It calls nothing, so that it cannot fail too. */
    void halt() {
        if (state instanceof Live live) {
            state = new Live(live.player(), Playback.PAUSED, live.demo());
        }
    }

    void setCursor(LongSupplier tick) {
        cursor = tick;
    }

    void setWithContacts(boolean on) {
        withContacts = on;
    }

    /** Runs work that plays the scene out of sight, such as an audit. What the scene prints is kept off the console. */
    <T> T replaying(Supplier<T> work) {
        try {
            return muted(work);
        } finally {
            pace.restart(); // Otherwise the wait would count as the scene being too heavy.
        }
    }

    /** Like {@link #replaying}, for work with no result. */
    void replay(Runnable work) {
        replaying(() -> {
            work.run();
            return true;
        });
    }

    /** Like {@link #replaying}, for short work: the ticks that fall due meanwhile are still played afterwards. */
    <T> T muted(Supplier<T> work) {
        replaysUnderWay++;
        try {
            return work.get();
        } finally {
            replaysUnderWay--;
        }
    }

    // Demos, lessons and walks.

    void setAutopilot(Autopilot next) {
        if (!next.equals(autopilot)) {
            autopilot.handOver();
            autopilot = next;
        }
    }

    /** Lets a demo play the live run, or with null stops that and leaves the run's keys as they are. */
    void setDemo(@Nullable Demo demo) {
        if (state instanceof Live live) {
            state = new Live(live.player(), live.playback(), demo);
        }
    }

    /** Pauses a run that has just been loaded, for the user to step through that load. */
    void beginWalk(Walk walk) {
        state = new InsideLoad(player(), walk);
    }

    /** Ends the walk or the demo, and hands the run to the user with no key left down. */
    void endNarration() {
        if (state instanceof InsideLoad inside) {
            state = new Live(inside.player(), Playback.PAUSED, null);
        }
        demo().ifPresent(demo -> demo.runner().inputsOnLeaving().forEach(player()::send));
        setDemo(null);
    }

    private void failed() {
        setDemo(null);
        if (!stopRecording() && player().failure().isPresent()) {
            state = new Failed(player());
            updateTree();
        }
    }

    private void adopt(RunInfo next, TakeTree tree) {
        info = next;
        takes.replace(tree);
        updateTree();
        takes.fitBudget();
    }

    private void updateTree() {
        takes.catchUpWith(state.player(), takes.isCurrentRecorded() || !isRunning());
    }
}
