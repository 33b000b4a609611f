package timebox.session;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.engine.Run;
import timebox.frame.Frame;
import timebox.physics.state.Point;
import timebox.save.FileJson;
import timebox.save.Save;
import timebox.save.SaveWriter;
import timebox.session.async.Alarm;
import timebox.session.async.Clock;
import timebox.session.async.LatestRequest;
import timebox.session.async.Pending;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.SavePreview;
import timebox.timeline.history.Fork;

/**
 * Keeps fetching the save of the moment under the playhead. The exact save of a recorded frame needs a replay, so a
 * preview is shown while the playhead moves or the replay takes long.
 */
final class SaveFeed<D> {
    /** The least time between two saves while things move. */
    private static final Duration LEAST_GAP = Duration.ofMillis(250);

    /** A large save is fetched more rarely, so that it takes a small share of the time. */
    private static final int CHARACTERS_PER_MILLISECOND = 1000;

    private enum Kind {
        PREVIEW,
        EXACT,
        BEING_LOADED
    }

    /** Identifies a text to show. */
    private record Moment(Snapshot.ShownTake take, long tick, Kind kind) {
        boolean isSameTakeAs(Moment other) {
            return take.equals(other.take) && (kind == Kind.BEING_LOADED) == (other.kind == Kind.BEING_LOADED);
        }
    }

    /** What the scene thread answered: a save, or why there is none. */
    private record Answer(@Nullable Save save, List<Point> contacts, String problem) {}

    private record Shown<D>(Moment moment, String scene, D document, int characters) {}

    private final Clock clock;
    private final SceneQueue queue;
    private final BackgroundTasks tasks;
    private final Playhead playhead;
    private final SaveDisplay<D> display;
    private final LatestRequest saves = new LatestRequest();
    private final LatestRequest previews = new LatestRequest();
    private final Alarm later;
    private volatile Moment wanted = new Moment(Snapshot.EMPTY.shownTake(), 0, Kind.PREVIEW);
    private @Nullable Shown<D> shown;
    private long notBeforeNanos;

    SaveFeed(Clock clock, SceneQueue queue, BackgroundTasks tasks, Playhead playhead, SaveDisplay<D> display) {
        this.clock = clock;
        this.queue = queue;
        this.tasks = tasks;
        this.playhead = playhead;
        this.display = display;
        later = new Alarm(clock, this::playheadChanged);
        notBeforeNanos = clock.nanoTime();
    }

    void playheadChanged() {
        Snapshot now = playhead.snapshot();
        boolean exact =
                !now.isScrubbing() || (!playhead.isMoving() && now.scene().entry() != null);
        Kind kind = now.walk().isPresent() ? Kind.BEING_LOADED : exact ? Kind.EXACT : Kind.PREVIEW;
        wanted = new Moment(now.shownTake(), playhead.tick(), kind);
        if (saves.isRunning() && kind == Kind.EXACT && clock.nanoTime() - notBeforeNanos > 0) {
            previews.submit(this::preview);
        }
        requestWanted();
    }

    private void requestWanted() {
        if (wanted.kind() == Kind.PREVIEW) {
            previews.submit(this::preview);
        } else {
            saves.submit(this::fetch);
        }
    }

    /** Returns whether the wanted moment should be worked out now. If it is only too soon, sets the alarm. */
    private boolean isDue() {
        Snapshot now = playhead.snapshot();
        if (isShown(wanted) || !display.isNeeded() || !(now.isLive() || now.isScrubbing())) {
            return false;
        }
        long wait = notBeforeNanos - clock.nanoTime();
        if (playhead.isMoving() && shown != null && shown.moment().isSameTakeAs(wanted) && wait > 0) {
            later.setIfIdle(Duration.ofNanos(wait).plusMillis(1));
            return false;
        }
        return true;
    }

    private boolean isShown(Moment moment) {
        return shown != null && shown.moment().equals(moment);
    }

    private Pending<?> fetch() {
        Moment moment = wanted;
        if (moment.kind() == Kind.PREVIEW || !isDue()) {
            return Pending.done();
        }
        Walk walk = playhead.snapshot().walk().orElse(null);
        if (walk != null) {
            return prepare(moment, walk.save()::text, "Save being loaded", true);
        }
        int characters = moment.take().scrubbed() || shown == null ? 0 : shown.characters();
        long gapMillis = Math.max(LEAST_GAP.toMillis(), characters / CHARACTERS_PER_MILLISECOND);
        notBeforeNanos = clock.nanoTime() + Duration.ofMillis(gapMillis).toNanos();
        later.set(LEAST_GAP.plusMillis(1));
        return queue.call("", (simulation, progress) -> saveAt(simulation, moment, progress))
                .thenCompose(answer -> answered(moment, answer))
                .onEnd(this::requestWanted);
    }

