package timebox.ui.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.Pitfall;
import timebox.api.internal.DemoScript;
import timebox.catalog.SceneEntry;
import timebox.catalog.Source;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.io.BadInputException;
import timebox.save.SaveDocument;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TimePlayer;

/** The scene that the window has open, and its run. Only the driver's thread may call it. */
public final class Session {
    private static final int TICKS_PER_REFRESH = 10; // How stale the timeline may be while recording.

    private final Consumer<Message> messages;
    private final Pace pace = new Pace();
    private final Recent recent;
    private final Recordings recordings;
    private final Replays replays;
    private OpenScene scene = OpenScene.NONE;
    private @Nullable TimePlayer player;
    private Object take = new Object();
    private Map<String, String> options = Map.of();
    private long seed = 1;
    private List<Event.RequestDropped> dropped = List.of();
    private @Nullable Demos demo;
    private @Nullable Walk walk;
    private @Nullable SaveDocument lastLoad;
    private boolean paused = true;
    private boolean pauseAtEvent;
    private boolean withContacts;
    private boolean replaying;

    Session(Consumer<Message> messages) {
        this.messages = messages;
        recent = new Recent(messages);
        recordings = new Recordings(this, messages);
        replays = new Replays(this, messages);
    }

    public Recordings recordings() {
        return recordings;
    }

    public Replays replays() {
        return replays;
    }

    public OpenScene scene() {
        return scene;
    }

    public TimePlayer player() {
        return playerIfAny().orElseThrow(() -> new BadInputException(OpenScene.NONE.absence()));
    }

    // Opening. Each of these leaves the present run as it is if it fails.

    /** Starts a scene afresh, running. */
    public void open(SceneEntry entry, Map<String, String> values, long newSeed) {
        swapInFresh(entry, values, newSeed);
        demo = null;
        setPaused(false);
    }

    public void playDemo(DemoScript script, Map<String, String> changes) {
        Map<String, String> values = new HashMap<>(script.options());
        // A pitfall's demo is the same script for both sides of the switch; any other starts from the defaults.
        Optional.ofNullable(options.get(Pitfall.OPTION)).ifPresent(side -> values.putIfAbsent(Pitfall.OPTION, side));
        values.putAll(changes);
        open(scene.requireEntry(), values, 1);
        player().record();
        recordings.upToDate();
        demo = new Demos(this, script, messages);
    }

    /** Loads a save, and if asked pauses to walk through that. */
    public void load(Source.Saved saved, Ordering ordering, boolean walking) {
        swapInLoad(saved.entry(), saved.document(), ordering, walking);
        demo = null;
        setPaused(paused || walking);
        if (!walking && recent.frame().journal().stream().noneMatch(entry -> entry.event() instanceof Event.Notice)) {
            messages.accept(Message.info("Loaded, at frame " + recent.frame().tick() + "."));
        }
    }

    public void open(Source.Recorded recorded) {
        OpenScene opened = OpenScene.of(recorded);
        leave();
        scene = opened;
        compare(recorded.recording(), null);
        if (opened.entry() == null) {
            messages.accept(Message.notice(opened.absence()));
        }
    }

    /** Scrubs a recording of the open scene, against another as its ghost, as a finding or a lab does. */
    public void compare(Recording shown, @Nullable Recording ghost) {
        messages.accept(Message.CLEAR);
        Kept before = player == null ? recordings.kept() : recordings.upToDate().setAside(player.scenes());
        recordings.keep(before.with(shown, false).withGhost(ghost, false, scene.maker()));
        scrub(TimePlayer.open(scene.maker(), shown));
        if (ghost != null) {
            replays.savedIn(ghost.take(), shown.take().origin());
        }
    }

    // Playing.

    public void setPaused(boolean value) {
        paused = value;
        pauseAtEvent = false;
        if (!paused) {
            walk = null;
            if (demo != null && demo.hasEnded()) {
                endNarration();
            }
        }
        pace.restart();
        recordings.upToDate();
    }

    public void setSpeed(double speed) {
        pace.setSpeed(speed);
    }

    public void setWithContacts(boolean on) {
        withContacts = on;
    }

    public void stepOnce() {
        setPaused(true);
        walk = null;
        if (isLive()) {
            tick();
        }
    }

    public void playToNextEvent() {
        setPaused(false);
        pauseAtEvent = true;
    }

    /** Sends an input for the next tick. */
    public void send(Input input) {
        if (isLive()) {
            player().send(input);
        }
    }

    /** Sends an input, and if the scene is paused plays the tick in which it takes effect. */
    public void sendNow(Input input) {
        send(input);
        if (paused) {
            endNarration();
            stepOnce();
        }
    }

    /** Closes the walk or the demo's caption, and leaves the run as it is. */
    public void endNarration() {
        walk = null;
        if (demo != null) {
            demo.end();
        }
        demo = null;
    }

    // Looking.

    /** Returns the exact run at a recorded tick, or the live run. It is for looking at, within one command. */
    public Run runAt(long tick, Progress progress) {
        scene.requireEntry();
        return player().mode() == TimePlayer.Mode.REPRODUCE
                ? replaying(() -> player().peek(tick, progress))
                : player().run();
    }

    /** Saves at a recorded tick, or the live run. */
    public SaveDocument save(String name, long tick, Progress progress) {
        SaveDocument document = SaveDocument.of(name, runAt(tick, progress).save());
        replays.saved(document);
        return document;
    }

