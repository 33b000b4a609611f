package timebox.session;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.catalog.SceneEntry;
import timebox.inspect.FieldChange;
import timebox.inspect.FieldChoice;
import timebox.inspect.history.FieldChanges;
import timebox.session.async.Pending;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;

/**
 * The changes of the field that the user has asked about, through the current take and its loads. Use it on the UI
 * thread.
 */
public final class Why {
    private static final int MOST_CHANGES = 20_000;

    private record Search(TakeLegs legs, Trace<FieldChanges.Found> trace) {}

    private final Playhead playhead;
    private final Traces traces;
    private final Recordings recordings;
    private final Takes takes;
    private final Listeners listeners = new Listeners();
    private FieldChoice.@Nullable One field;
    private @Nullable Search search;

    Why(Playhead playhead, Fields fields, Recordings recordings, Takes takes) {
        this.playhead = playhead;
        this.recordings = recordings;
        this.takes = takes;
        traces = fields.traces();
        fields.onChange(listeners::fire);
        playhead.watch(now -> now.snapshot().scene().id(), id -> close());
        playhead.watch(now -> Optional.ofNullable(now.snapshot().takes().roles().current()), take -> forget());
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Asks about the field that a path leads to at the frame under the playhead. */
    public void ask(FieldChoice.One chosen) {
        forget();
        field = chosen;
        listeners.fire();
    }

    public void close() {
        forget();
        field = null;
        listeners.fire();
    }

    public Optional<FieldChoice.One> field() {
        return Optional.ofNullable(field);
    }

    /** Returns the changes as far as they are known, and has the replay catch up with the take. */
    public Optional<FieldChanges.Found> changes() {
        TakeNode current = playhead.snapshot().takes().current().orElse(null);
        FieldChoice.One chosen = field;
        if (current == null || chosen == null) {
            return Optional.empty();
        }
        if (search == null) {
            search = TakeLegs.throughLoads(playhead.snapshot().takes(), current.id())
                    .map(legs -> begin(legs, chosen))
                    .orElse(null);
        }
        return Optional.ofNullable(search).flatMap(known -> {
            traces.ask(known.trace(), current.take(), current.take().lastTick());
            return known.trace().answer();
        });
    }

    /** Returns why the replay has stopped, or "". */
    public String problem() {
        return search == null ? "" : search.trace().problem();
    }

    /** Returns whether a change had been made by the moment under the playhead. */
    public boolean hasHappened(FieldChange change) {
        int leg = legUnderCursor(Objects.requireNonNull(search).legs());
        return change.leg() < leg || (change.leg() == leg && change.frame() <= playhead.tick());
    }

    /** Returns the code that made a change. An earlier take may have been played with older code. */
    public SceneEntry codeOf(FieldChange change) {
        return Objects.requireNonNull(search).legs().legs().get(change.leg()).scene();
    }

    /** Moves the playhead to the first frame that shows a change. */
    public Pending<?> goTo(FieldChange change) {
        TakeId take = Objects.requireNonNull(search).legs().takes().get(change.leg());
        boolean onTheLine = playhead.snapshot().takes().current().stream()
                .flatMap(current -> playhead.snapshot().takes().backThroughLoads(current.id()).stream())
                .takeWhile(node -> node.id().equals(take)
                        || change.frame() <= node.take().origin().tick())
                .anyMatch(node -> node.id().equals(take));
        if (!onTheLine) {
            return takes.show(take, change.frame());
        }
        return playhead.line().filter(line -> !line.has(change.frame())).isPresent() && recordings.canRewind()
                ? recordings.rewind().thenRun(() -> playhead.seek(change.frame()))
                : recordings.goTo(change.frame());
    }

    private Search begin(TakeLegs legs, FieldChoice.One chosen) {
        int leg = legUnderCursor(legs);
        long tick = Math.min(playhead.tick(), legs.legs().get(leg).take().lastTick());
        FieldChanges changes = new FieldChanges(legs.legs(), chosen, MOST_CHANGES, leg, tick);
        return new Search(legs, new Trace<>("Tracing " + chosen.field(), (longer, last, progress) -> {
            changes.extend(longer);
            return changes.find(progress);
        }));
    }

    private int legUnderCursor(TakeLegs legs) {
        return playhead.moment()
                .map(moment -> legs.takes().lastIndexOf(moment.take()))
                .filter(leg -> leg >= 0)
                .orElse(legs.legs().size() - 1);
    }

    private void forget() {
        if (search != null) {
            search.trace().withdraw();
            search = null;
        }
    }
}