    /** A long replay gives way as soon as the playhead moves, or the user asks for something else. */
    private Answer saveAt(Simulation simulation, Moment moment, Progress progress) {
        try {
            Run run = simulation.runAt(moment.tick(), (done, total) -> {
                progress.report(done, total);
                if (!moment.equals(wanted) || queue.hasWaitingJob()) {
                    throw new CancellationException();
                }
            });
            return new Answer(run.save(), moment.take().scrubbed() ? run.contactPoints() : List.of(), "");
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
            return new Answer(null, List.of(), Message.error(e).text());
        }
    }

    private Pending<?> answered(Moment moment, Answer answer) {
        Save save = answer.save();
        if (save != null && moment.isSameTakeAs(wanted)) {
            boolean scrubbed = moment.take().scrubbed();
            if (scrubbed) {
                playhead.setContacts(save.tick(), answer.contacts());
            }
            return prepare(
                    new Moment(moment.take(), save.tick(), Kind.EXACT),
                    () -> SaveWriter.pretty(save),
                    (scrubbed ? "Save, frame " : "Live save, frame ") + save.tick(),
                    true);
        }
        if (save == null && moment.equals(wanted)) {
            List<String> sentences = List.of(answer.problem().split("(?<=[.:]) "));
            return prepare(
                    moment, () -> FileJson.MAPPER.writePretty(Map.of("no save", sentences)), "Cannot be saved", false);
        }
        return Pending.done();
    }

    private Pending<?> prepare(Moment moment, Supplier<String> text, String status, boolean loadable) {
        String scene = playhead.snapshot().scene().id();
        Supplier<@Nullable D> earlier = baseline(moment, scene);
        return tasks.callQuietly("", progress -> prepared(moment, scene, text.get(), earlier.get()))
                .thenAccept(ready -> show(ready, status, loadable))
                .onFailure(error -> show(prepared(moment, scene, "{}", null), "Too large to show", false));
    }

    /**
     * Returns what a save's changes are marked against: the one shown before it or, straight after a load, the save
     * that was loaded. A save of another take at another tick would mark values that neither take has changed.
     */
    private Supplier<@Nullable D> baseline(Moment moment, String scene) {
        Shown<D> before = shown;
        if (before == null || moment.kind() != Kind.EXACT || !before.scene().equals(scene)) {
            return () -> null;
        }
        boolean sameTake =
                Objects.equals(before.moment().take().id(), moment.take().id());
        Save loaded = playhead.snapshot()
                .takes()
                .current()
                .filter(take -> !sameTake && !moment.take().scrubbed() && take.fork() instanceof Fork.Loaded)
                .map(take -> take.take().origin().save())
                .orElse(null);
        if (loaded != null) {
            return () -> display.prepare(SaveWriter.pretty(loaded), null);
        }
        boolean comparable = before.moment().kind() != Kind.PREVIEW
                && (sameTake || before.moment().tick() == moment.tick());
        return () -> comparable ? before.document() : null;
    }

    private Pending<?> preview() {
        Moment moment = new Moment(wanted.take(), wanted.tick(), Kind.PREVIEW);
        Recording recording = playhead.scrubbed().orElse(null);
        boolean replaying = wanted.kind() != Kind.PREVIEW;
        if (recording == null || isShown(moment) || (replaying && !saves.isRunning()) || !isDue()) {
            return Pending.done();
        }
        notBeforeNanos = clock.nanoTime() + LEAST_GAP.toNanos() / 2;
        Frame frame = playhead.frame();
        String scene = playhead.snapshot().scene().id();
        return tasks.callQuietly("", progress -> prepared(moment, scene, SavePreview.of(recording, frame), null))
                .thenAccept(ready -> {
                    if (!isShown(wanted)) { // The exact save may have come first.
                        show(ready, (replaying ? "Preview, replaying to " : "Preview, frame ") + moment.tick(), false);
                    }
                });
    }

    private Shown<D> prepared(Moment moment, String scene, String text, @Nullable D earlier) {
        return new Shown<>(moment, scene, display.prepare(text, earlier), text.length());
    }

    private void show(Shown<D> ready, String status, boolean loadable) {
        if (ready.moment().isSameTakeAs(wanted)) {
            shown = ready;
            display.show(ready.document(), status, loadable);
        }
        requestWanted();
    }
}
