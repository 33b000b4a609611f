package timebox.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import timebox.frame.Picture;
import timebox.timeline.history.TakeDifference;
import timebox.timeline.history.TakeLine;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Compares the current take with the second one, at the playhead. Use it on the UI thread. */
public final class TakeComparison {
    /** Recorded poses are rounded to a millimetre, so a smaller distance means nothing. */
    private static final double LEAST_DISTANCE = 0.002;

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
    private @Nullable TakeDifference difference;

    TakeComparison(Playhead playhead) {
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
        List<String> parts = new ArrayList<>();
        if (tick != playhead.tick()) {
            parts.add(second.name() + (tick < playhead.tick() ? " ends" : " begins") + " at frame " + tick);
        } else if (found.behaviour().isPresent()) {
            parts.add(distance(playhead.frame().picture(), picture));
        }
        parts.add(describe(found));
        return Optional.of(new Result(
                TakeLabel.of(current, second, snapshot.scene()),
                TakeLabel.of(second, current, snapshot.scene()),
                tree.roles().sideBySide(),
                picture,
                tick,
                tick == playhead.tick(),
                StringUtils.capitalize(String.join(" · ", parts))));
    }

    private static String describe(TakeDifference found) {
        if (found.to() < found.from()) {
            return "they have no frame in common";
        } else if (found.behaviour().isPresent()) {
            long tick = found.behaviour().getAsLong();
            long data = found.data().orElse(tick);
            return "first differ at frame " + tick + (data < tick ? " (their data at " + data + ")" : "");
        } else if (found.data().isPresent()) {
            return "they move alike, but their data first differs at frame "
                    + found.data().getAsLong();
        }
        return "the same bit for bit, frames " + found.from() + " to " + found.to();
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
            } else {
                farthest = Math.max(farthest, Math.hypot(one.x(i) - other.x(twin), one.y(i) - other.y(twin)));
            }
        }
        unmatched += places.size();
        String apart = farthest < LEAST_DISTANCE
                ? "0 m apart"
                : String.format(Locale.ROOT, farthest < 0.1 ? "%.3f m apart" : "%.2f m apart", farthest);
        return unmatched == 0
                ? apart
                : apart + ", " + unmatched + (unmatched == 1 ? " object" : " objects") + " in only one";
    }
}
