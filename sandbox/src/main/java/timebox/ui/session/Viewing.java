package timebox.ui.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import timebox.frame.Entry;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.physics.state.Point;
import timebox.timeline.Lanes;
import timebox.timeline.Recording;

/**
 * The moment under the cursor, which every panel shows: the live frame, a recorded one, one event within that, or a step
 * of a load. Scrubbing happens here, on the Swing thread, and never waits for the scene.
 */
public final class Viewing {
    private static final int WHOLE_FRAME = -1;
    private static final Lanes NO_LANES = new Lanes(Map.of(), Map.of(), List.of(), List.of());

    private final List<Runnable> listeners = new ArrayList<>();
    private final Timer player = new Timer(15, event -> playOn());
    private final WalkCursor walk = new WalkCursor(this::changed);
    private Snapshot snapshot = Snapshot.EMPTY;
    private Lanes lanes = NO_LANES;
    private long cursor;
    private int event = WHOLE_FRAME;

    private double speed = 1;
    private boolean dragging;
    private long playFrom;
    private long playTo;
    private long playBegan;
    private @Nullable String selected;
    private List<String> pointedAt = List.of();
    private Map.Entry<Long, List<Point>> replayedContacts = Map.entry(-1L, List.of());

    /** Calls back after every change. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Calls back with a value now, and again whenever it has changed. */
    public <T> void watch(Function<Viewing, T> value, Consumer<T> listener) {
        AtomicReference<T> last = new AtomicReference<>(value.apply(this));
        listener.accept(value.apply(this));
        onChange(() -> {
            T now = value.apply(this);
            if (!now.equals(last.getAndSet(now))) {
                listener.accept(now);
            }
        });
    }

