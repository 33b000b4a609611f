package timebox.session;

import static timebox.session.EventPlace.WHOLE_FRAME;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import timebox.frame.Entry;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.io.BadInputException;
import timebox.physics.state.Point;
import timebox.session.async.Clock;
import timebox.timeline.Lanes;
import timebox.timeline.Recording;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeLine;

/**
 * The moment that every panel shows: the live frame, a recorded one, one event within that, or a step of a load. Use it
 * on the UI thread. Scrubbing only reads the recording, so it never waits for the scene.
 */
public final class Playhead {
    private final Messages messages;
    private final Listeners listeners = new Listeners();
    private final CursorTimer timer;
    private final WalkCursor walk;
    private Snapshot snapshot = Snapshot.EMPTY;
    private Optional<TakeLine> line = Optional.empty();
    private Optional<TakeLine> ghostLine = Optional.empty();
    private final LaneCache laneCache = new LaneCache();
    private volatile long cursor;
    private int event = WHOLE_FRAME;

    private boolean dragging;
    private Map.Entry<Long, List<Point>> replayedContacts = Map.entry(-1L, List.of());

    Playhead(Clock clock, Messages messages) {
        this.messages = messages;
        timer = new CursorTimer(clock, this::playTo, this::seek);
        walk = new WalkCursor(clock, this::changed);
    }

    /** Calls back after every change. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Calls back with a value now, and again whenever it has changed. */
    public <T> void watch(Function<Playhead, T> value, Consumer<T> listener) {
        AtomicReference<T> last = new AtomicReference<>(value.apply(this));
        listener.accept(value.apply(this));
        onChange(() -> {
            T now = value.apply(this);
            if (!now.equals(last.getAndSet(now))) {
                listener.accept(now);
            }
        });
    }

    /** Takes a new snapshot. If another take is shown, or the recording has been rebuilt, goes to its last frame. */
    void show(Snapshot next) {
        Snapshot before = snapshot;
        snapshot = next;
        Optional<Long> firstBefore = before.recording().map(Recording::firstTick);
        if (!next.takes().equals(before.takes()) || next.isScrubbing() != before.isScrubbing()) {
            line = next.recording()
                    .flatMap(own ->
                            TakeLine.of(next.takes(), next.takes().roles().current()));
            ghostLine = TakeLine.of(next.takes(), next.takes().roles().ghost());
            laneCache.keepOnly(parts());
        }
        boolean anotherTake = !next.shownTake().equals(before.shownTake());
        if (anotherTake
                || !next.recording().map(Recording::firstTick).equals(firstBefore)
                || line.filter(frames -> !frames.has(cursor)).isPresent()) {
            timer.stop();
            dragging &= !anotherTake; // Otherwise a slider that is disabled while it is held would never be let go.
            cursor = line.map(TakeLine::lastTick).orElse(0L);
            event = WHOLE_FRAME;
            replayedContacts = Map.entry(-1L, List.of());
        }
        if (anotherTake || !walk.isIn(next.walk().orElse(null))) {
            walk.begin(next.walk().orElse(null));
        }
        changed();
    }

    // What is shown.

    public Snapshot snapshot() {
        return snapshot;
    }

    public WalkCursor walk() {
        return walk;
    }

    /** Returns the frames that the slider covers: the current take's, and those before its load. */
    public Optional<TakeLine> line() {
        return line;
    }

    /** Returns the frames of the second take, if there is one. */
    Optional<TakeLine> ghostLine() {
        return ghostLine;
    }

    /** Returns the lanes of the recording under the cursor. */
    public Lanes lanes() {
        return line.map(frames -> laneCache.of(frames.partAt(tick()))).orElse(LaneCache.NO_LANES);
    }

    /** Returns the lanes of all the frames that the slider covers. */
    public Lanes lanesOfLine() {
        return laneCache.joined(parts());
    }

    /** Returns the recording under the cursor, if one is being scrubbed. Before a load, that is an earlier take's. */
    public Optional<Recording> scrubbed() {
        return scrubbedLine().map(frames -> frames.partAt(cursor).recording());
    }

    /** Returns the take and the tick that are shown. Before a load, that is not the current take but an earlier one. */
    public Optional<Moment> moment() {
        return scrubbedLine()
                .map(frames -> frames.partAt(cursor).take())
                .or(() -> Optional.ofNullable(snapshot.takes().roles().current()))
                .map(take -> new Moment(take, tick()));
    }

    /** Returns whether this take is the one being scrubbed. */
    public boolean isScrubbing(TakeId take) {
        return snapshot.shownTake().equals(new Snapshot.ShownTake(take, true));
    }

    public long tick() {
        return snapshot.isScrubbing() ? cursor : snapshot.live().frame().tick();
    }

    /** Returns the tick that was last scrubbed to. Any thread may ask. */
    long cursor() {
        return cursor;
    }

    public Frame frame() {
        return scrubbed()
                .map(recording -> recording.frame(cursor))
                .orElse(snapshot.live().frame());
    }

    /** Returns the event under the cursor, if it is on one. */
    public Optional<Entry> entry() {
        return event == WHOLE_FRAME
                ? walk.entry()
                : Optional.of(frame().journal().get(event));
    }

