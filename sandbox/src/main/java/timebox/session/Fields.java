package timebox.session;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import timebox.engine.Origin;
import timebox.inspect.FieldTable;
import timebox.inspect.history.FieldFrame;
import timebox.inspect.history.FieldHistory;
import timebox.inspect.history.SavedFields;
import timebox.save.Save;
import timebox.session.async.Clock;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeCode;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;

/**
 * The scene's fields at the moment under the playhead. They come from a replay, which is made only once a panel asks,
 * so play is no slower while none does. Use it on the UI thread.
 */
public final class Fields {
    /** The take under the cursor, the ghost, and those on the other side of a load. */
    private static final int MOST_HISTORIES = 4;

    private record Key(TakeId take, TakeCode code) {}

    private record History(FieldHistory frames, Trace<FieldFrame> trace) {}

    private record Saved(Key key, Trace<FieldsView.AtLoad> trace) {}

    private final Playhead playhead;
    private final Traces traces;
    private final Listeners listeners = new Listeners();
    private final Map<Key, History> histories = new LinkedHashMap<>(8, 1, true);
    private @Nullable Saved saved;

    Fields(Clock clock, SceneQueue queue, BackgroundTasks tasks, Playhead playhead) {
        this.playhead = playhead;
        traces = new Traces(clock, queue, tasks, listeners::fire);
        playhead.watch(now -> now.snapshot().scene().id(), id -> forget());
    }

    /** Calls back when a replay has found something, or has stopped. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Returns the fields if they are known, and otherwise starts the replay that finds them. */
    public Optional<FieldsView> now() {
        TakeNode take = takeUnderCursor().orElse(null);
        if (take == null) {
            return Optional.empty();
        }
        // The tree is a few ticks behind a running take.
        long tick = Math.min(playhead.tick(), take.take().lastTick());
        Optional<FieldFrame> frame = frameOf(take, tick);
        FieldTable ghost = ghostAt(tick).map(FieldFrame::table).orElse(null);
        FieldsView.AtLoad load =
                tick == take.take().origin().tick() ? loadOf(take).orElse(null) : null;
        int entry = playhead.entryIndex();
        return frame.map(found -> entry < 0 || entry >= found.afterEvents().size()
                ? new FieldsView(found.table(), found.before(), ghost, load, found)
                : new FieldsView(found.after(entry), found.after(Math.max(0, entry - 1)), null, load, found));
    }

    /** Returns why the fields cannot be shown, or "". */
    public String problem() {
        return takeUnderCursor()
                .map(take -> take.code() instanceof TakeCode.Missing missing
                        ? missing.reason()
                        : Optional.ofNullable(histories.get(keyOf(take)))
                                .map(history -> history.trace().problem())
                                .orElse(""))
                .orElse("");
    }

    /** Starts again after a replay was cancelled or has failed. */
    public void retry() {
        forget();
        listeners.fire();
    }

    /** Returns the frame of the load that the take under the cursor began with, if it began with one. */
    public OptionalLong loadTick() {
        return takeUnderCursor().stream()
                .map(take -> take.take().origin())
                .filter(origin -> origin.save() != null)
                .mapToLong(Origin::tick)
                .findFirst();
    }

    Traces traces() {
        return traces;
    }

    private Optional<TakeNode> takeUnderCursor() {
        return playhead.moment().flatMap(moment -> playhead.snapshot().takes().find(moment.take()));
    }

    private Optional<FieldFrame> ghostAt(long tick) {
        return playhead.ghostLine()
                .filter(line -> line.has(tick))
                .flatMap(line ->
                        playhead.snapshot().takes().find(line.partAt(tick).take()))
                .flatMap(take -> frameOf(take, tick));
    }

    private Optional<FieldFrame> frameOf(TakeNode take, long tick) {
        History history = historyOf(take).orElse(null);
        if (history == null) {
            return Optional.empty();
        }
        history.frames().setFollowsPlay(playhead.snapshot().isRunning());
        if (history.frames().known(tick).isPresent()) {
            history.trace().withdraw();
        } else {
            traces.ask(history.trace(), take.take(), tick);
        }
        return history.frames()
                .known(tick)
                .or(() -> history.trace()
                        .answer()
                        .filter(last ->
                                last.tick() == tick || playhead.snapshot().isRunning()));
    }

    private Optional<History> historyOf(TakeNode take) {
        History known = histories.get(keyOf(take));
        if (known != null) {
            return Optional.of(known);
        }
        return TakeLegs.of(playhead.snapshot().takes(), take.id()).map(legs -> {
            FieldHistory frames = new FieldHistory(legs.legs());
            History made = new History(frames, new Trace<>("Replaying to read the fields", (longer, tick, progress) -> {
                frames.extend(longer);
                return frames.at(tick, progress);
            }));
            histories.put(keyOf(take), made);
            if (histories.size() > MOST_HISTORIES) {
                Objects.requireNonNull(
                                histories.remove(histories.keySet().iterator().next()))
                        .trace()
                        .withdraw();
            }
            return made;
        });
    }

    private Optional<FieldsView.AtLoad> loadOf(TakeNode take) {
        Save save = take.take().origin().save();
        if (save != null && (saved == null || !saved.key().equals(keyOf(take)))) {
            Moment savedAt = take.load() == null ? null : take.load().savedAt();
            // With no record of where it was made, the loaded scene's save code tells which fields it holds.
            Moment asked = savedAt != null ? savedAt : new Moment(take.id(), save.tick());
            forgetSave();
            TakeLegs.of(playhead.snapshot().takes(), asked.take()).ifPresent(legs -> {
                SavedFields search = new SavedFields(legs.until(asked.tick()), save.participants());
                saved = new Saved(keyOf(take), new Trace<>("Replaying to the save", (unused, tick, progress) -> {
                    SavedFields.Found found = search.find(progress);
                    return new FieldsView.AtLoad(savedAt == null ? null : found.table(), found.inSave());
                }));
            });
        }
        Saved known = saved;
        if (save == null || known == null) {
            return Optional.empty();
        }
        traces.ask(known.trace(), take.take(), save.tick());
        return known.trace().answer();
    }

    private static Key keyOf(TakeNode take) {
        return new Key(take.id(), take.code());
    }

    private void forget() {
        histories.values().forEach(history -> history.trace().withdraw());
        histories.clear();
        forgetSave();
    }

    private void forgetSave() {
        if (saved != null) {
            saved.trace().withdraw();
            saved = null;
        }
    }
}