    void show(Snapshot next) {
        Snapshot before = snapshot;
        snapshot = next;
        Recording recording = next.kept().recording();
        if (!Objects.equals(recording, before.kept().recording())) {
            lanes = recording == null ? NO_LANES : recording.lanes();
        }
        if (!next.take().equals(before.take())) {
            player.stop();
            cursor = recording == null ? 0 : recording.lastTick();
            event = WHOLE_FRAME;
            pointedAt = List.of();
            replayedContacts = Map.entry(-1L, List.of());
        }
        if (!next.take().equals(before.take()) || next.walk() == null) {
            walk.begin(next.walk());
        }
        if (!next.scene().id().equals(before.scene().id())) {
            selected = null;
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

    public Lanes lanes() {
        return lanes;
    }

    /** Returns the recording, if it is being scrubbed. */
    public Optional<Recording> scrubbed() {
        return Optional.ofNullable(snapshot.isScrubbing() ? snapshot.kept().recording() : null);
    }

    public long tick() {
        return snapshot.isScrubbing() ? cursor : snapshot.frame().tick();
    }

    public Frame frame() {
        return scrubbed().map(recording -> recording.frame(cursor)).orElse(snapshot.frame());
    }

    /** Returns the event under the cursor, if it is on one. */
    public Optional<Entry> entry() {
        return event == WHOLE_FRAME
                ? walk.entry()
                : Optional.of(frame().journal().get(event));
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
            return scrubbed()
                    .filter(recording -> recording.has(cursor - ticks))
                    .map(recording -> recording.frame(cursor - ticks).picture());
        }
        int index = snapshot.recent().size() - ticks;
        return index < 0 ? Optional.empty() : Optional.of(snapshot.recent().get(index));
    }

    public Optional<Picture> ghost() {
        return Optional.ofNullable(snapshot.kept().ghost())
                .filter(ghost -> ghost.has(tick()) && snapshot.walk() == null)
                .map(ghost -> ghost.frame(tick()).picture());
    }

    public Optional<String> selected() {
        return Optional.ofNullable(selected);
    }

    public void select(@Nullable String id) {
        pointAt(id, List.of());
    }

    /** Selects a body, and has the side panel highlight this path rather than that body. */
    public void pointAt(@Nullable String id, List<String> savePath) {
        selected = id;
        pointedAt = savePath;
        changed();
    }

    public List<String> pointedAt() {
        return pointedAt;
    }

    /** Returns where bodies touch. A recording does not hold that, so it is known only once the frame has been replayed. */
    public List<Point> contacts() {
        if (!snapshot.isScrubbing()) {
            return snapshot.contacts();
        }
        return replayedContacts.getKey() == cursor ? replayedContacts.getValue() : List.of();
    }

    public void setContacts(long tick, List<Point> points) {
        replayedContacts = Map.entry(tick, points);
        changed();
    }

    // Scrubbing.

    public void seek(long tick) {
        player.stop();
        moveTo(tick, WHOLE_FRAME);
    }

    /** Puts the cursor on an event, given by its place in a frame's journal. */
    public void seekEvent(long tick, int index) {
        player.stop();
        moveTo(tick, index);
    }

    /** Goes to the next event, or with a negative direction the one before; or else to that end of the recording. */
    public void stepEvent(int direction) {
        Recording recording = scrubbed().orElse(null);
        if (recording == null) {
            return;
        }
        // A frame as a whole comes after all of its events.
        List<Entry> journal = frame().journal();
        int within = eventAfter(journal, event == WHOLE_FRAME ? journal.size() : event, direction);
        if (within != WHOLE_FRAME) {
            seekEvent(cursor, within);
            return;
        }
        int found = Collections.binarySearch(lanes.events(), cursor);
        int next = found >= 0 ? found + direction : direction > 0 ? -found - 1 : -found - 2;
        if (next < 0 || next >= lanes.events().size()) {
            seek(direction > 0 ? recording.lastTick() : recording.firstTick());
        } else {
            long tick = lanes.events().get(next);
            List<Entry> there = recording.frame(tick).journal();
            seekEvent(tick, eventAfter(there, direction > 0 ? -1 : there.size(), direction));
        }
    }

    /** Plays the recording forwards or, with a negative direction, backwards; or stops if it is doing just that. */
    public void togglePlay(int direction) {
        scrubbed().ifPresent(recording -> {
            if (direction() == direction) {
                seek(cursor);
                return;
            }
            long start = direction > 0 ? recording.firstTick() : recording.lastTick();
            long end = direction > 0 ? recording.lastTick() : recording.firstTick();
            play(cursor == end ? start : cursor, end);
        });
    }

    /** Plays the recording from one tick to another. */
    public void play(long from, long to) {
        scrubbed().ifPresent(recording -> {
            playFrom = clamp(from, recording);
            playTo = clamp(to, recording);
            playBegan = System.nanoTime();
            player.start();
            moveTo(playFrom, WHOLE_FRAME);
        });
    }

    /** Returns 1 or -1 while the recording is being played, or else 0. */
    public int direction() {
        return player.isRunning() ? Long.signum(playTo - playFrom) : 0;
    }

    public double speed() {
        return speed;
    }

    public void setSpeed(double value) {
        speed = value;
        playFrom = cursor;
        playBegan = System.nanoTime();
        changed();
    }

    /** Says whether the user is holding the slider. */
    public void setDragging(boolean held) {
        dragging = held;
        changed();
    }

    /** Returns whether the moment shown is about to be another. */
    public boolean isMoving() {
        return snapshot.isScrubbing() ? dragging || player.isRunning() : snapshot.isLive() && !snapshot.paused();
    }

    /** Has every panel look again, as after a change of text size. */
    public void refresh() {
        changed();
    }

    /** Stops whatever is playing, for good. */
    void close() {
        player.stop();
        walk.begin(null);
    }

    private void playOn() {
        long played = (long) ((System.nanoTime() - playBegan) / 1e9 * 60 * speed);
        if (played >= Math.abs(playTo - playFrom)) {
            seek(playTo);
        } else if (playFrom + direction() * played != cursor) {
            moveTo(playFrom + direction() * played, WHOLE_FRAME);
        }
    }

    private void moveTo(long tick, int index) {
        scrubbed().ifPresent(recording -> {
            cursor = clamp(tick, recording);
            event = index < recording.frame(cursor).journal().size() ? index : WHOLE_FRAME;
        });
        changed();
    }

    private static long clamp(long tick, Recording recording) {
        return Math.max(recording.firstTick(), Math.min(tick, recording.lastTick()));
    }

    private static int eventAfter(List<Entry> journal, int from, int direction) {
        for (int i = from + direction; i >= 0 && i < journal.size(); i += direction) {
            if (!journal.get(i).event().isBookkeeping()) {
                return i;
            }
        }
        return WHOLE_FRAME;
    }

    private void changed() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