    /** Returns the place of that event in the frame's journal, or less than 0 if the cursor is on none. */
    public int entryIndex() {
        return event == WHOLE_FRAME
                ? walk.entry().map(step -> frame().journal().indexOf(step)).orElse(WHOLE_FRAME)
                : event;
    }

    public Picture picture() {
        return entry().map(Entry::picture).orElseGet(() -> frame().picture());
    }

    public Inspection inspection() {
        return entry().map(Entry::after).orElseGet(() -> frame().inspection());
    }

    /** Returns the picture of some ticks ago, if it is known. */
    public Optional<Picture> pictureBefore(int ticks) {
        if (snapshot.isScrubbing()) {
            return line.filter(frames -> frames.has(cursor - ticks))
                    .map(frames -> frames.frame(cursor - ticks).picture());
        }
        int index = snapshot.live().earlier().size() - ticks;
        return index < 0
                ? Optional.empty()
                : Optional.of(snapshot.live().earlier().get(index));
    }

    /** Returns the second take's picture at this tick, if it has one. */
    Optional<Picture> ghost() {
        return ghostLine
                .filter(ghost -> ghost.has(tick()) && snapshot.walk().isEmpty())
                .map(ghost -> ghost.frame(tick()).picture());
    }

    /**
     * Returns where bodies touch. A recording does not hold that, so it is known only once the frame has been replayed.
     */
    public List<Point> contacts() {
        if (!snapshot.isScrubbing()) {
            return snapshot.live().contacts();
        }
        return replayedContacts.getKey() == cursor ? replayedContacts.getValue() : List.of();
    }

    void setContacts(long tick, List<Point> points) {
        replayedContacts = Map.entry(tick, points);
        changed();
    }

    // Scrubbing.

    public void seek(long tick) {
        timer.stop();
        moveTo(tick, WHOLE_FRAME);
    }

    /** Stops playing the recording, and shows the whole of the frame that it has reached. */
    void stop() {
        seek(cursor);
    }

    /** Puts the cursor on an event, given by its place in a frame's journal. */
    public void seekEvent(long tick, int index) {
        timer.stop();
        moveTo(tick, index);
    }

    /** Goes to the next event, or with a negative direction the one before; or else to that end of the recording. */
    void stepEvent(int direction) {
        scrubbedLine().ifPresent(frames -> {
            EventPlace next = new EventPlace(cursor, event)
                    .step(direction, frames, lanesOfLine().events());
            seekEvent(next.tick(), next.index());
        });
    }

    /** Plays the recording forwards or, with a negative direction, backwards; or stops if it is doing just that. */
    public void togglePlay(int direction) {
        scrubbedLine().ifPresent(frames -> {
            if (direction() == direction) {
                seek(cursor);
                return;
            }
            long start = direction > 0 ? frames.firstTick() : frames.lastTick();
            long end = direction > 0 ? frames.lastTick() : frames.firstTick();
            play(cursor == end ? start : cursor, end);
        });
    }

    /** Plays the recording from one tick to another. */
    void play(long from, long to) {
        play(from, to, 1);
    }

    /** Plays the recording at a multiple of the chosen speed. */
    void play(long from, long to, double factor) {
        scrubbedLine().ifPresent(frames -> {
            timer.start(frames.clamp(from), frames.clamp(to), factor);
            moveTo(from, WHOLE_FRAME);
        });
    }

    /** Returns 1 or -1 while the recording is being played, or else 0. */
    public int direction() {
        return timer.direction();
    }

    public double speed() {
        return timer.speed();
    }

    void setSpeed(double value) {
        timer.setSpeed(value, cursor);
        changed();
    }

    /** Says whether the user is holding the slider. */
    public void setDragging(boolean held) {
        dragging = held;
        changed();
    }

    /** Returns whether the scene is running, the recording is playing, or the slider is held. */
    public boolean isMoving() {
        return snapshot.isScrubbing() ? dragging || timer.isPlaying() : snapshot.isRunning();
    }

    /** Calls every listener, for when the panels must be laid out again. */
    public void refresh() {
        changed();
    }

    /** Stops whatever is playing. */
    void close() {
        timer.stop();
        walk.begin(null);
    }

    private void playTo(long tick) {
        if (tick != cursor) {
            moveTo(tick, WHOLE_FRAME);
        }
    }

    private void moveTo(long tick, int index) {
        scrubbedLine().ifPresent(frames -> {
            try {
                event = index < frames.frame(frames.clamp(tick)).journal().size() ? index : WHOLE_FRAME;
                cursor = frames.clamp(tick);
            } catch (BadInputException | OutOfMemoryError e) { // The cursor stays on a frame that can be shown.
                timer.stop();
                messages.post(Message.error(e));
            }
        });
        changed();
    }

    private Optional<TakeLine> scrubbedLine() {
        return line.filter(frames -> snapshot.isScrubbing());
    }

    private List<TakeLine.Part> parts() {
        return line.map(TakeLine::parts).orElse(List.of());
    }

    private void changed() {
        listeners.fire();
    }
}
