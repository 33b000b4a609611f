package timebox.ui.session;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.Demo;
import timebox.api.Pitfall;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.engine.SceneInfo;
import timebox.engine.frame.Entry;
import timebox.engine.frame.Event;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.source.Source;
import timebox.text.Refusal;
import timebox.timeline.Lineage;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TimePlayer;

/** What the window has open, and all that can be done to it. Only the driver's thread may call it. */
public final class Session {
    private static final int TICKS_PER_REFRESH = 10; // How stale the timeline may be while recording.
    private static final int GHOST_RUNS_ON = 600; // ticks
    private static final int SAVES_REMEMBERED = 8;

    private final Consumer<Message> messages;
    private final Pace pace = new Pace();
    private final Recent recent;

    /** How each of the last few saves came about, by its text. */
    private final Map<String, Lineage> lineages = new LinkedHashMap<>();

    private OpenScene scene = OpenScene.NONE;
    private @Nullable TimePlayer player;
    private Object take = new Object();
    private Lineage beforeOrigin = Lineage.NONE;
    private Map<String, String> options = Map.of();
    private Kept kept = Kept.NOTHING;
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
    }

    // Opening. Each of these leaves the present run as it is if it fails.

    /** Starts a scene afresh, running. */
    public void open(SceneEntry entry, Map<String, String> values, long seed) {
        swapInFresh(entry, values, seed);
        demo = null;
        setPaused(false);
    }

    public void playDemo(Demo script, Map<String, String> changes) {
        Map<String, String> values = new HashMap<>(script.options());
        // A pitfall's demo is the same script for both sides of the switch; any other starts from the defaults.
        Optional.ofNullable(options.get(Pitfall.OPTION)).ifPresent(side -> values.putIfAbsent(Pitfall.OPTION, side));
        values.putAll(changes);
        open(scene.requireEntry(), values, 1);
        player().record();
        refreshRecording();
        demo = new Demos(this, script);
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
        Recording recording = recorded.recording();
        OpenScene opened;
        try {
            SceneEntry entry = recorded.requireEntry();
            opened =
                    OpenScene.of(entry, SceneInfo.of(SceneFailure.guard("The scene could not be made", entry::create)));
        } catch (Refusal | SceneFailure absent) {
            opened = new OpenScene(
                    recording.take().origin().scene(),
                    recording.about().title(),
                    null,
                    null,
                    String.valueOf(absent.getMessage()));
        }
        leave();
        messages.accept(Message.CLEAR);
        scene = opened;
        scrub(TimePlayer.open(opened.maker(), recording), new Kept(recording, false, null, false));
        if (opened.entry() == null) {
            messages.accept(Message.notice(opened.absence()));
        }
    }

    /** Shows one recording of the open scene against another as its ghost, as a finding or a lab does. */
    public void compare(Recording shown, Recording ghost) {
        messages.accept(Message.CLEAR);
        scrub(TimePlayer.open(scene.maker(), shown), new Kept(shown, false, ghost, false));
    }

    /** Makes the ghost the recording, and the recording the ghost. */
    public void swapWithGhost() {
        refreshRecording();
        Recording ghost = Objects.requireNonNull(kept.ghost());
        scrub(
                TimePlayer.open(scene.maker(), ghost),
                new Kept(ghost, kept.ghostUnsaved(), kept.recording(), kept.unsaved()));
    }

    public void dropGhost() {
        kept = new Kept(kept.recording(), kept.unsaved(), null, false);
    }

    /** Gives the same inputs, saves and loads to new code or other options, and keeps the old run as the ghost. */
    public void replayWith(SceneEntry entry, Map<String, String> changes, Progress progress) {
        if (demo != null && entry.equals(scene.entry())) {
            playDemo(demo.demo(), changes);
            return;
        }
        TimePlayer old = player();
        Lineage lineage = beforeOrigin.then(old.take(), old.take().lastTick());
        TimePlayer replayed = lineage.replay(entry::create, changes, 0, progress);
        refreshRecording();
        Recording ghost = kept.recording() != null && kept.unsaved() ? kept.recording() : ghostOf(lineage, progress);
        boolean wasScrubbing = old.mode() == TimePlayer.Mode.REPRODUCE;
        scene = OpenScene.of(entry, replayed.run().scene());
        demo = null;
        kept = new Kept(null, kept.unsaved(), ghost, false);
        swapIn(replayed);
        if (wasScrubbing || replayed.failure().isPresent()) {
            stopRecording(kept.unsaved());
        }
        replayed.failure().ifPresent(failure -> messages.accept(Message.error(failure)));
    }

    /** Replays with a scene's new code, or starts it afresh if the old run no longer fits. Returns what to say of that. */
    public Optional<Message> reload(SceneEntry entry, Progress progress) {
        try {
            replayWith(entry, Map.of(), progress);
        } catch (Refusal misfit) {
            open(entry, Map.of(), 1);
            return Optional.of(Message.notice(
                    "The new code was started afresh, since the run does not fit it: " + misfit.getMessage()));
        }
        return player().failure().isPresent()
                ? Optional.empty()
                : Optional.of(Message.info("The new code has replayed your inputs. The outline is the old run."));
    }

    /** Takes over what can be kept of a session that was given up on: its scene, to reset, and its recording. */
    public void salvage(Snapshot last) {
        scene = last.scene();
        options = last.options();
        Recording recording = last.kept().recording();
        if (recording != null) {
            scrub(TimePlayer.open(scene.maker(), recording), last.kept());
        }
    }

    // Playing.

    public void setPaused(boolean value) {
        paused = value;
        pauseAtEvent = false;
        if (!paused) {
            walk = null;
            demo = demo != null && demo.hasEnded() ? null : demo;
        }
        pace.restart();
        refreshRecording();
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
            demo = null;
            stepOnce();
        }
    }

    /** Closes the walk or the demo's caption, and leaves the run as it is. */
    public void endNarration() {
        walk = null;
        demo = null;
    }

    // The time player.

    public void record() {
        if (isLive()) {
            player().record();
            kept = kept.with(null, true);
            setPaused(false);
        }
    }

    public void stop() {
        if (player().mode() == TimePlayer.Mode.RECORDING) {
            stopRecording(true);
        }
    }

    /** Gets the whole run so far as a recording, and scrubs that. */
    public void rebuild(Progress progress) {
        replaying(() -> player().rebuild(progress));
        scrub(player(), kept.with(player().recording().orElseThrow(), kept.unsaved()));
    }

    public void resume(long tick, Progress progress) {
        scene.requireEntry();
        Recording before = player().recording().orElseThrow();
        String notice = replaying(() -> player().resume(tick, progress));
        if (tick < before.lastTick()) {
            kept = new Kept(null, true, before, false);
            recent.clearLog();
        }
        kept = kept.with(null, true);
        swapIn(player());
        setPaused(false);
        messages.accept(
                notice.isEmpty()
                        ? Message.info("Resumed at frame " + tick
                                + ". A rewind is not a load: only Save and Load test the scene's save code.")
                        : Message.notice(notice));
    }

    public void setBookmarks(List<Recording.Bookmark> bookmarks) {
        player().setBookmarks(bookmarks);
        kept = kept.with(player().recording().orElse(null), true);
    }

    /** Notes that a recording is now safe in a file. */
    public void written(Recording recording) {
        kept = kept.afterWriting(recording);
    }

    /** Returns the exact run at a recorded tick, or the live run. It is for looking at, within one command. */
    public Run runAt(long tick, Progress progress) {
        scene.requireEntry();
        return player().mode() == TimePlayer.Mode.REPRODUCE
                ? replaying(() -> player().peek(tick, progress))
                : player().run();
    }

    /** Saves at a recorded tick, or the live run, and remembers how that moment came about. */
    public SaveDocument save(String name, long tick, Progress progress) {
        Save save = runAt(tick, progress).save();
        SaveDocument document = SaveDocument.of(name, save);
        lineages.put(document.text(), beforeOrigin.then(player().take(), save.tick()));
        if (lineages.size() > SAVES_REMEMBERED) {
            lineages.remove(lineages.keySet().iterator().next());
        }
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
        }
    }

    /** Returns the recording up to this very tick. */
    public Optional<Recording> recording() {
        refreshRecording();
        return Optional.ofNullable(kept.recording());
    }

    public OpenScene scene() {
        return scene;
    }

    public TimePlayer player() {
        if (player == null) {
            throw new Refusal(OpenScene.NONE.absence());
        }
        return player;
    }

    // For the worker and for demos.

    boolean isReplaying() {
        return replaying;
    }

    boolean isRunning() {
        return !paused && isLive();
    }

    Pace pace() {
        return pace;
    }

    void tick() {
        if (demo != null && !demo.beforeTick()) {
            setPaused(true);
            return;
        }
        try {
            player().step();
            recent.advanceTo(player().run().frame());
        } catch (SceneFailure e) {
            demo = null;
            if (player().mode() == TimePlayer.Mode.RECORDING) {
                stopRecording(kept.unsaved());
            }
            throw e;
        }
        pace.ticked();
        if (pauseAtEvent
                && recent.frame().journal().stream()
                        .anyMatch(entry -> !entry.event().isBookkeeping())) {
            setPaused(true);
        } else if (paused || recent.frame().tick() % TICKS_PER_REFRESH == 0) {
            refreshRecording();
        }
    }

    void swapInFresh(SceneEntry entry, Map<String, String> values, long seed) {
        TimePlayer fresh = TimePlayer.start(entry::create, Origin.fresh(entry.id(), values, seed));
        fresh.run().frame();
        leave();
        adopt(entry, fresh);
        swapIn(fresh);
        recent.note(fresh.run().journal());
    }

    void swapInLoad(SceneEntry entry, SaveDocument document, Ordering ordering, boolean walking) {
        Origin origin = Origin.load(document.save(), ordering);
        TimePlayer loaded = document.loading(() ->
                walking ? TimePlayer.startWatched(entry::create, origin) : TimePlayer.start(entry::create, origin));
        if (entry.id().equals(scene.id())) {
            refreshRecording();
            if (kept.recording() != null) {
                loaded.record();
            }
            kept = kept.afterLoad();
            dropped = List.of();
        } else {
            leave();
        }
        adopt(entry, loaded);
        swapIn(loaded);
        recent.note(loaded.run().journal());
        beforeOrigin = lineages.getOrDefault(document.text(), Lineage.NONE);
        lastLoad = document;
        walk = walking ? Walk.of(document, loaded.run().journal()) : null;
    }

    Snapshot snapshot() {
        TimePlayer open = player;
        if (open == null) {
            return Snapshot.stopped(scene, options);
        }
        return new Snapshot(
                scene,
                take,
                options,
                open.take().origin().seed(),
                open.mode(),
                paused,
                open.failure().isPresent(),
                recent.frame(),
                recent.pictures(),
                withContacts && isLive() ? open.run().contactPoints() : List.of(),
                isRunning() ? pace.slowedTo() : 0,
                kept,
                recent.log(),
                dropped,
                demo == null ? null : demo.narration(),
                walk,
                lastLoad);
    }

    private boolean isLive() {
        return player != null
                && player.mode() != TimePlayer.Mode.REPRODUCE
                && player.failure().isEmpty();
    }

    private void adopt(SceneEntry entry, TimePlayer started) {
        if (!entry.equals(scene.entry())) {
            scene = OpenScene.of(entry, started.run().scene());
        }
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
        kept = Kept.NOTHING;
        beforeOrigin = Lineage.NONE;
        lastLoad = null;
    }

    private void swapIn(TimePlayer live) {
        messages.accept(Message.CLEAR);
        player = live;
        take = new Object();
        walk = null;
        options = live.run().options();
        if (live.failure().isEmpty()) {
            recent.jumpTo(live.run().frame());
        }
        refreshRecording();
        pace.restart();
    }

    private void stopRecording(boolean unsaved) {
        scrub(player(), kept.with(player().stop(), unsaved));
    }

    private void scrub(TimePlayer stopped, Kept recordings) {
        if (!stopped.equals(player)) {
            options = stopped.take().origin().options();
            beforeOrigin = Lineage.NONE;
            lastLoad = null;
        }
        player = stopped;
        take = new Object();
        kept = recordings;
        walk = null;
        demo = null;
        paused = true;
    }

    private void refreshRecording() {
        if (player != null && player.mode() == TimePlayer.Mode.RECORDING) {
            kept = kept.with(player.recording().orElseThrow(), kept.unsaved());
        }
    }

    /** The old code plays on a little, so that the ghost does not vanish as soon as the new run goes on. */
    private @Nullable Recording ghostOf(Lineage lineage, Progress progress) {
        try {
            return replaying(() -> lineage.replay(scene.maker(), Map.of(), GHOST_RUNS_ON, progress)
                    .stop());
        } catch (Refusal | SceneFailure oldCodeIsBroken) {
            return null;
        }
    }
}
