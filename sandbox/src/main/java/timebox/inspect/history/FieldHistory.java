package timebox.inspect.history;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;
import timebox.engine.Probe;
import timebox.engine.SceneFailure;
import timebox.frame.Event;
import timebox.inspect.FieldChange;
import timebox.inspect.FieldTable;
import timebox.inspect.SceneObjects;
import timebox.inspect.trace.SourceLine;
import timebox.io.BadInputException;
import timebox.timeline.Progress;
import timebox.timeline.Take;

/**
 * The fields of one take at any frame. On its way to a frame it reads those before it too, so that stepping back from
 * there needs no replay.
 */
public final class FieldHistory {
    /** How many rows are read on the way to a frame. */
    private static final int ROWS_READ = 150_000;

    private static final int ROWS_KEPT = 3 * ROWS_READ;
    private static final int FRAME_AS_ROWS = 20; // what a frame costs beside its rows
    private static final int FEWEST_FRAMES_READ = 60;
    private static final int MOST_FRAMES_READ = 600;
    private static final int MOST_ROWS_READ_IN_PLAY = 300;

    private final List<Leg> legs;
    private final NavigableMap<Long, FieldFrame> frames = new ConcurrentSkipListMap<>();
    private long rowsKept;
    private long wanted;
    private volatile boolean followsPlay;
    private @Nullable Reader reader;

    /** The last leg is the take. Any before it leave their static fields to it. */
    public FieldHistory(List<Leg> legs) {
        this.legs = new ArrayList<>(legs);
    }

    /** Returns a frame if it needs no replay. Any thread may ask. */
    public Optional<FieldFrame> known(long tick) {
        return Optional.ofNullable(frames.get(tick));
    }

    /** Says whether the take is being played now, and would be slowed by reading a large table at every tick. */
    public void setFollowsPlay(boolean on) {
        followsPlay = on;
    }

    /** See {@link TracedReplay#extend}. */
    public void extend(Take longer) {
        Leg last = legs.get(legs.size() - 1);
        legs.set(legs.size() - 1, new Leg(last.scene(), longer, last.restart()));
        if (reader != null) {
            reader.replay.extend(longer);
        }
    }

    /** Returns the frame at a tick of the take. */
    public FieldFrame at(long tick, Progress progress) {
        wanted = tick;
        if (!frames.containsKey(tick)) {
            if (reader == null || reader.reached >= tick) {
                reader = new Reader();
            }
            try {
                reader.replay.playTo(tick, progress);
            } catch (BadInputException | SceneFailure e) {
                reader = null;
                throw e;
            }
        }
        return Objects.requireNonNull(frames.get(tick), "the take has no such tick");
    }

    /** Returns how many frames before the wanted one are read. */
    private long reachFor(int rows) {
        if (followsPlay && rows > MOST_ROWS_READ_IN_PLAY) {
            return 2;
        }
        return Math.max(FEWEST_FRAMES_READ, Math.min(MOST_FRAMES_READ, ROWS_READ / (FRAME_AS_ROWS + rows)));
    }

    private void keep(FieldFrame frame) {
        if (frames.put(frame.tick(), frame) == null) {
            rowsKept += weightOf(frame);
        }
        while (rowsKept > ROWS_KEPT && frames.size() > 1) {
            boolean firstIsFarther = wanted - frames.firstKey() > frames.lastKey() - wanted;
            rowsKept -= weightOf((firstIsFarther ? frames.pollFirstEntry() : frames.pollLastEntry()).getValue());
        }
    }

    private static int weightOf(FieldFrame frame) {
        return FRAME_AS_ROWS + frame.table().rows().size() + frame.events().size();
    }

    /** One replay, which reads the frames that are near enough to the wanted one. */
    private final class Reader implements TracedReplay.Observer {
        final TracedReplay replay = new TracedReplay(legs, this);
        long reached = -1;
        private final List<EventSource> events = new ArrayList<>();
        private final List<FieldTable> afterEvents = new ArrayList<>();
        private @Nullable EventLocator locator;
        private FieldTable latest = FieldTable.EMPTY;
        private long latestTick = -1;
        private boolean starting;
        private boolean near;

        @Override
        public void begin(int leg, long tick, FieldChange.When when) {
            starting = when != FieldChange.When.PLAY;
            long reach = reachFor(latest.rows().size());
            near = replay.isInLastLeg() && (starting || wanted - tick <= reach);
            if (locator != null) {
                locator.beginTick();
            }
            events.clear();
            afterEvents.clear();
        }

        @Override
        public void runMade(SceneObjects objects, Probe probe) {
            locator = new EventLocator(probe, replay.tracer());
        }

        @Override
        public void named(String method, String name, SourceLine line) {
            if (locator != null) {
                locator.named(method, name, line);
            }
        }

        @Override
        public void eventBegins(Event event) {
            if (near && locator != null) {
                events.add(locator.locate(event));
            }
        }

        @Override
        public void eventRecorded(Event event) {
            if (near && starting && (long) afterEvents.size() * latest.rows().size() < ROWS_READ) {
                afterEvents.add(event.isBookkeeping() && !afterEvents.isEmpty() ? latest : read());
            }
        }

        @Override
        public void end() {
            reached = replay.isInLastLeg() ? replay.run().tick() : -1;
            if (near) {
                FieldTable earlier = latest;
                FieldTable table = read();
                boolean follows = !starting && latestTick == reached - 1;
                latestTick = reached;
                // A frame with none read before it cannot say what changed, so it only serves the next.
                if (starting || follows || reached == wanted) {
                    keep(new FieldFrame(
                            reached,
                            table,
                            follows ? earlier : table,
                            List.copyOf(events),
                            List.copyOf(afterEvents),
                            replay.warning()));
                }
            }
        }

        private FieldTable read() {
            latest = FieldTable.read(replay.objects(), FieldTable.Limits.ON_SCREEN, latest);
            return latest;
        }
    }
}
