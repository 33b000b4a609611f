package timebox.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import timebox.frame.Picture;
import timebox.timeline.history.FrameDifference;
import timebox.timeline.history.TakeDifference;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeLine;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Compares the current take with the second one, at the playhead. Use it on the UI thread. */
public final class TakeComparison {
    /** How many frames one background job compares. */
    private static final int FRAMES_AT_ONCE = 600;

    /** How far the frames of two takes have been compared, and the tick at which they differ, if that was found. */
    private record Scan(List<TakeId> takes, long to, OptionalLong differsAt) {}

    /**
     * Two takes at one tick.
     *
     * @param picture the second take's at this tick, or else its nearest
     * @param atThisTick whether the second take has a frame at this tick
     * @param summary how far apart they are, and where they first differ
     */
    public record Result(
            TakeLabel current,
            TakeLabel second,
            boolean sideBySide,
            Picture picture,
            long tick,
            boolean atThisTick,
            String summary) {}

    private final Playhead playhead;
    private final BackgroundTasks tasks;
    private @Nullable TakeDifference difference;
    private Scan scan = new Scan(List.of(), 0, OptionalLong.empty());
    private boolean scanning;

    TakeComparison(Playhead playhead, BackgroundTasks tasks) {
        this.tasks = tasks;
        this.playhead = playhead;
    }

    /** Returns the comparison, unless there is no second take or the user is inside a load. */
    public Optional<Result> now() {
        Snapshot snapshot = playhead.snapshot();
        TakeTree tree = snapshot.takes();
        TakeNode current = tree.current().orElse(null);
        TakeNode second = tree.ghost().orElse(null);
        TakeLine line = playhead.ghostLine().orElse(null);
        if (current == null || second == null || line == null || snapshot.walk().isPresent()) {
            return Optional.empty();
        }
        TakeDifference found = TakeDifference.of(tree, current.id(), second.id(), difference);
        difference = found;
        long tick = line.clamp(playhead.tick());
        Picture picture = line.frame(tick).picture();
        scanOn(found, line);
        OptionalLong first = Stream.of(found.behaviour(), scan.differsAt())
                .flatMapToLong(OptionalLong::stream)
                .min();
        boolean differHere = tick == playhead.tick() && FrameDifference.differ(playhead.frame(), line.frame(tick));
        List<String> parts = new ArrayList<>();
        if (tick != playhead.tick()) {
            parts.add(second.name() + (tick < playhead.tick() ? " ends" : " begins") + " at frame " + tick);
        } else if (first.isPresent() || differHere) {
            parts.add(distance(playhead.frame().picture(), picture));
        }
        parts.add(describe(found, first, differHere));
        return Optional.of(new Result(
                TakeLabel.of(current, second, snapshot.scene()),
                TakeLabel.of(second, current, snapshot.scene()),
                tree.roles().sideBySide(),
                picture,
                tick,
                tick == playhead.tick(),
                StringUtils.capitalize(String.join(" · ", parts))));
    }

    /** Compares more frames in the background, up to where the checksums differ, and refreshes the playhead then. */
    private void scanOn(TakeDifference found, TakeLine second) {
        List<TakeId> takes = List.of(found.first(), found.second());
        if (!scan.takes().equals(takes)) {
            scan = new Scan(takes, found.from() - 1, OptionalLong.empty());
        }
        TakeLine current = playhead.line().orElse(null);
        if (scanning || current == null || scan.differsAt().isPresent()) {
            return;
        }
        long from = scan.to() + 1;
        long to = LongStream.of(from + FRAMES_AT_ONCE, found.behaviour().orElse(found.to()), current.lastTick())
                .min()
                .orElseThrow();
        if (from <= to) {
            scanning = true;
            tasks.callQuietly("", progress -> FrameDifference.first(current, second, from, to))
                    .thenAccept(differsAt -> {
                        scan = scan.takes().equals(takes) ? new Scan(takes, to, differsAt) : scan;
                        scanning = false;
                        playhead.refresh();
                    })
                    .onFailure(damagedFrame -> scanning = false); // The playhead says so when it is shown.
        }
    }

    private String describe(TakeDifference found, OptionalLong first, boolean differHere) {
        if (found.to() < found.from()) {
            return "they have no frame in common";
        } else if (first.isPresent()) {
            long tick = first.getAsLong();
            long data = found.data().orElse(tick);
            return "first differ at frame " + tick + (data < tick ? " (their data at " + data + ")" : "");
        } else if (differHere) {
            return "they differ at this frame";
        } else if (found.data().isPresent()) {
            return "they move alike, but their data first differs at frame "
                    + found.data().getAsLong();
        } else if (scan.to() < found.from() || playhead.line().isEmpty()) {
            return "the same motion and data, frames " + found.from() + " to " + found.to();
        }
        return "the same bit for bit, frames " + found.from() + " to " + scan.to();
    }

    /** Words the greatest distance between an object and its twin, and how many objects have no twin. */
    private static String distance(Picture one, Picture other) {
        Map<String, Integer> places = new HashMap<>();
        for (int i = 0; i < other.figures().size(); i++) {
            places.put(other.figures().get(i).id(), i);
        }
        double farthest = 0;
        int unmatched = 0;
        for (int i = 0; i < one.figures().size(); i++) {
            Integer twin = places.remove(one.figures().get(i).id());
            if (twin == null) {
                unmatched++;
            } else if (one.figures().get(i).look().visible()
                    != other.figures().get(twin).look().visible()) {
                unmatched++;
            } else {
                farthest = Math.max(farthest, Math.hypot(one.x(i) - other.x(twin), one.y(i) - other.y(twin)));
            }
        }
        unmatched += places.size();
        String apart = farthest < FrameDifference.LEAST
                ? "0 m apart"
                : String.format(Locale.ROOT, farthest < 0.1 ? "%.3f m apart" : "%.2f m apart", farthest);
        return unmatched == 0
                ? apart
                : apart + ", " + unmatched + (unmatched == 1 ? " object" : " objects") + " in only one";
    }
}