    /** Runs work that plays the scene out of sight, such as an audit, with what the scene prints kept off the console. */
    public <T> T replaying(Supplier<T> work) {
        boolean before = replaying;
        replaying = true;
        try {
            return work.get();
        } finally {
            replaying = before;
            pace.restart(); // Or the wait would count as the scene being too heavy.
        }
    }

    // For the worker and the session's own parts.

    Optional<TimePlayer> playerIfAny() {
        return Optional.ofNullable(player);
    }

    Optional<DemoScript> demo() {
        return Optional.ofNullable(demo).map(Demos::demo);
    }

    boolean isReplaying() {
        return replaying;
    }

    boolean isLive() {
        return player != null
                && player.mode() != TimePlayer.Mode.REPRODUCE
                && player.failure().isEmpty();
    }

    boolean isRunning() {
        return !paused && isLive();
    }

    Pace pace() {
        return pace;
    }

    void tick() {
        try {
            if (demo == null) {
                player().step();
            } else if (!demo.playTick()) {
                setPaused(true);
                return;
            }
            recent.advanceTo(player().run().frame());
        } catch (SceneFailure e) {
            demo = null;
            recordings.stop(false);
            throw e;
        }
        pace.ticked();
        if (pauseAtEvent
                && recent.frame().journal().stream()
                        .anyMatch(entry -> !entry.event().isBookkeeping())) {
            setPaused(true);
        } else if (paused || recent.frame().tick() % TICKS_PER_REFRESH == 0) {
            recordings.upToDate();
        }
    }

    /** Stops ticking after an error, and does nothing that could fail in turn. */
    void halt() {
        paused = true;
    }

    /** Takes over what can be kept of a session that was given up on: its scene, to reset, and its recording. */
    void salvage(Snapshot last) {
        scene = last.scene();
        options = last.options();
        seed = last.seed();
        recordings.keep(last.kept().withGrowing(false));
        Optional.ofNullable(last.kept().recording())
                .ifPresent(recording -> scrub(TimePlayer.open(scene.maker(), recording)));
    }

    void swapInFresh(SceneEntry entry, Map<String, String> values, long newSeed) {
        TimePlayer fresh = TimePlayer.start(entry::create, Origin.fresh(entry.id(), values, newSeed));
        fresh.run().frame();
        leave();
        swapIn(entry, fresh);
        recent.note(fresh.run().journal());
    }

    void swapInLoad(SceneEntry entry, SaveDocument document, Ordering ordering, boolean walking) {
        Origin origin = Origin.load(document.save(), ordering);
        TimePlayer loaded = document.loading(() -> walking
                ? TimePlayer.startWithPictures(entry::create, origin)
                : TimePlayer.start(entry::create, origin));
        if (entry.id().equals(scene.id()) && player != null) {
            Kept before = recordings.upToDate();
            if (before.recording() != null) {
                loaded.record();
            }
            recordings.keep(before.afterLoad(player.scenes(), player.mode() == TimePlayer.Mode.RECORDING));
            dropped = List.of();
        } else {
            leave();
        }
        swapIn(entry, loaded);
        recent.note(loaded.run().journal());
        replays.loaded(document);
        lastLoad = document;
        walk = walking ? Walk.of(document, loaded.run().journal()) : null;
    }

    void swapIn(SceneEntry entry, TimePlayer live) {
        if (!entry.equals(scene.entry())) {
            scene = OpenScene.of(entry, live.run().scene());
        }
        player = live;
        beginTake();
    }

    /** The stopped player has begun to play again, perhaps from before its end. */
    void resumed(boolean earlier) {
        if (earlier) {
            recent.clearLog();
        }
        beginTake();
        setPaused(false);
    }

    void scrub(TimePlayer stopped) {
        if (!stopped.equals(player)) {
            Map<String, String> set = stopped.take().origin().options();
            options = scene.info() == null ? set : scene.info().withDefaults(set);
            seed = stopped.take().origin().seed();
            replays.forgetThePast();
            lastLoad = null;
        }
        player = stopped;
        take = new Object();
        endNarration();
        paused = true;
    }

    Snapshot snapshot() {
        TimePlayer open = player;
        if (open == null) {
            return Snapshot.stopped(scene, options, seed);
        }
        return new Snapshot(
                scene,
                take,
                options,
                seed,
                open.mode(),
                paused,
                open.failure().isPresent(),
                recent.frame(),
                recent.pictures(),
                withContacts && isLive() ? open.run().contactPoints() : List.of(),
                isRunning() ? pace.slowedTo() : 0,
                recordings.kept().withGrowing(isRunning() && open.mode() == TimePlayer.Mode.RECORDING),
                recent.log(),
                dropped,
                demo == null ? null : demo.narration(),
                walk,
                lastLoad);
    }

    private void beginTake() {
        TimePlayer live = player();
        messages.accept(Message.CLEAR);
        take = new Object();
        walk = null;
        options = live.run().options();
        seed = live.take().origin().seed();
        if (live.failure().isEmpty()) {
            recent.jumpTo(live.run().frame());
        }
        recordings.upToDate();
        pace.restart();
    }

    /** Leaves the present run for good, which drops its waiting requests. */
    private void leave() {
        List<Entry> farewell = isLive() ? player().run().leave() : List.of();
        dropped = farewell.stream()
                .map(Entry::event)
                .filter(Event.RequestDropped.class::isInstance)
                .map(Event.RequestDropped.class::cast)
                .toList();
        recent.clearLog();
        recent.note(farewell);
        recordings.keep(Kept.NOTHING);
        replays.forgetThePast();
        lastLoad = null;
    }
}
